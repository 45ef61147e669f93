/**
 * Carries out the `forge` of a lesson's case: each field on the wire is forged in turn, and the receiver must neither
 * fault nor outgrow its bound. It assumes no layout, so any sound way of bounding a count passes.
 */
import { CppError } from "../../cpp/mod.ts";
import { type Phrase, phrase, sentences, textOf } from "../../net/trace/phrases.ts";
import { type Json, ValueError } from "../../unreal/without_world.ts";
import { type Bits, BitWriter, serializeIntPacked, type Span } from "../../wire/mod.ts";
import { replaceField, writeWide } from "../bench/forged_fields.ts";
import type { Saved, SerializerBench } from "../bench/serializer_bench.ts";
import { memberAt, shapeAt } from "./case_values.ts";
import type { SerializerCase } from "./check_schema.ts";

type Bound = NonNullable<SerializerCase["forge"]>;

const MAX_FIELDS_FORGED = 64;
/** Zero words added behind a forgery for each element allowed, so that the receiver does not just run out of bits. */
const SPARE_WORDS_PER_ELEMENT = 8;

/** The field as just over the bound, as the greatest signed number and as all ones, in each encoding it might have. */
function* forgeriesOf(bits: Bits, span: Span, maxNum: number): Generator<Bits> {
  const spareWords = (maxNum + 1) * SPARE_WORDS_PER_ELEMENT;
  const candidates = (width: number): number[] =>
    [...new Set([maxNum + 1, 2 ** (width - 1) - 1, 2 ** width - 1])].filter((value) => value < 2 ** width);
  const writers = candidates(Math.min(span.length, 32)).map((value) =>
    replaceField(bits, span, (writer) => writeWide(writer, value, span.length))
  );
  if (span.length % 8 === 0 && span.length <= 40) {
    writers.push(
      ...candidates(32).map((value) => replaceField(bits, span, (writer) => serializeIntPacked(writer, value))),
    );
  }
  for (const writer of writers) {
    for (let word = 0; word < spareWords; word++) writer.bits(0, 32);
    yield writer.finish();
  }
  if (span.length > 1) return;
  // A list with a "more follows" bit in place of a count goes on for as long as the ones do.
  const endless = new BitWriter(false);
  endless.append(bits, 0, span.start);
  for (let word = 0; word < spareWords; word++) endless.bits(0xffffffff, 32);
  yield endless.finish();
}

/** What goes wrong when the receiver loads `forged`, if anything. `honestLength` is the sender's real count. */
function harmOf(
  bench: SerializerBench,
  forged: Bits,
  span: Span,
  { array, maxNum }: Bound,
  honestLength: number,
): Phrase | undefined {
  const { engine } = bench;
  bench.renewBudget();
  let excess: Phrase | undefined;
  engine.watchArrays = (size) => {
    if (size <= maxNum) return;
    excess = phrase("makesRoom", { size: size.toLocaleString("en"), limit: maxNum });
    throw new CppError("limit", textOf(excess), engine.runtime.site);
  };
  try {
    const { value, reader, archive } = bench.quietly(() => bench.load(forged));
    const { length } = memberAt(bench.read(value), array) as readonly Json[];
    const count = Number(reader.spans!.find(({ start }) => start === span.start)?.value);
    // The field is taken for the count if it held the real length, and forging it changed the length.
    const isCount = span.value === `${honestLength}` && length !== honestLength;
    if (archive.refusedAt || !isCount || !(count < 0 || count > maxNum)) return undefined;
    return phrase("carriesOn", { read: count.toLocaleString("en"), length });
  } catch (error) {
    if (!(error instanceof CppError) || error.code === "unsupported") throw error;
    return phrase("inFile", { problem: excess ?? error.message, file: error.at.file, line: error.at.line });
  } finally {
    engine.watchArrays = undefined;
  }
}

/** Says how the first harmful forgery of a saved value gets through, or gives `undefined` if none does. */
export function findAcceptedForgery(bench: SerializerBench, { value, bits }: Saved, bound: Bound): Phrase | undefined {
  if (shapeAt(bench.codec.shape, bound.array).kind !== "array") throw new ValueError(`${bound.array} is no array.`);
  const { length } = memberAt(bench.read(value), bound.array) as readonly Json[];
  for (const span of bits.spans.slice(0, MAX_FIELDS_FORGED)) {
    for (const forged of forgeriesOf(bits, span, bound.maxNum)) {
      const harm = harmOf(bench, forged, span, bound, length);
      if (harm) return sentences(phrase("forged", { field: span.label || phrase("field") }), harm);
    }
  }
  return undefined;
}
