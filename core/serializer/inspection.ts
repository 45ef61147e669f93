/**
 * Compiles a struct's serializer, makes one round trip and lists its findings, which is all that a lesson shows. A
 * mistake in the user's code or values comes back as a diagnostic. `run_serializer.ts` adds decoding and fuzzing.
 */
import {
  type Authored,
  CppError,
  type Diagnostic,
  DiagnosticList,
  failureDiagnostic,
  type SourceFile,
} from "../cpp/mod.ts";
// Not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import { plainStructBits } from "../net/layout/plain_struct.ts";
import { type JsonObject, ValueError } from "../unreal/without_world.ts";
import { type BenchEngine, firstLine, SerializerBench } from "./bench/serializer_bench.ts";
import { findInStruct, findInValue } from "./findings/mod.ts";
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

type ResultSoFar = { -readonly [Key in keyof SerializerResult]?: SerializerResult[Key] };

/** Runs the serializer, fills in `result` as far as it gets, and returns what it found. */
export type Examination = (bench: SerializerBench, result: ResultSoFar) => readonly Diagnostic[];

function roundTripOf(request: SerializerRequest): Examination {
  return (bench, result) => {
    const { trip, saved, diagnostics } = makeRoundTrip(bench, request.value, request.into);
    result.trip = trip;
    result.plain = comparePlain(bench, request, trip.bitCount);
    return [...diagnostics, ...findInValue(bench, saved, request.value, request.into)];
  };
}

interface InspectionOptions {
  /** Spares reading the request's files again. */
  readonly shared?: BenchEngine;
  /** Also gets what the bench reports later. */
  readonly diagnostics?: DiagnosticList;
  /** What is done in place of the round trip. */
  readonly examine?: Examination;
}

/** The caller may go on to use the bench, as a lesson does for its checks. */
export function inspectSerializer(
  request: SerializerRequest,
  { shared, diagnostics = new DiagnosticList(), examine = roundTripOf(request) }: InspectionOptions = {},
): SerializerInspection {
  const result: ResultSoFar = {};
  let bench: SerializerBench | undefined;
  try {
    bench = new SerializerBench(shared ?? request.files, request.struct, diagnostics.add, request.authored);
    result.struct = { shape: bench.codec.shape, defaults: bench.read(bench.build()) };
    findInStruct(bench).forEach(diagnostics.add);
    examine(bench, result).forEach(diagnostics.add);
  } catch (error) {
    for (const each of [error, ...error instanceof CppError ? error.others : []]) {
      diagnostics.add(benchFailure(each, bench, request.files));
    }
  }
  return { result: { ...result, diagnostics: diagnostics.toArray() }, bench };
}
