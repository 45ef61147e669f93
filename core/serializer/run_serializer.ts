/**
 * The way into the serializer debugger, for the page and `deno task bits`: a round trip or a decoding, its findings,
 * and fuzzing if it is asked for. A mistake in the user's code or values comes back as a diagnostic, and is never
 * thrown.
 */
import {
  type Authored,
  CppError,
  type Diagnostic,
  DiagnosticList,
  failureDiagnostic,
  type SourceFile,
} from "../cpp/mod.ts";
import { finished, type RunProgress, within } from "../input/mod.ts";
// Not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import { plainStructBits } from "../net/layout/plain_struct.ts";
import { type JsonObject, ValueError } from "../unreal/mod.ts";
import type { FuzzReport } from "./arrival/fuzz_report.ts";
import { type BenchEngine, firstLine, SerializerBench } from "./bench/serializer_bench.ts";
import { decodeBytes } from "./decoding.ts";
import { findInStruct, findInValue } from "./findings/mod.ts";
import { fuzz } from "./fuzzer.ts";
import { makeRoundTrip } from "./round_trip.ts";
import type { PlainCost, SerializerResult } from "./serializer_result.ts";

export interface SerializerRequest {
  readonly files: readonly SourceFile[];
  readonly struct: string;
  /** Set when `files` are a learner's, and the bench will go on to run a lesson's checks. */
  readonly authored?: Authored;
  /** Members to set over the sender's defaults. */
  readonly value?: JsonObject;
  /** Members to set over the receiver's defaults, before it loads. */
  readonly into?: JsonObject;
  /** Bytes to load in place of saving a value. */
  readonly decode?: { readonly hex: string; readonly bitCount?: number };
  readonly fuzz?: { readonly runs: number; readonly seed?: number };
}

/** The handle that goes in front of a property in an update. */
const HANDLE_BITS = 8;

/** Turns what a bench throws into a diagnostic. */
export function benchFailure(
  error: unknown,
  bench: SerializerBench | undefined,
  files: readonly SourceFile[],
): Diagnostic {
  if (error instanceof ValueError && bench) return bench.valueProblem(error);
  return failureDiagnostic(error, bench?.at ?? firstLine(files));
}

/** What an update costs with the serializer, and what it would cost if the engine sent the members one by one. */
function comparePlain(bench: SerializerBench, { value, into }: SerializerRequest, bitCount: number): PlainCost {
  const { engine, objects, record } = bench;
  try {
    return bench.quietly(() => ({
      withSerializer: HANDLE_BITS + bitCount,
      everyMember: plainStructBits(engine, objects, record, bench.build(value)),
      changedMembers: plainStructBits(engine, objects, record, bench.build(value), bench.build(into)),
    }));
  } catch (error) {
    if (error instanceof CppError) return { unknownBecause: error.message };
    throw error;
  }
}

interface SerializerInspection {
  readonly result: SerializerResult;
  /** For further round trips. The caller must release it. Absent if the code did not compile. */
  readonly bench?: SerializerBench;
}

function* streamInspection(
  request: SerializerRequest,
  shared?: BenchEngine,
): Generator<FuzzReport, SerializerInspection> {
  const diagnostics = new DiagnosticList();
  const result: { -readonly [Key in keyof SerializerResult]?: SerializerResult[Key] } = {};
  let bench: SerializerBench | undefined;
  try {
    bench = new SerializerBench(shared ?? request.files, request.struct, diagnostics.add, request.authored);
    result.struct = { shape: bench.codec.shape, defaults: bench.read(bench.build()) };
    findInStruct(bench).forEach(diagnostics.add);
    if (request.decode) {
      const { diagnostics: found, ...decoded } = decodeBytes(bench, request.decode, request.into);
      Object.assign(result, decoded);
      found.forEach(diagnostics.add);
    } else {
      const { trip, saved, diagnostics: found } = makeRoundTrip(bench, request.value, request.into);
      result.trip = trip;
      result.plain = comparePlain(bench, request, trip.bitCount);
      [...found, ...findInValue(bench, saved, request.value, request.into)].forEach(diagnostics.add);
    }
  } catch (error) {
    for (const each of [error, ...error instanceof CppError ? error.others : []]) {
      diagnostics.add(benchFailure(each, bench, request.files));
    }
  }
  // Other values are worth trying even if the given one faults.
  if (request.fuzz && bench && result.struct) {
    try {
      const { report, diagnostics: found } = yield* fuzz(bench, request.fuzz.runs, request.fuzz.seed ?? 1);
      const known = diagnostics.toArray();
      result.fuzz = report;
      found.filter(({ code, file, line }) =>
        !known.some((other) => other.code === code && other.file === file && other.line === line)
      ).forEach(diagnostics.add);
    } catch (error) {
      diagnostics.add(benchFailure(error, bench, request.files));
    }
  }
  return { result: { ...result, diagnostics: diagnostics.toArray() }, bench };
}

/** `runSerializer` for a caller that goes on to use the bench, as a lesson does for its checks. */
export function inspectSerializer(request: SerializerRequest): SerializerInspection {
  return finished(streamInspection(request));
}

/** Pauses before each fuzzed value. Until the end, the result holds only the fuzzer's counts. `shared` spares reading the request's files again. */
export function* streamSerializer(request: SerializerRequest, shared?: BenchEngine): RunProgress<SerializerResult> {
  const { result, bench } = yield* within(
    streamInspection(request, shared),
    (counts) => ({ fuzz: counts, diagnostics: [] }),
  );
  bench?.release();
  return result;
}

export function runSerializer(request: SerializerRequest): SerializerResult {
  return finished(streamSerializer(request));
}
