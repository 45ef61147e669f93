import { CppError, type Diagnostic, failureDiagnostic } from "../cpp/mod.ts";
import { seededRandom } from "../net/mod.ts";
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

/** A simpler receiver may be one that no update leaves, where other members only look stale. So the member must stay. */
function isSameTrouble(found: Diagnostic, original: Diagnostic): boolean {
  return found.code === original.code && (found.code !== "stale-field" || found.line === original.line);
}

class Fuzzer {
  private readonly staleFields: StaleFieldFinder;

  constructor(private readonly bench: SerializerBench) {
    this.staleFields = new StaleFieldFinder(bench);
  }

  /** Loads `value` into a fresh struct, and into `into` if that is given. */
  attempt(value: JsonObject, into?: JsonObject): { completed?: CompletedRoundTrip; failure?: Failure } {
    const { bench } = this;
    const errorOf = (target?: JsonObject): { completed?: CompletedRoundTrip; error?: Diagnostic } => {
      try {
        const completed = bench.quietly(() => makeRoundTrip(bench, value, target));
        // A serializer that calls SetError has refused the value. bOutSuccess alone does not stop the bits from being read.
        const wasRefused = completed.saved.archive.refusedAt ?? completed.loaded.archive.refusedAt;
        return wasRefused
          ? {}
          : { completed, error: completed.diagnostics.find(({ severity }) => severity === "error") };
      } catch (error) {
        if (error instanceof ValueError) return {};
        const failure = failureDiagnostic(error, bench.at);
        return error instanceof CppError && error.code === "unsupported"
          ? (this.unsupported = failure, {})
          : { error: failure };
      }
    };
    const { completed, error } = errorOf();
    if (error) return { completed, failure: { value, diagnostic: error } };
    const problem = completed && into && (errorOf(into).error ?? this.staleFields.findAgainst(value, into, true)[0]);
    return { completed, failure: problem ? { value, into, diagnostic: problem } : undefined };
  }

  /** Set if some value led into code that RepLab cannot run. */
  unsupported: Diagnostic | undefined;

  shrink(start: Failure): Failure {
    if (start.diagnostic.code === "limit") return start;
    let best = start;
    let attempts = 0;
    const stillFails = ({ value, into }: Attempt): boolean => {
      attempts++;
      const { failure } = this.attempt(value, into);
      if (!failure || !isSameTrouble(failure.diagnostic, start.diagnostic)) return false;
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
 * It pauses with its counts before each.
 */
export function* fuzz(
  bench: SerializerBench,
  runs: number,
  seed: number,
): Generator<FuzzReport, { report: FuzzReport; diagnostics: Diagnostic[] }> {
  const [fuzzer, random, { shape }] = [new Fuzzer(bench), seededRandom(seed), bench.codec];
  const failures = new Map<string, Failure>();
  const sizes: number[] = [];
  const warnings: Diagnostic[] = [];
  const codePaths = new Set<string>();
  const errors = new Map<string, number>();
  let previous: JsonObject | undefined;
  let tried = 0;
  for (; tried < runs && !failures.has("limit"); tried++) {
    yield { runs: tried, completed: sizes.length, roundingErrors: [] };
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
      if (error !== undefined) errors.set(member, Math.max(errors.get(member) ?? 0, error));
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
    roundingErrors: [...errors].map(([path, greatest]) => ({ path, greatest })),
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
