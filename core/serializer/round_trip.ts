import { type Diagnostic, diagnostic, failureDiagnostic } from "../cpp/mod.ts";
import { formatValue, type JsonObject, leavesOf, ValueError } from "../unreal/mod.ts";
import { BitReader, fromHex, type Span, toHex } from "../wire/mod.ts";
import { compareMembers } from "./member_comparison.ts";
import type { Loaded, Saved, SerializerBench } from "./serializer_bench.ts";
import type { Decoding, PartialDecoding, RoundTrip } from "./serializer_result.ts";
import { failureOf, placeOf, tripDiagnostics } from "./round_trip_diagnostics.ts";

export interface CompletedRoundTrip {
  readonly trip: RoundTrip;
  readonly saved: Saved;
  readonly loaded: Loaded;
  readonly diagnostics: readonly Diagnostic[];
}

/** A literal or a computed value has no name of its own. */
function named(spans: readonly Span[]): Span[] {
  return spans.map((span) => span.label ? span : { ...span, label: "(value)" });
}

/** Saves a value and loads its bits, with a full step budget. */
export function makeRoundTrip(bench: SerializerBench, value?: JsonObject, into?: JsonObject): CompletedRoundTrip {
  bench.engine.runtime.restart(bench.at);
  const saved = bench.save(value);
  const loaded = bench.load(saved.bits, into);
  const [sent, received] = [bench.read(saved.value), bench.read(loaded.value)];
  const trip: RoundTrip = {
    bitCount: saved.bits.bitCount,
    hex: toHex(saved.bits.bytes),
    spans: named(saved.bits.spans),
    readSpans: named(loaded.reader.spans!),
    sent,
    received,
    members: compareMembers(bench.codec.shape, sent, received, loaded.reader.spans!),
  };
  return { trip, saved, loaded, diagnostics: tripDiagnostics(bench, saved, loaded) };
}

/** Takes bytes as tools print them: with spaces, commas, colons or 0x between. */
function cleanHex(text: string): string {
  const groups = text.split(/[\s,:-]+/).map((group) => group.replace(/^0x/i, ""));
  const stray = /[^\da-f]/i.exec(groups.join(""));
  if (stray) {
    throw new ValueError(`The bytes to decode must be hexadecimal, and ${JSON.stringify(stray[0])} is no hex digit.`);
  }
  const odd = groups.find((group) => group.length % 2 === 1);
  if (odd) {
    throw new ValueError(`Each byte to decode takes two hex digits, and "${odd.slice(0, 40)}" has an odd number.`);
  }
  return groups.join("").toLowerCase();
}

/** Loads captured bytes. Without `bitCount`, up to seven zero bits at the end are taken for padding. */
export function decodeBytes(
  bench: SerializerBench,
  source: { readonly hex: string; readonly bitCount?: number },
  into?: JsonObject,
): { decoding?: Decoding; partialDecoding?: PartialDecoding; diagnostics: Diagnostic[] } {
  const hex = cleanHex(source.hex);
  const bits = fromHex(hex, Math.min(source.bitCount ?? Infinity, hex.length * 4));
  bench.engine.runtime.restart(bench.at);
  const reader = new BitReader(bits, true);
  const fieldsRead = (): PartialDecoding => ({
    hex,
    bitCount: bits.bitCount,
    bitsRead: reader.position,
    spans: named(reader.spans!),
  });
  let loaded: Loaded;
  try {
    loaded = bench.loadFrom(reader, into);
  } catch (error) {
    if (error instanceof ValueError) throw error;
    return { partialDecoding: fieldsRead(), diagnostics: [failureDiagnostic(error, bench.at)] };
  }
  const { overrun, position, bitsLeft } = loaded.reader;
  const isPadding = source.bitCount === undefined && bitsLeft < 8 && (bits.bytes.at(-1) ?? 0) >> (8 - bitsLeft) === 0;
  const problem = overrun
    ? `NetSerialize tried to read at least ${
      overrun.position + overrun.wanted
    } bits, but there are only ${bits.bitCount}.`
    : bitsLeft > 0 && !isPadding && `NetSerialize read ${position} of these ${bits.bitCount} bits, and left the rest.`;
  const mismatch = problem && !loaded.archive.refusedAt
    ? diagnostic("error", "bit-count-mismatch", problem, placeOf(overrun?.context, bench.at))
    : undefined;
  const received = bench.read(loaded.value);
  const members = [...leavesOf(bench.codec.shape, received)].map(([path, { shape, json }]) => ({
    path,
    received: formatValue(shape, json),
  }));
  return {
    decoding: { ...fieldsRead(), received, members },
    diagnostics: [mismatch ?? failureOf(bench, loaded, "loading") ?? []].flat(),
  };
}
