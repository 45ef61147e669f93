import { type Diagnostic, DiagnosticList, failureDiagnostic, type SourceFile } from "../cpp/mod.ts";
import { type JsonObject, ValueError } from "../unreal/mod.ts";
import { toHex } from "../wire/mod.ts";
import { compareMembers } from "./member_comparison.ts";
import { firstLine, type Loaded, type Saved, SerializerBench } from "./serializer_bench.ts";
import type { SerializerResult, Trip } from "./serializer_result.ts";
import { tripDiagnostics } from "./trip_diagnostics.ts";

export interface SerializerRequest {
  readonly files: readonly SourceFile[];
  readonly struct: string;
  /** Members to set over the sender's defaults. */
  readonly value?: JsonObject;
  /** Members to set over the receiver's defaults, before it loads. */
  readonly into?: JsonObject;
}

export interface CompletedTrip {
  readonly trip: Trip;
  readonly saved: Saved;
  readonly loaded: Loaded;
  readonly diagnostics: readonly Diagnostic[];
}

/** Saves a value and loads its bits, with a full step budget. */
export function makeTrip(bench: SerializerBench, value?: JsonObject, into?: JsonObject): CompletedTrip {
  bench.engine.runtime.restart(bench.at);
  const saved = bench.save(value);
  const loaded = bench.load(saved.bits, into);
  const [sent, received] = [bench.read(saved.value), bench.read(loaded.value)];
  const trip: Trip = {
    bitCount: saved.bits.bitCount,
    hex: toHex(saved.bits.bytes),
    spans: saved.bits.spans.map((span) => span.label ? span : { ...span, label: "(value)" }),
    readSpans: loaded.reader.spans!,
    sent,
    received,
    members: compareMembers(bench.codec.shape, sent, received, loaded.reader.spans!),
  };
  return { trip, saved, loaded, diagnostics: tripDiagnostics(bench, saved, loaded) };
}

/** Turns what a bench throws into a diagnostic. */
export function benchFailure(
  error: unknown,
  bench: SerializerBench | undefined,
  files: readonly SourceFile[],
): Diagnostic {
  if (error instanceof ValueError && bench) return bench.valueProblem(error);
  return failureDiagnostic(error, bench?.at ?? firstLine(files));
}

/** Also returns the bench, if the code compiled, for further trips. */
export function inspectSerializer(request: SerializerRequest): { result: SerializerResult; bench?: SerializerBench } {
  const diagnostics = new DiagnosticList();
  let collecting = true;
  let bench: SerializerBench | undefined;
  let struct: SerializerResult["struct"];
  let trip: Trip | undefined;
  try {
    bench = new SerializerBench(request.files, request.struct, (entry) => collecting && diagnostics.add(entry));
    struct = { shape: bench.codec.shape, defaults: bench.read(bench.build()) };
    const completed = makeTrip(bench, request.value, request.into);
    trip = completed.trip;
    completed.diagnostics.forEach(diagnostics.add);
  } catch (error) {
    diagnostics.add(benchFailure(error, bench, request.files));
  }
  collecting = false;
  return { result: { diagnostics: diagnostics.toArray(), struct, trip }, bench };
}

export function runSerializer(request: SerializerRequest): SerializerResult {
  return inspectSerializer(request).result;
}
