/**
 * The encodings of `FVector`, `FVector_NetQuantize` and its kin, in their UE5 and UE4 forms. Each returns the vector
 * that the receiver gets, after rounding.
 */
import type { BitStream } from "./bit_stream.ts";
import { serializeInt, wideBits } from "./integers.ts";
import { type Quantized, serializeDouble, serializeFixedFloat, serializeFloat } from "./scalars.ts";

export type Triple = readonly [number, number, number];
/** A `Triple` that an encoding changes in place. */
export type Axes = [number, number, number];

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

/** Rounds half away from zero. */
function scaledInteger(value: number, scale: number, singlePrecision: boolean): number {
  const scaled = singlePrecision ? Math.fround(value * scale) : value * scale;
  const shifted = scaled + Math.sign(scaled) * 0.5;
  return Math.trunc(singlePrecision ? Math.fround(shifted) : shifted);
}

/**
 * `FVector_NetQuantize` and its kin in UE5: a width, a flag, then three integers of that width. A vector too large to
 * round goes whole, with width 0. One that is not finite goes as zero, and then the result is false. `vector` becomes
 * what is on the wire.
 */
export function moveQuantizedVector(stream: BitStream, vector: Axes, scale: number, singlePrecision = false): boolean {
  const { saving } = stream;
  const fits = !saving || (Number.isFinite(vector[0]) && Number.isFinite(vector[1]) && Number.isFinite(vector[2]));
  if (!fits || !saving) vector[0] = vector[1] = vector[2] = 0;
  let isScaled = true;
  let width = 0;
  if (saving) {
    const x = Math.abs(vector[0]), y = Math.abs(vector[1]), z = Math.abs(vector[2]);
    const largest = Math.max(x, y, z) * scale;
    const canRound = singlePrecision ? Math.fround(largest) < 2 ** 30 : largest < 2 ** 62;
    isScaled = Math.min(x, y, z) < (singlePrecision ? 2 ** 23 : 2 ** 52);
    for (let axis = 0; canRound && axis < 3; axis++) {
      vector[axis] = scaledInteger(vector[axis], isScaled ? scale : 1, singlePrecision);
      width = Math.max(width, signedWidth(vector[axis]));
    }
  }
  width = stream.field(width, 6, "Width");
  if (width === 0) {
    Object.assign(vector, serializeVector(stream, vector, !stream.flag(!singlePrecision, "IsDouble")));
    return fits;
  }
  const divisor = stream.flag(isScaled, "IsScaled") ? scale : 1;
  for (let axis = 0; axis < 3; axis++) {
    const moved = signedField(stream, vector[axis], width) / divisor;
    vector[axis] = singlePrecision ? Math.fround(moved) : moved;
    if (stream.spans) stream.label(AXES[axis], vector[axis]);
  }
  return fits;
}

/** `moveQuantizedVector`, with the result in a new vector. */
export function serializeQuantizedVector(
  stream: BitStream,
  vector: Triple,
  scale: number,
  singlePrecision = false,
): Quantized<Triple> {
  const value: Axes = [...vector];
  return { value, fits: moveQuantizedVector(stream, value, scale, singlePrecision) };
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
