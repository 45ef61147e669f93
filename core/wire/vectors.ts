/**
 * The encodings of `FVector`, `FVector_NetQuantize` and its kin, in their UE5 and UE4 forms. Each returns the vector
 * that the receiver gets, after rounding.
 */
import type { BitStream } from "./bit_stream.ts";
import { serializeInt, wideBits } from "./integers.ts";
import { type Quantized, serializeDouble, serializeFixedFloat, serializeFloat } from "./scalars.ts";

export type Triple = readonly [number, number, number];

export const ZERO_TRIPLE: Triple = [0, 0, 0];
const AXES = ["X", "Y", "Z"] as const;

export function mapTriple(triple: Triple, change: (value: number, axis: number) => number): Triple {
  return [change(triple[0], 0), change(triple[1], 1), change(triple[2], 2)];
}

/** A plain vector: three doubles, or three floats. */
export function serializeVector(stream: BitStream, vector: Triple, singlePrecision = false): Triple {
  const serialize = singlePrecision ? serializeFloat : serializeDouble;
  return mapTriple(vector, (value, axis) => serialize(stream, value, AXES[axis]));
}

/** `FVector_NetQuantizeNormal`. */
export function serializeNormal(stream: BitStream, vector: Triple): Triple {
  return mapTriple(
    vector,
    (value, axis) => serializeFixedFloat(stream, value, { maxValue: 1, bitCount: 16 }, AXES[axis]).value,
  );
}

/** The bits that `value` needs in two's complement. */
function signedWidth(value: number): number {
  if (Math.abs(value) < 2 ** 31) return 33 - Math.clz32(value < 0 ? ~value : value);
  return (value < 0 ? ~BigInt(value) : BigInt(value)).toString(2).length + 1;
}

function signedField(stream: BitStream, value: number, width: number): number {
  if (width <= 32) return (stream.bits(value, width) << (32 - width)) >> (32 - width);
  return Number(BigInt.asIntN(width, wideBits(stream, BigInt(value), width)));
}

interface RoundedVector {
  readonly integers: Triple;
  /** The bits that each integer takes, or 0 if the vector is too large to round. */
  readonly width: number;
  readonly isScaled: boolean;
}

const ROUNDED_ZERO: RoundedVector = { integers: ZERO_TRIPLE, width: 1, isScaled: true };

function roundVector(vector: Triple, scale: number, singlePrecision: boolean): RoundedVector {
  const round = singlePrecision ? Math.fround : Number;
  const [x, y, z] = mapTriple(vector, Math.abs);
  if (round(Math.max(x, y, z) * scale) >= (singlePrecision ? 2 ** 30 : 2 ** 62)) return { ...ROUNDED_ZERO, width: 0 };
  const isScaled = Math.min(x, y, z) < (singlePrecision ? 2 ** 23 : 2 ** 52);
  const integers = mapTriple(vector, (value) => {
    const scaled = isScaled ? round(value * scale) : value;
    return Math.trunc(round(scaled + Math.sign(scaled) * 0.5));
  });
  const width = Math.max(signedWidth(integers[0]), signedWidth(integers[1]), signedWidth(integers[2]));
  return { integers, width, isScaled };
}

/**
 * `FVector_NetQuantize` and its kin in UE5: a width, a flag, then three integers of that width. A vector too large to
 * round goes whole, with width 0. One that is not finite goes as zero.
 */
export function serializeQuantizedVector(
  stream: BitStream,
  vector: Triple,
  scale: number,
  singlePrecision = false,
): Quantized<Triple> {
  const round = singlePrecision ? Math.fround : Number;
  const fits = !stream.saving || vector.every(Number.isFinite);
  const source = fits && stream.saving ? vector : ZERO_TRIPLE;
  const rounded = source === ZERO_TRIPLE ? ROUNDED_ZERO : roundVector(source, scale, singlePrecision);
  const width = stream.field(rounded.width, 6, "Width");
  if (width === 0) return { value: serializeVector(stream, source, !stream.flag(!singlePrecision, "IsDouble")), fits };
  const divisor = stream.flag(rounded.isScaled, "IsScaled") ? scale : 1;
  const value: [number, number, number] = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    value[axis] = round(signedField(stream, rounded.integers[axis], width) / divisor);
    stream.label(AXES[axis], value[axis]);
  }
  return { value, fits };
}

/** The same types before engine network version 23 (UE4): biased fields of at most `maxBits + 1` bits. */
export function serializeLegacyPackedVector(
  stream: BitStream,
  vector: Triple,
  scale: number,
  maxBits: number,
): Quantized<Triple> {
  const integers = mapTriple(vector, (value) => Number.isFinite(value) ? Math.floor(value * scale + 0.5) : 0);
  const largest = Math.min(Math.max(...mapTriple(integers, Math.abs)), 2 ** 31);
  const needed = Math.min(Math.max(32 - Math.clz32(largest), 1), maxBits) - 1;
  const width = serializeInt(stream, needed, maxBits, "Width") + 2;
  const bias = 2 ** (width - 1);
  let fits = vector.every(Number.isFinite);
  const value = mapTriple(integers, (integer, axis) => {
    const biased = Math.min(Math.max(integer + bias, 0), 2 * bias - 1);
    fits &&= biased === integer + bias;
    const moved = (stream.bits(biased, width) - bias) / scale;
    stream.label(AXES[axis], moved);
    return moved;
  });
  return { value, fits: fits || !stream.saving };
}
