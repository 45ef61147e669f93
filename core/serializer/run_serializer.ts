/**
 * The way into the serializer debugger, for the playground and `deno task bits`: a round trip or a decoding, its
 * findings, and fuzzing if it is asked for. A mistake in the user's code or values comes back as a diagnostic, and is
 * never thrown.
 */
import { DiagnosticList } from "../cpp/mod.ts";
import { finished, type RunProgress, within } from "../input/mod.ts";
import type { BenchEngine } from "./bench/serializer_bench.ts";
import { decodeBytes } from "./decoding.ts";
import { fuzz } from "./fuzzer.ts";
import { benchFailure, type Examination, inspectSerializer, type SerializerRequest } from "./inspection.ts";
import type { SerializerResult } from "./serializer_result.ts";

export { benchFailure, inspectSerializer, type SerializerRequest };

/** Pauses before each fuzzed value. Until the end, the result holds only the fuzzer's counts. `shared` spares reading the request's files again. */
export function* streamSerializer(request: SerializerRequest, shared?: BenchEngine): RunProgress<SerializerResult> {
  const { decode, into } = request;
  const decoding: Examination | undefined = decode && ((bench, result) => {
    const { diagnostics, ...decoded } = decodeBytes(bench, decode, into);
    Object.assign(result, decoded);
    return diagnostics;
  });
  const diagnostics = new DiagnosticList();
  const { result, bench } = inspectSerializer(request, { shared, diagnostics, examine: decoding });
  let fuzzed: Pick<SerializerResult, "fuzz"> = {};
  try {
    // Other values are worth trying even if the given one faults.
    if (request.fuzz && bench && result.struct) {
      const { report, diagnostics: found } = yield* within(
        fuzz(bench, request.fuzz.runs, request.fuzz.seed ?? 1),
        (counts) => ({ fuzz: counts, diagnostics: [] }),
      );
      const known = diagnostics.toArray();
      fuzzed = { fuzz: report };
      found.filter(({ code, file, line }) =>
        !known.some((other) => other.code === code && other.file === file && other.line === line)
      ).forEach(diagnostics.add);
    }
  } catch (error) {
    diagnostics.add(benchFailure(error, bench, request.files));
  } finally {
    bench?.release();
  }
  const { diagnostics: _beforeFuzzing, ...inspected } = result;
  return { ...inspected, ...fuzzed, diagnostics: diagnostics.toArray() };
}

export function runSerializer(request: SerializerRequest): SerializerResult {
  return finished(streamSerializer(request));
}
