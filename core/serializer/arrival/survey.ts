/**
 * Compares what was sent with what arrived, a member at a time, once the fuzzer has tried its values. It gives how each
 * member arrives, its greatest error, and the findings `wrong-value` and `never-sent` with their smallest examples.
 */
import { type Diagnostic, diagnostic, type Field } from "../../cpp/mod.ts";
import { formatValue, type JsonObject } from "../../unreal/without_world.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";
import { busyValue, shrinkValue } from "../bench/value_generator.ts";
import { placeOf } from "../findings/places.ts";
import { judgeArray } from "./arrays.ts";
import type { FuzzFailure, FuzzReport, MemberArrival } from "./fuzz_report.ts";
import { countPatterns, MemberTrials } from "./member_trials.ts";
import {
  isMeantToReplicate,
  isSame,
  type Member,
  membersOf,
  valueAt,
  withSingleElements,
  withValueAt,
} from "./members.ts";
import { distance, type NumberRange } from "./number_range.ts";
import { findSharedBit } from "./shared_bits.ts";
import type { Sightings } from "./sightings.ts";
import {
  findHole,
  findImpossible,
  findMisread,
  findOnlyFlagged,
  judgeNumber,
  type Sweep,
  type Verdict,
  type WrongValue,
} from "./wrong_values.ts";

/** Shrinking is slow, so the members after this many get their finding with the example as it was found. */
const MAX_SHRUNK = 8;

export type Survey = Pick<FuzzReport, "members" | "roundingErrors" | "failures">;

class Surveyor {
  private readonly defaults: JsonObject;
  private readonly busy: readonly JsonObject[];
  private shrunkCount = 0;

  constructor(
    private readonly bench: SerializerBench,
    private readonly sightings: Sightings,
    /** False if some values faulted or could not be run, so that "never" cannot be known. */
    private readonly sawEveryPath: boolean,
  ) {
    this.defaults = bench.read(bench.build());
    this.busy = [0, 1].map((variant) => busyValue(bench.codec.shape, variant) as JsonObject);
  }

  judge(member: Member): Verdict {
    const { shape, path, keys, declared } = member;
    const seen = this.sightings.of(path);
    if (!declared) return { arrival: { status: seen.changedIn.length === 0 ? "exact" : "changed" } };
    if (!member.isJudged && seen.received.size > 1) {
      return { arrival: { status: seen.changedIn.length === 0 ? "exact" : "changed" } };
    }
    const trials = new MemberTrials(this.bench, member);
    const sweeps = [...this.sightings.contextsFor(path), ...this.busy].slice(0, member.isJudged ? undefined : 2)
      .map((context) => withSingleElements(context, keys))
      .map((context): Sweep => ({ context, trials: trials.sendProbes(context) }));
    const moving = sweeps.filter((sweep) => countPatterns(sweep.trials) > 1);
    if (sweeps.every((sweep) => sweep.trials.length < 2)) return { arrival: { status: "untested" } };
    if (moving.length === 0) {
      // A member that arrives in several ways, and moves no bits, is worked out from the others.
      if (seen.received.size > 1) return { arrival: { status: "changed" } };
      // The values that would have sent it may be those that fault.
      const hasGaps = sweeps.some((sweep) => sweep.trials.length > 0 && sweep.trials.length < trials.probes.length);
      if (hasGaps) return { arrival: { status: "untested" } };
      const wrong = member.isJudged && this.isOwed(declared.field) && this.isAssigned(trials)
        ? findImpossible(trials, sweeps, seen.arrived)
        : undefined;
      return { arrival: { status: wrong ? "wrong" : "unsent" }, wrong };
    }
    if (!member.isJudged) return { arrival: { status: "changed" } };
    if (shape.kind === "integer" || shape.kind === "float") {
      const verdict = judgeNumber(trials, shape, moving, Number(valueAt(this.defaults, keys) ?? 0));
      if (verdict.wrong) return verdict;
      const isOwed = seen.received.size <= 1 && this.isOwed(declared.field);
      const wrong = findHole(trials, moving) ?? (isOwed ? findOnlyFlagged(trials, moving) : undefined);
      return wrong ? { arrival: { status: "wrong" }, wrong } : verdict;
    }
    const wrong = findMisread(trials, sweeps) ??
      (this.sawEveryPath ? findImpossible(trials, sweeps, seen.arrived) : undefined);
    const isExact = moving.every((sweep) => sweep.trials.every(({ sent, received }) => sent === received));
    return { arrival: { status: wrong ? "wrong" : isExact ? "exact" : "changed" }, wrong };
  }

