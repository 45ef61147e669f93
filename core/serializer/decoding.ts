/**
 * Loads bytes that the user captured from a game, in place of a value that the bench saved. If the serializer faults on
 * them, the fields read so far are still returned, and the half-loaded struct is not.
 */
import { type Diagnostic, failureDiagnostic } from "../cpp/mod.ts";
import { formatValue, type JsonObject, leavesOf, ValueError } from "../unreal/without_world.ts";
import { BitReader, fromHex } from "../wire/mod.ts";
import type { Loaded, SerializerBench } from "./bench/serializer_bench.ts";
import { readCapturedBytes } from "./captured_bytes.ts";
import { findDecodingFaults } from "./findings/mod.ts";
import { withLabels } from "./round_trip.ts";
import type { Decoding, PartialDecoding } from "./serializer_result.ts";

/** Loads captured bytes. Without `bitCount`, up to seven zero bits at the end are taken for padding. */
export function decodeBytes(
  bench: SerializerBench,
  source: { readonly hex: string; readonly bitCount?: number },
  into?: JsonObject,
): { decoding?: Decoding; partialDecoding?: PartialDecoding; diagnostics: Diagnostic[] } {
  const hex = readCapturedBytes(source.hex);
  const bits = fromHex(hex, Math.min(source.bitCount ?? Infinity, hex.length * 4));
  bench.renewBudget();
  const reader = new BitReader(bits, true);
  const fieldsRead = (): PartialDecoding => ({
    hex,
    bitCount: bits.bitCount,
    bitsRead: reader.position,
    spans: withLabels(reader.spans!),
  });
  let loaded: Loaded;
  try {
    loaded = bench.loadFrom(reader, into);
  } catch (error) {
    if (error instanceof ValueError) throw error;
    return { partialDecoding: fieldsRead(), diagnostics: [failureDiagnostic(error, bench.at)] };
  }
  const { bitsLeft } = reader;
  const isPadding = source.bitCount === undefined && bitsLeft < 8 && (bits.bytes.at(-1) ?? 0) >> (8 - bitsLeft) === 0;
  const received = bench.read(loaded.value);
  const members = [...leavesOf(bench.codec.shape, received)].map(([path, { shape, json }]) => ({
    path,
    received: formatValue(shape, json),
  }));
  return {
    decoding: { ...fieldsRead(), received, members },
    diagnostics: findDecodingFaults(bench, loaded, bits.bitCount, isPadding),
  };
}
