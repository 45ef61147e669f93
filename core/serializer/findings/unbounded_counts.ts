/**
 * The finding `unbounded-count`: a count from the wire sizes an array with no check, which Unreal's
 * `SafeNetSerializeTArray` helpers exist to prevent. It is found by forging the count and loading. The load is stopped
 * as the array is sized, so the memory is never taken.
 */
import { CppError, type Diagnostic, diagnostic, type Location } from "../../cpp/mod.ts";
import type { ValueShape } from "../../unreal/without_world.ts";
import { type Bits, type BitWriter, type LabelledBits, serializeIntPacked, type Span } from "../../wire/mod.ts";
import { replaceField, writeWide } from "../bench/forged_fields.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";

const HOSTILE_COUNT = 1_000_000_000;
/** A count of fewer bits than this cannot ask for enough elements to do harm. */
const NARROWEST_COUNT = 16;
/** An array that is still growing at this size, long after the bits ran out, is taken to have no bound. */
const RUNAWAY_LENGTH = 20_000;
const MAX_FIELDS_TRIED = 64;

function holdsArray(shape: ValueShape): boolean {
  if (shape.kind === "struct") return shape.members.some((member) => holdsArray(member.shape));
  if (shape.kind === "array") return shape.length === undefined || holdsArray(shape.element);
  return shape.kind === "optional" && holdsArray(shape.inner);
}

/** `bits` with one field replaced by a huge number and then by -1, in each encoding that the field might have. */
function* forgeries(bits: Bits, span: Span): Generator<{ bits: Bits; count: number }> {
  const forge = (count: number, write: (writer: BitWriter) => void): { bits: Bits; count: number } => ({
    bits: replaceField(bits, span, write).finish(),
    count,
  });
  const count = Math.min(2 ** (span.length - 1) - 1, HOSTILE_COUNT);
  if (span.length >= NARROWEST_COUNT && span.length <= 64) {
    yield forge(count, (writer) => writeWide(writer, count, span.length));
  }
  if (span.length % 8 === 0 && span.length <= 40) {
    yield forge(HOSTILE_COUNT, (writer) => serializeIntPacked(writer, HOSTILE_COUNT));
  }
  if ([8, 16, 32, 64].includes(span.length)) {
    yield forge(-1, (writer) => {
      for (let done = 0; done < span.length; done += 8) writer.bits(0xff, 8);
    });
  }
  if (span.length % 8 === 0 && span.length <= 40) yield forge(-1, (writer) => serializeIntPacked(writer, 2 ** 32 - 1));
}

/** Where loading `bits` gives an array a negative size, if it does. */
function findNegativeSize(bench: SerializerBench, bits: Bits): Location | undefined {
  const { engine } = bench;
  // A field that is unsigned makes a huge count of the same bits, and that is not waited for.
  engine.watchArrays = (size) => {
    if (size >= RUNAWAY_LENGTH) throw new CppError("limit", "A forged count sized an array.", engine.runtime.site);
  };
  const found = bench.probe(() => {
    try {
      return void bench.load(bits, undefined, false);
    } catch (error) {
      if (error instanceof CppError && error.message.startsWith("An array cannot hold -")) return error.at;
      throw error;
    }
  });
  engine.watchArrays = undefined;
  return found;
}

/** Where loading `bits` sizes an array by `count`, if it does. */
function findAllocation(bench: SerializerBench, bits: Bits, count: number): Location | undefined {
  const { engine } = bench;
  let found: Location | undefined;
  engine.watchArrays = (size, isAppending) => {
    if (isAppending ? size < RUNAWAY_LENGTH + bits.bitCount : size < count || size > 2 * count) return;
    found = engine.runtime.site;
    throw new CppError("limit", "A forged count sized an array.", found);
  };
  bench.probe(() => bench.load(bits, undefined, false));
  engine.watchArrays = undefined;
  return found;
}

function isStringLength(label: string, { spans }: LabelledBits): boolean {
  return label.endsWith(".Length") && spans.some((span) => span.label === label.replace(/Length$/, "Text"));
}

/** Forges each number on the wire in turn, and sees whether the receiver sizes an array by it. */
export function findUnboundedCounts(bench: SerializerBench, bits: LabelledBits): Diagnostic[] {
  if (!holdsArray(bench.codec.shape)) return [];
  // Of the fields that one line writes in a loop, only the first is forged.
  const sites = new Map(
    bits.spans.toReversed().map((span) => [`${span.file}:${span.line}:${span.label.replace(/\d+/g, "")}`, span]),
  );
  // The engine bounds a string's length. Forging one only shifts the fields after it, which would get the blame.
  const numbers = [...sites.values()].filter(({ label, value }) => /^\d+$/.test(value) && !isStringLength(label, bits))
    .sort((first, second) => first.start - second.start);
  const found = new Map<number, Diagnostic>();
  for (const span of numbers.slice(0, MAX_FIELDS_TRIED)) {
    for (const { bits: forged, count } of forgeries(bits, span)) {
      const at = count < 0 ? findNegativeSize(bench, forged) : findAllocation(bench, forged, count);
      if (!at || found.has(at.line)) continue;
      const message = count < 0
        ? `${span.label} is read from the wire and sizes an array, and nothing checks that it is not negative. A forged ` +
          "packet that says -1 crashes the receiver. Refuse a count below 0 too, with Ar.SetError()."
        : `${span.label} is read from the wire and sizes an array with no check. A forged packet that says ` +
          `${count.toLocaleString("en")} makes the receiver try for that many elements. ` +
          "Refuse a count above your maximum with Ar.SetError(), or use SafeNetSerializeTArray_Default<Max>.";
      found.set(at.line, diagnostic("warning", "unbounded-count", message, at));
    }
  }
  return [...found.values()];
}