  /** Whether loading overwrites the member, as it does a flag that it takes from a mask. */
  private isAssigned(trials: MemberTrials): boolean {
    const [first, second] = trials.probes.slice(0, 2).map((held) =>
      trials.send({}, held, withValueAt({}, trials.member.keys, held))?.received
    );
    return first === second;
  }

  /**
   * Whether it is a bug that `field` moved no bits. It is none if a line that no value reached seems to send it, since
   * the fuzzer cannot guess a condition such as `Id == 42`.
   */
  isOwed(field: Field): boolean {
    if (!this.sawEveryPath || !isMeantToReplicate(field)) return false;
    const { engine, at } = this.bench;
    const name = `\\b${field.name}\\b`;
    const sends = new RegExp(`(Ar\\w*\\s*<<|Serialize\\w*[<(])[^;{]*${name}|${name}\\S*Serialize`);
    const lines = engine.files.find((file) => file.name === at.file)?.text.split("\n") ?? [];
    const isForeign = this.linesOfOtherSerializers();
    return !lines.some((text, index) => {
      if (isForeign(index + 1)) return false;
      const code = text.replace(/\/\/.*/, "");
      return sends.test(code) &&
        (/\b(if|case)\b/.test(code) || !this.sightings.linesRun.has(`${at.file}:${index + 1}`));
    });
  }

  /** Tells the lines of the serializer's file that are in the `NetSerialize` of a struct which this one is not made of. */
  private linesOfOtherSerializers(): (line: number) => boolean {
    const { engine, at, record } = this.bench;
    const parts = new Set([record]);
    for (const part of parts) {
      for (const type of [...part.bases, ...part.fields.map(({ declared }) => declared.type)]) {
        if (type.kind === "record") parts.add(type);
      }
    }
    const names = new Set([...parts].map(({ plainName }) => plainName));
    const bodies = engine.program.declarations.flatMap((outer) => {
      const owner = outer.kind === "record"
        ? outer.name.last
        : outer.kind === "function"
        ? outer.name.qualifiers.at(-1)
        : undefined;
      const functions = !owner || names.has(owner.text) ? [] : outer.kind === "record" ? outer.members ?? [] : [outer];
      return functions.flatMap((it) =>
        it.kind === "function" && it.at.file === at.file && it.name.last.text === "NetSerialize" ? it.body ?? [] : []
      );
    });
    return (line) =>
      bodies.some(({ tokens, start, end }) => line >= tokens[start]?.line && line <= tokens[end - 1]?.line);
  }

  wrongValue(member: Member, { value: start, isShownBy, explanation }: WrongValue): FuzzFailure {
    const { bench } = this;
    const { shape, keys } = member;
    const path = member.path.replaceAll("[]", "[0]");
    const sent = valueAt(start, keys)!;
    const value = this.shrunkCount++ >= MAX_SHRUNK
      ? start
      : shrinkValue(start, (simpler) => isSame(valueAt(simpler, keys), sent) && isShownBy(simpler));
    const received = new MemberTrials(bench, member).send(value, sent)?.received;
    const message = `${path} is sent as ${formatValue(shape, sent)} and arrives as ` +
      `${received === undefined ? "nothing" : formatValue(shape, received)}. ${explanation}`;
    const span = bench.probe(() => bench.save(value))?.bits.spans.find(({ label }) => label === path);
    return { value, diagnostic: diagnostic("warning", "wrong-value", message, placeOf(span, fieldPlace(member))) };
  }

  /** The cause is `sender-changed` if saving resets the member first. */
  neverSent(member: Member): FuzzFailure {
    const { keys, declared } = member;
    const other = new MemberTrials(this.bench, member).probes.find((probe) =>
      probe !== valueAt(this.defaults, keys) && (typeof probe !== "number" || probe > 0 && Number.isInteger(probe))
    );
    const value = withValueAt({}, keys, other ?? 0);
    const { bench } = this;
    const isWiped = bench.probe(() => {
      const saved = bench.save(value);
      return valueAt(bench.read(saved.value), keys) !== valueAt(bench.read(saved.afterSaving), keys);
    });
    if (isWiped) {
      const message = `Saving overwrites the sender's own ${declared!.path}, and never sends it. ` +
        "Reset or assign members only if Ar.IsLoading().";
      return { value, diagnostic: diagnostic("warning", "sender-changed", message, fieldPlace(member)) };
    }
    const message = `${declared!.path} is never sent: no value of it changed the bits, so the receiver does not get ` +
      "it. Serialize it, or mark it UPROPERTY(NotReplicated) if it is meant to stay local.";
    return { value, diagnostic: diagnostic("warning", "never-sent", message, fieldPlace(member)) };
  }

