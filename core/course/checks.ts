import { type Diagnostic, type SourceFile } from "../cpp/mod.ts";
import { hasTrait, type JsonObject } from "../unreal/mod.ts";
import type { SerializerCase } from "./check_schema.ts";
import { describeActual } from "./expectations.ts";
import type { CheckResult } from "./lesson.ts";
import { benchFailure } from "./run_serializer.ts";
import type { SerializerBench } from "./serializer_bench.ts";
import { makeTrip } from "./trips.ts";

export type Verdict = Omit<CheckResult, "id" | "title" | "passed">;

const CHECK_CODE = { file: "<check>", line: 1, column: 1 };

export function describeFailure(failure: Diagnostic, files: readonly SourceFile[]): string {
  if (failure.code === "expectation") return failure.message;
  const isTheirs = files.some(({ name }) => name === failure.file) && failure.code !== "input";
  if (isTheirs) return `${failure.message} (${failure.file}, line ${failure.line})`;
  return `This check could not run against your code. ${failure.message}`;
}

function listMembers(members: JsonObject): string {
  return JSON.stringify(members).slice(1, -1).replace(/"(\w+)":/g, "$1 ").replaceAll(",", ", ") || "the defaults";
}

function runCase(
  bench: SerializerBench,
  { value, into, maxBits, expect, because }: SerializerCase,
  files: readonly SourceFile[],
): Verdict {
  const { engine, record } = bench;
  const subject = `Sent: ${listMembers(value)}.${into ? ` The receiver held: ${listMembers(into)}.` : ""}`;
  const fail = (problem: string): string => `${because ? `${because} ` : ""}${problem} ${subject}`;
  try {
    if (!hasTrait(engine, record, "WithNetSerializer")) {
      return { message: `${record.name} lacks WithNetSerializer, so the engine never calls NetSerialize.` };
    }
    const { trip: { bitCount }, saved, loaded, diagnostics: [problem] } = makeTrip(bench, value, into);
    if (problem) return { bitCount, message: `${problem.message} ${subject}` };
    if (maxBits !== undefined && bitCount > maxBits) {
      return { bitCount, message: fail(`It takes ${bitCount} bits, and at most ${maxBits} are allowed.`) };
    }
    if (expect === undefined) return { bitCount, message: "" };
    const declared = { type: record, isConst: true, reference: "lvalue" } as const;
    const [variables, values] = [[["Sent", declared], ["Received", declared]] as const, [saved.value, loaded.value]];
    if (engine.program.expression(expect, CHECK_CODE, variables, "condition").run(values)) {
      return { bitCount, message: "" };
    }
    return {
      bitCount,
      message: fail(
        `Expected ${expect}.${
          describeActual(engine, bench.codecs, { text: expect, at: CHECK_CODE }, variables, values)
        }`,
      ),
    };
  } catch (error) {
    return { message: describeFailure(benchFailure(error, bench, files), files) };
  }
}

/** The first case that fails gives the message. Those that name a figure are measured all the same. */
export function runCases(
  bench: SerializerBench,
  cases: readonly SerializerCase[],
  files: readonly SourceFile[],
): Verdict {
  const figures = new Map<string, number>();
  let bitCount: number | undefined;
  let failure: Verdict | undefined;
  for (const [index, entry] of cases.entries()) {
    if (failure && entry.as === undefined) continue;
    const verdict = runCase(bench, entry, files);
    if (index === 0) bitCount = verdict.bitCount;
    if (entry.as !== undefined && verdict.bitCount !== undefined) figures.set(entry.as, verdict.bitCount);
    if (verdict.message) failure ??= { message: verdict.message, failedAt: { case: index } };
  }
  return { message: "", ...failure, bitCount, figures: Object.fromEntries(figures) };
}
