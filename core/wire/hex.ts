/**
 * Converts between bytes and the hex text that traces and users give packets in. There are two digits for each byte, in
 * the order of the bytes.
 */
import type { Bits } from "./bit_stream.ts";

const DIGITS = new TextEncoder().encode("0123456789abcdef");
const decoder = new TextDecoder();
let scratch = new Uint8Array(2048);

/**
 * Lower-case hex. It goes through a decoder to get one flat string: joining pieces is slower, and a trace keeps
 * thousands.
 */
export function toHex(bytes: Uint8Array): string {
  if (scratch.length < 2 * bytes.length) scratch = new Uint8Array(2 * bytes.length);
  for (let index = 0; index < bytes.length; index++) {
    scratch[2 * index] = DIGITS[bytes[index] >>> 4];
    scratch[2 * index + 1] = DIGITS[bytes[index] & 15];
  }
  return decoder.decode(scratch.subarray(0, 2 * bytes.length));
}

/** `hex` must be pairs of hex digits and nothing else. */
export function fromHex(hex: string, bitCount: number = hex.length * 4): Bits {
  const bytes = Uint8Array.from({ length: hex.length / 2 }, (_, index) => parseInt(hex.substr(index * 2, 2), 16));
  return { bytes, bitCount };
}
