/**
 * Saves one value, loads its bits into another struct, and compares the two. The page, the fuzzer and a lesson's checks
 * all go through it, so they agree on a value's bits and faults.
 */
import type { Diagnostic } from "../cpp/mod.ts";
import type { JsonObject } from "../unreal/without_world.ts";
import { type Span, toHex } from "../wire/mod.ts";
import type { Loaded, Saved, SerializerBench } from "./bench/serializer_bench.ts";
import { findStreamFaults } from "./findings/mod.ts";
import { compareMembers } from "./member_comparison.ts";
import type { RoundTrip } from "./serializer_result.ts";

/** A `RoundTrip`, which is plain data, with the two sides' live values and the stream's faults. */
export interface CompletedRoundTrip {
  readonly trip: RoundTrip;
  readonly saved: Saved;
  readonly loaded: Loaded;
  readonly diagnostics: readonly Diagnostic[];
}

/** Gives a label to each field that has none, as when a literal or a computed value was written. */
export function withLabels(spans: readonly Span[]): Span[] {
  return spans.map((span) => span.label ? span : { ...span, label: "(value)" });
}

/** Saves a value and loads its bits, with a full step budget. */
export function makeRoundTrip(bench: SerializerBench, value?: JsonObject, into?: JsonObject): CompletedRoundTrip {
  bench.renewBudget();
  const saved = bench.save(value);
  const loaded = bench.load(saved.bits, into);
  const sent = bench.read(saved.value);
  const received = bench.read(loaded.value);
  const trip: RoundTrip = {
    bitCount: saved.bits.bitCount,
    hex: toHex(saved.bits.bytes),
    spans: withLabels(saved.bits.spans),
    readSpans: withLabels(loaded.reader.spans!),
    sent,
    received,
    members: compareMembers(bench.codec.shape, sent, received, loaded.reader.spans!),
  };
  return { trip, saved, loaded, diagnostics: findStreamFaults(bench, saved, loaded) };
}