  /** The worst miss of any size among the fuzzed values, but for those in which the member was left out. */
  greatestError(member: Member, range: NumberRange | undefined): Survey["roundingErrors"] {
    const { path } = member;
    const period = range ? range.period : /(^|\.)(Pitch|Yaw|Roll)$/.test(path) ? 360 : undefined;
    const worst = [...this.sightings.of(path).misses.values()]
      .map((miss) => ({ ...miss, error: distance(miss.sent, miss.received, period) }))
      .sort((first, second) => second.error - first.error)
      .find(({ value, keys }) =>
        countPatterns(new MemberTrials(this.bench, { ...member, keys }).sendProbes(value)) > 1
      );
    const greatest = Number(Math.max(worst?.error ?? 0, range?.error ?? 0).toPrecision(6));
    if (greatest === 0) return [];
    if (!worst || worst.error < (range?.error ?? 0)) return [{ path, greatest }];
    const [sent, received] = [worst.sent, worst.received].map((number) => Number(number.toPrecision(7)));
    return [{ path, greatest, example: { sent, received } }];
  }
}

function isJudgedArray({ shape, declared, isJudged }: Member): boolean {
  return isJudged && declared !== undefined && shape.kind === "array" && shape.length === undefined;
}

function fieldPlace({ declared }: Member): Pick<Diagnostic, "file" | "line" | "column"> {
  return declared!.field.declaration.at;
}

/** Yields `pause` before each member. */
export function* surveyMembers<Pause>(
  bench: SerializerBench,
  sightings: Sightings,
  sawEveryPath: boolean,
  pause: Pause,
): Generator<Pause, Survey> {
  const surveyor = new Surveyor(bench, sightings, sawEveryPath);
  const members: MemberArrival[] = [];
  const roundingErrors: Survey["roundingErrors"][number][] = [];
  const failures: FuzzFailure[] = [];
  const all = membersOf(bench);
  const innermost = all.filter(({ shape }) => shape.kind !== "array");
  for (const parts of Map.groupBy(innermost, ({ declared }) => declared?.path).values()) {
    const verdicts: Verdict[] = [];
    for (const member of parts) {
      yield pause;
      const verdict = surveyor.judge(member);
      const { arrival, wrong, range } = verdict;
      if (wrong && !verdicts.some((earlier) => earlier.wrong)) failures.push(surveyor.wrongValue(member, wrong));
      verdicts.push(verdict);
      if (member.declared) members.push({ path: member.path, ...arrival });
      if (member.shape.kind === "float" && arrival.status !== "unsent" && arrival.status !== "exact") {
        roundingErrors.push(...surveyor.greatestError(member, range));
      }
    }
    // Sending only some parts, such as a rotator's yaw, is a choice.
    const [first] = parts;
    const isUnsent = verdicts.every(({ arrival }) => arrival.status === "unsent");
    if (first.declared && isUnsent && surveyor.isOwed(first.declared.field)) failures.push(surveyor.neverSent(first));
  }
  // What follows assumes that each member arrives by itself.
  if (failures.some(({ diagnostic }) => diagnostic.code === "wrong-value")) {
    return { members, roundingErrors, failures };
  }
  for (const array of all.filter(isJudgedArray)) {
    yield pause;
    const inside = innermost.filter(({ path }) => path.startsWith(`${array.path}[]`));
    const verdict = judgeArray(
      new MemberTrials(bench, array),
      inside.flatMap(({ path }) => sightings.of(path).arrivedIn),
    );
    if (verdict) members.push({ path: verdict.wrong ? array.path : `${array.path}.Num()`, ...verdict.arrival });
    if (verdict?.wrong) failures.push(surveyor.wrongValue(array, verdict.wrong));
  }
  const shared = yield* findSharedBit(bench, innermost.filter(({ declared }) => declared), pause);
  if (shared) {
    const { member: { path } } = shared;
    members[members.findIndex((arrival) => arrival.path === path)] = { path, status: "wrong" };
    failures.push(surveyor.wrongValue(shared.member, shared.wrong));
  }
  return { members, roundingErrors, failures };
}
