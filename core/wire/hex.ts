import type { Bits } from "./bit_stream.ts";

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `hex` must be pairs of hex digits and nothing else. */
export function fromHex(hex: string, bitCount: number = hex.length * 4): Bits {
  const bytes = Uint8Array.from({ length: hex.length / 2 }, (_, index) => parseInt(hex.substr(index * 2, 2), 16));
  return { bytes, bitCount };
}
