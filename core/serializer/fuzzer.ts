/**
 * Tries a serializer on many generated values, and shrinks the first failure of each kind to a small value. The same
 * seed gives the same report. A value that the serializer refuses with `SetError` is no failure.
 */
import { CppError, type Diagnostic, failureDiagnostic } from "../cpp/mod.ts";
// Not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import { seededRandom } from "../net/transport/link.ts";
import { type JsonObject, ValueError } from "../unreal/mod.ts";
import type { SerializerBench } from "./bench/serializer_bench.ts";
import { busyValue, randomValue, simplerValues } from "./bench/value_generator.ts";
import { findOnNewPath, StaleFieldFinder } from "./findings/mod.ts";
import { type CompletedRoundTrip, makeRoundTrip } from "./round_trip.ts";
import type { FuzzReport } from "./serializer_result.ts";

const MAX_SHRINK_ATTEMPTS = 600;

type Failure = NonNullable<FuzzReport["failure"]>;
type Attempt = Pick<Failure, "value" | "into">;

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
  attempt(value: JsonObject, into?: JsonObject): { completed?: CompletedRoundTrip; failure?: Failure } {
    const { completed, error } = this.tryRoundTrip(value);
    if (error) return { completed, failure: { value, diagnostic: error } };
    if (!completed || !into) return { completed };
    const problem = this.tryRoundTrip(value, into).error ?? this.staleFields.findAgainst(value, into, true).at(0);
    return { completed, failure: problem && { value, into, diagnostic: problem } };
  }

  /** Gives neither if the value does not fit the struct, is refused, or leads into unsupported code. */
  private tryRoundTrip(value: JsonObject, into?: JsonObject): { completed?: CompletedRoundTrip; error?: Diagnostic } {
    const { bench } = this;
    try {
      const completed = bench.quietly(() => makeRoundTrip(bench, value, into));
      // Only SetError refuses a value. With bOutSuccess false alone, the bits are still read.
      if (completed.saved.archive.refusedAt ?? completed.loaded.archive.refusedAt) return {};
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
  shrink(start: Failure): Failure {
    if (start.diagnostic.code === "limit") return start;
    let best = start;
    let attempts = 0;
    const stillFails = ({ value, into }: Attempt): boolean => {
      attempts++;
      const { failure } = this.attempt(value, into);
      if (!failure || !isSameFailure(failure.diagnostic, start.diagnostic)) return false;
      best = failure;
      return true;
    };
    let hasShrunk = true;
    while (hasShrunk && attempts < MAX_SHRINK_ATTEMPTS) {
      hasShrunk = simplerAttempts(best).take(MAX_SHRINK_ATTEMPTS - attempts).some(stillFails);
    }
    return best;
  }
}

/**
 * Tries `runs` seeded values, each in a fresh struct and in one that holds the value received before it.
 * Before each value it pauses, and yields its counts so far.
 */
export function* fuzz(
  bench: SerializerBench,
  runs: number,
  seed: number,
): Generator<FuzzReport, { report: FuzzReport; diagnostics: Diagnostic[] }> {
  const fuzzer = new Fuzzer(bench);
  const random = seededRandom(seed);
  const { shape } = bench.codec;
  const failures = new Map<string, Failure>();
  const sizes: number[] = [];
  const warnings: Diagnostic[] = [];
  const codePaths = new Set<string>();
  const roundingErrors = new Map<string, number>();
  let previous: JsonObject | undefined;
  let tried = 0;
  for (; tried < runs && !failures.has("limit"); tried++) {
    yield { runs: tried, completed: sizes.length, roundingErrors: [] };
    // The first value has every member set, and the second has only the defaults.
    const value = (tried === 0 ? busyValue(shape, 0) : tried === 1 ? {} : randomValue(shape, random)) as JsonObject;
    const { completed, failure } = fuzzer.attempt(value, previous);
    if (failure && !failures.has(failure.diagnostic.code)) failures.set(failure.diagnostic.code, failure);
    if (!completed) continue;
    const { trip, saved } = completed;
    sizes.push(trip.bitCount);
    if (failure && !failure.into) continue;
    previous = trip.received;
    for (const { path, error } of trip.members) {
      const member = path.replace(/\[\d+\]/g, "[]");
      if (error !== undefined) roundingErrors.set(member, Math.max(roundingErrors.get(member) ?? 0, error));
    }
    // The lines that wrote a field stand for the path that the value took through the serializer.
    const codePath = [...new Set(trip.spans.map(({ line }) => line))].join();
    if (codePaths.has(codePath)) continue;
    codePaths.add(codePath);
    warnings.push(...findOnNewPath(bench, saved, codePaths.size));
  }
  const shrunk = [...failures.values()].map((failure) => fuzzer.shrink(failure));
  const report: FuzzReport = {
    runs: tried,
    completed: sizes.length,
    bits: sizes.length === 0 ? undefined : {
      least: sizes.reduce((least, size) => Math.min(least, size)),
      mean: Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length * 10) / 10,
      greatest: sizes.reduce((greatest, size) => Math.max(greatest, size)),
    },
    roundingErrors: [...roundingErrors].map(([path, greatest]) => ({ path, greatest })),
    failure: shrunk.find(({ diagnostic }) => diagnostic.severity === "error") ?? shrunk[0],
  };
  return {
    report,
    diagnostics: [
      ...shrunk.map(({ diagnostic }) => diagnostic),
      ...fuzzer.unsupported ? [fuzzer.unsupported] : [],
      ...warnings,
    ],
  };
}
