/**
 * Unreal's integer encodings: `FArchive::SerializeInt`, `SerializeIntPacked`, and fields of a fixed width. Each sends
 * the lowest bits first, and returns the value that is on the wire.
 */
import type { BitStream } from "./bit_stream.ts";

/**
 * `SerializeInt`: a value from 0 to `max - 1`. Bits go lowest first for as long as the next one could still be set,
 * so the cost depends on the value unless `max` is a power of two. Callers check the range.
 */
export function serializeInt(stream: BitStream, value: number, max: number, part = ""): number {
  // With a power of two, every bit is always sent.
  if (max > 1 && max <= 2 ** 30 && (max & max - 1) === 0) return stream.field(value, 31 - Math.clz32(max), part);
  let moved = 0;
  for (let weight = 1; moved + weight < max; weight *= 2) {
    if (stream.bits((value & weight) === 0 ? 0 : 1, 1) === 1) moved += weight;
  }
  stream.label(part, moved);
  return moved;
}

/** `SerializeIntPacked`: 7 bits a byte, lowest first. Unlike LEB128, the "more follows" marker is the low bit. */
export function serializeIntPacked(stream: BitStream, value: number, part = ""): number {
  let moved = 0;
  let rest = value >>> 0;
  for (let shift = 0; shift < 35; shift += 7) {
    const group = stream.bits((rest << 1) | (rest > 127 ? 1 : 0), 8);
    moved |= (group >>> 1) << shift;
    rest >>>= 7;
    if ((group & 1) === 0) break;
  }
  stream.label(part, moved >>> 0);
  return moved >>> 0;
}

/** `SerializeIntPacked64`: the same packing, with up to ten groups. */
export function serializeIntPacked64(stream: BitStream, value: bigint, part = ""): bigint {
  let moved = 0n;
  let rest = BigInt.asUintN(64, value);
  for (let shift = 0n; shift < 70n; shift += 7n) {
    const group = stream.bits((Number(rest & 127n) << 1) | (rest > 127n ? 1 : 0), 8);
    moved |= BigInt(group >>> 1) << shift;
    rest >>= 7n;
    if ((group & 1) === 0) break;
  }
  moved = BigInt.asUintN(64, moved);
  stream.label(part, moved);
  return moved;
}

/** A two's-complement field of 1 to 32 bits. */
export function serializeSigned(stream: BitStream, value: number, count: number, part = ""): number {
  const moved = (stream.bits(value, count) << (32 - count)) >> (32 - count);
  stream.label(part, moved);
  return moved;
}

/** The low `count` bits (up to 64) of a wide value, unlabelled and unsigned. */
export function wideBits(stream: BitStream, value: bigint, count: number): bigint {
  const low = stream.bits(Number(BigInt.asUintN(32, value)), Math.min(count, 32));
  if (count <= 32) return BigInt(low);
  const high = stream.bits(Number(BigInt.asUintN(32, value >> 32n)), count - 32);
  return (BigInt(high) << 32n) | BigInt(low);
}

export function serializeInt64(stream: BitStream, value: bigint, signed: boolean, part = ""): bigint {
  const unsigned = wideBits(stream, value, 64);
  const moved = signed ? BigInt.asIntN(64, unsigned) : unsigned;
  stream.label(part, moved);
  return moved;
}

/** The number of bits needed for the values 0 to `count - 1`. */
export function ceilLog2(count: number): number {
  return count <= 1 ? 0 : 32 - Math.clz32(count - 1);
}
