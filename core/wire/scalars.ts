/**
 * The encodings of `float`, `double` and `bool` in an `FArchive`, and Unreal's fixed-point compressed float. Each
 * returns what the receiver gets, so a lossy one returns the rounded value.
 */
import type { BitStream } from "./bit_stream.ts";
import { shortestFloat } from "./spans.ts";

const scratch = new DataView(new ArrayBuffer(8));

export function serializeFloat(stream: BitStream, value: number, part = ""): number {
  scratch.setFloat32(0, value, true);
  scratch.setUint32(0, stream.bits(scratch.getUint32(0, true), 32), true);
  const moved = scratch.getFloat32(0, true);
  if (stream.spans) stream.label(part, shortestFloat(moved));
  return moved;
}

export function serializeDouble(stream: BitStream, value: number, part = ""): number {
  scratch.setFloat64(0, value, true);
  scratch.setUint32(0, stream.bits(scratch.getUint32(0, true), 32), true);
  scratch.setUint32(4, stream.bits(scratch.getUint32(4, true), 32), true);
  const moved = scratch.getFloat64(0, true);
  stream.label(part, moved);
  return moved;
}

/** `Ar << bFlag`, which archives have always stored as a 32-bit integer. */
export function serializeBool32(stream: BitStream, value: boolean, part = ""): boolean {
  const moved = stream.bits(value ? 1 : 0, 32);
  if (moved > 1) stream.fail(`a bool was read as ${moved}`);
  stream.label(part, moved !== 0);
  return moved !== 0;
}

/** The result of a lossy encoding: what the receiver gets, and whether the value was within its range. */
export interface Quantized<T> {
  readonly value: T;
  readonly fits: boolean;
}

export interface FixedFloatFormat {
  readonly maxValue: number;
  readonly bitCount: number;
  /** The value is a `float`, so scaling rounds to 32 bits. */
  readonly singlePrecision?: boolean;
}

/** `WriteFixedCompressedFloat` and its reader: a biased fixed-point field, clamped to its width. */
export function serializeFixedFloat(
  stream: BitStream,
  value: number,
  { maxValue, bitCount, singlePrecision }: FixedFloatFormat,
  part = "",
): Quantized<number> {
  const round = singlePrecision ? Math.fround : Number;
  const bias = 2 ** (bitCount - 1);
  const scalesUp = maxValue < bias;
  const scale = scalesUp ? Math.floor((bias - 1) / maxValue) : round((bias - 1) / maxValue);
  const scaled = round(value * scale);
  const biased = (scalesUp ? Math.floor(scaled + 0.5) : Math.trunc(scaled)) + bias;
  const clamped = Math.min(Math.max(biased, 0), 2 * bias - 1);
  const moved = round((stream.bits(clamped, bitCount) - bias) / scale);
  if (stream.spans) stream.label(part, singlePrecision ? shortestFloat(moved) : moved);
  return { value: moved, fits: !stream.saving || clamped === biased };
}
