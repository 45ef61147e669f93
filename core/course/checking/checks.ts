/**
 * Judges a serializer check: each value of each case makes a round trip through the learner's code. It looks only at
 * what the code does, so any layout that meets the case passes. A failure says which value was sent.
 */
import type { Location, Snippet, SnippetVariables, SourceFile } from "../../cpp/mod.ts";
// These three are not from `mod.ts`, which would add the simulator and the fuzzer to what a serializer lesson downloads.
import { type Phrase, phrase, sentences, worded } from "../../net/trace/phrases.ts";
import { describeActual } from "../../scenario/expectations.ts";
import {
  benchFailure,
  type CompletedRoundTrip,
  drawCase,
  findAcceptedForgery,
  firstDifference,
  inspectSerializer,
  makeRoundTrip,
  type SerializerBench,
  type SerializerCase,
  valuesOf,
} from "../../serializer/lesson_parts.ts";
import { hasTrait, type JsonObject, ValueError } from "../../unreal/without_world.ts";
import type { FailurePlace } from "../format/lesson.ts";
import { CHECK_CODE, type CheckVerdict, describeFailure } from "./failures.ts";

function listMembers(members: JsonObject): Phrase {
  return JSON.stringify(members).slice(1, -1).replace(/"(\w+)":/g, "$1 ").replaceAll(",", ", ") || phrase("defaults");
}

/** Says which member of the case's `arrives` or `keeps` went wrong, if one did. */
function findLostMember(
  bench: SerializerBench,
  { arrives = [], keeps = [], within }: SerializerCase,
  { trip, saved }: CompletedRoundTrip,
): Phrase | undefined {
  const { shape } = bench.codec;
  const lost = firstDifference(shape, arrives, trip.sent, trip.received, within);
  if (lost) {
    const { path: member, before, after, tolerance } = lost;
    const allowance = tolerance ? phrase("tolerance", { tolerance }) : undefined;
    return sentences(phrase("lost", { member, before, after }), allowance);
  }
  const afterSaving = bench.read(saved.afterSaving);
  const changed = firstDifference(shape, arrives, trip.sent, afterSaving, within) ??
    firstDifference(shape, keeps, trip.sent, afterSaving);
  return changed && phrase("senderChanged", { member: changed.path, before: changed.before, after: changed.after });
}

function variablesOf({ record }: SerializerBench): SnippetVariables {
  const declared = { type: record, isConst: true, reference: "lvalue" } as const;
  return [["Sent", declared], ["Received", declared]];
}

export function compileExpectation(bench: SerializerBench, text: string, at: Location): Snippet {
  return bench.engine.program.expression(text, at, variablesOf(bench), "condition");
}

/** Compiles the condition once, for all of a case's values. */
function expectationOf(
  bench: SerializerBench,
  text: string,
  at: Location,
): (completed: CompletedRoundTrip) => Phrase | undefined {
  const { engine, codecs } = bench;
  const condition = compileExpectation(bench, text, at);
  return ({ saved, loaded }) => {
    const values = [saved.value, loaded.value];
    if (condition.run(values)) return undefined;
    const actual = describeActual(engine, codecs, { text, at }, variablesOf(bench), values);
    return sentences(phrase("expected", { code: text }), actual);
  };
}

/** Stops at the first of the case's values that fails. The bits are those of its first value. */
function* runCase(
  bench: SerializerBench,
  written: SerializerCase,
  files: readonly SourceFile[],
  seed?: number,
): Generator<void, CheckVerdict> {
  const entry = drawCase(written, seed);
  const { engine, record } = bench;
  const { into, maxBits = Infinity, expect, expectAt = CHECK_CODE, forge, because } = entry;
  let bitCount: number | undefined;
  let failedAt: FailurePlace | undefined;
  try {
    if (!hasTrait(engine, record, "WithNetSerializer")) {
      return worded(phrase("noTrait", { struct: record.name }));
    }
    let findUnmet: ReturnType<typeof expectationOf> | undefined;
    for (const value of valuesOf(entry, bench.codec.shape)) {
      yield;
      failedAt = { value, ...into && { into } };
      const completed = makeRoundTrip(bench, value, into);
      const { trip, saved, diagnostics: [broken] } = completed;
      bitCount ??= trip.bitCount;
      const subject = sentences(
        phrase("sent", { members: listMembers(value) }),
        into && phrase("held", { members: listMembers(into) }),
        entry.drawn,
      );
      if (broken) return { bitCount, failedAt, ...worded(sentences(broken.message, subject)) };
      if (expect !== undefined) findUnmet ??= expectationOf(bench, expect, expectAt);
      const problem = findLostMember(bench, entry, completed) ??
        (trip.bitCount > maxBits ? phrase("tooManyBits", { bits: trip.bitCount, limit: maxBits }) : undefined) ??
        findUnmet?.(completed) ?? (forge && findAcceptedForgery(bench, saved, forge));
      if (problem) return { bitCount, failedAt, ...worded(sentences(because, problem, subject)) };
    }
    return { bitCount, message: "" };
  } catch (error) {
    // A member that the learner has yet to add, or has given a type that is too narrow.
    if (error instanceof ValueError) return { bitCount, message: error.message };
    const failure = benchFailure(error, bench, files);
    const checkError = failure.file === expectAt.file && { checkError: failure };
    return { bitCount, failedAt, ...checkError, ...worded(describeFailure(failure, files)) };
  }
}

/** The first case that fails gives the message. Later cases run only if they name a figure. Pauses before each value. */
export function* streamCases(
  bench: SerializerBench,
  cases: readonly SerializerCase[],
  files: readonly SourceFile[],
  seed?: number,
): Generator<void, CheckVerdict> {
  const figures = new Map<string, number>();
  let bitCount: number | undefined;
  let failure: CheckVerdict | undefined;
  for (const [index, entry] of cases.entries()) {
    if (failure && entry.as === undefined) continue;
    const verdict = yield* runCase(bench, entry, files, seed);
    if (index === 0) bitCount = verdict.bitCount;
    if (entry.as !== undefined && verdict.bitCount !== undefined) figures.set(entry.as, verdict.bitCount);
    if (verdict.message) failure ??= { ...verdict, failedAt: { ...verdict.failedAt, case: index } };
  }
  return { message: "", ...failure, bitCount, figures: Object.fromEntries(figures) };
}

/** Everything that a lesson needs of `core/serializer`. A page downloads it only for a serializer lesson. */
export const SERIALIZER_RUNNER = { inspectSerializer, streamCases } as const;
