/**
 * Tries a serializer on many generated values, and shrinks the first failure of each kind to a small value. The same
 * seed gives the same report. A value that the serializer refuses, with `SetError` or through `bOutSuccess`,
 * is no failure.
 */
import { CppError, type Diagnostic, failureDiagnostic } from "../cpp/mod.ts";
// Not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import { seededRandom } from "../net/transport/link.ts";
import { type JsonObject, ValueError } from "../unreal/without_world.ts";
import type { FuzzFailure, FuzzReport } from "./arrival/fuzz_report.ts";
import { Sightings } from "./arrival/sightings.ts";
import { surveyMembers } from "./arrival/survey.ts";
import type { SerializerBench } from "./bench/serializer_bench.ts";
import { busyValue, findWithin, randomValue, simplerValues } from "./bench/value_generator.ts";
import { findOnNewPath, findSenderChanges, isRefused, StaleFieldFinder } from "./findings/mod.ts";
import { type CompletedRoundTrip, makeRoundTrip } from "./round_trip.ts";

const MAX_SHRINK_ATTEMPTS = 600;

type Attempt = Pick<FuzzFailure, "value" | "into">;

function* simplerAttempts({ value, into }: Attempt): Generator<Attempt> {
  for (const simpler of simplerValues(value)) yield { value: simpler as JsonObject, into };
  for (const simpler of simplerValues(into ?? {})) yield { value, into: simpler as JsonObject };
}

/**
 * Whether a simpler attempt still shows the original failure. A stale field must be on the same line, because a simpler
 * receiver may be in a state that no update leaves, where other members only look stale.
 */
function isSameFailure(found: Diagnostic, original: Diagnostic): boolean {
  return found.code === original.code && (found.code !== "stale-field" || found.line === original.line);
}

class Fuzzer {
  /** Set if some value led into code that RepLab cannot run. */
  unsupported: Diagnostic | undefined;
  private readonly staleFields: StaleFieldFinder;

  constructor(private readonly bench: SerializerBench) {
    this.staleFields = new StaleFieldFinder(bench);
  }

  /** Loads `value` into a fresh struct, and into `into` if that is given. */
  attempt(
    value: JsonObject,
    into?: JsonObject,
  ): { completed?: CompletedRoundTrip; failures: FuzzFailure[]; isBroken?: boolean } {
    const { completed, error } = this.tryRoundTrip(value);
    if (error) return { completed, failures: [{ value, diagnostic: error }], isBroken: true };
    if (!completed) return { failures: [] };
    const failures = findSenderChanges(this.bench, completed.saved).map((diagnostic) => ({ value, diagnostic }));
    const problem = into &&
      (this.tryRoundTrip(value, into).error ?? this.staleFields.findAgainst(value, into, true).at(0));
    return { completed, failures: problem ? [...failures, { value, into, diagnostic: problem }] : failures };
  }

  /** Gives neither if the value does not fit the struct, is refused, or leads into unsupported code. */
  private tryRoundTrip(value: JsonObject, into?: JsonObject): { completed?: CompletedRoundTrip; error?: Diagnostic } {
    const { bench } = this;
    try {
      const completed = bench.quietly(() => makeRoundTrip(bench, value, into));
      if (isRefused(completed.saved, completed.loaded)) return {};
      return { completed, error: completed.diagnostics.find(({ severity }) => severity === "error") };
    } catch (error) {
      if (error instanceof ValueError) return {};
      const failure = failureDiagnostic(error, bench.at);
      if (!(error instanceof CppError) || error.code !== "unsupported") return { error: failure };
      this.unsupported = failure;
      return {};
    }
  }

  /**
   * The simplest value found that fails in the same way. A `limit` is left as it is, since each attempt would be slow.
   */
  shrink(start: FuzzFailure): FuzzFailure {
    if (start.diagnostic.code === "limit") return start;
    let best = start;
    let attempts = 0;
    const stillFails = ({ value, into }: Attempt): boolean => {
      attempts++;
      const failure = this.attempt(value, into).failures.find((found) =>
        isSameFailure(found.diagnostic, start.diagnostic)
      );
      if (!failure) return false;
      best = failure;
      return true;
    };
    let hasShrunk = true;
    while (hasShrunk && attempts < MAX_SHRINK_ATTEMPTS) {
      hasShrunk = findWithin(simplerAttempts(best), MAX_SHRINK_ATTEMPTS - attempts, stillFails) !== undefined;
    }
    return best;
  }
}

/**
 * Tries `runs` seeded values, each in a fresh struct and in one that holds the value received before it.
 * Then it compares each member, sent and received. Before each value and each member it pauses, and yields its counts so far.
 */
export function* fuzz(
  bench: SerializerBench,
  runs: number,
  seed: number,
): Generator<FuzzReport, { report: FuzzReport; diagnostics: Diagnostic[] }> {
  const fuzzer = new Fuzzer(bench);
  const random = seededRandom(seed);
  const { shape } = bench.codec;
  const failures = new Map<string, FuzzFailure>();
  const sizes: number[] = [];
  const warnings: Diagnostic[] = [];
  const codePaths = new Set<string>();
  const sightings = new Sightings();
  let previous: JsonObject | undefined;
  let tried = 0;
  const counts = (): FuzzReport => ({
    runs: tried,
    completed: sizes.length,
    roundingErrors: [],
    members: [],
    failures: [],
  });
  for (; tried < runs && !failures.has("limit"); tried++) {
    yield counts();
    // The first value has every member set, and the second has only the defaults.
    const value = (tried === 0 ? busyValue(shape, 0) : tried === 1 ? {} : randomValue(shape, random)) as JsonObject;
    const { completed, failures: found, isBroken } = fuzzer.attempt(value, previous);
    for (const failure of found) {
      if (!failures.has(failure.diagnostic.code)) failures.set(failure.diagnostic.code, failure);
    }
    if (!completed) continue;
    const { trip, saved } = completed;
    sizes.push(trip.bitCount);
    if (isBroken) continue;
    previous = trip.received;
    // The lines that wrote a field stand for the path that the value took through the serializer.
    const codePath = [...new Set(trip.spans.map(({ line }) => line))].join();
    sightings.add(trip, codePath);
    if (codePaths.has(codePath)) continue;
    codePaths.add(codePath);
    warnings.push(...findOnNewPath(bench, saved, codePaths.size));
  }
  const shrunk = [...failures.values()].map((failure) => fuzzer.shrink(failure));
  const errors = shrunk.filter(({ diagnostic }) => diagnostic.severity === "error");
  const survey = failures.has("limit") || !previous
    ? counts()
    : yield* surveyMembers(bench, sightings, errors.length === 0 && !fuzzer.unsupported, counts());
  const all = [...new Set([...errors, ...shrunk, ...survey.failures])];
  const report: FuzzReport = {
    ...counts(),
    ...survey,
    bits: sizes.length === 0 ? undefined : {
      least: sizes.reduce((least, size) => Math.min(least, size)),
      mean: Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length * 10) / 10,
      greatest: sizes.reduce((greatest, size) => Math.max(greatest, size)),
    },
    failures: all,
    failure: all[0],
  };
  return {
    report,
    diagnostics: [
      ...all.map(({ diagnostic }) => diagnostic),
      ...fuzzer.unsupported ? [fuzzer.unsupported] : [],
      ...warnings,
    ],
  };
}
