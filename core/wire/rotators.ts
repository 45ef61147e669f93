/**
 * The compressed encodings of Unreal's `FRotator`. Each axis has a bit that says whether it is non-zero, and only then
 * 8 or 16 bits of angle.
 */
import type { BitStream } from "./bit_stream.ts";
import { mapTriple, type Triple } from "./vectors.ts";

const AXES = ["Pitch", "Yaw", "Roll"] as const;
const PRESENCE = ["HasPitch", "HasYaw", "HasRoll"] as const;

export function compressAxis(degrees: number, bitCount: 8 | 16): number {
  return Math.floor(degrees * (1 << bitCount) / 360 + 0.5) & ((1 << bitCount) - 1);
}

/** `SerializeCompressed` (8 bits an axis) and `SerializeCompressedShort` (16). Angles come back in [0, 360). */
export function serializeCompressedRotator(stream: BitStream, rotator: Triple, bitCount: 8 | 16): Triple {
  return mapTriple(rotator, (degrees, axis) => {
    const code = compressAxis(degrees, bitCount);
    if (!stream.flag(code !== 0, PRESENCE[axis])) return 0;
    const moved = stream.bits(code, bitCount) * 360 / (1 << bitCount);
    stream.label(AXES[axis], moved);
    return moved;
  });
}
