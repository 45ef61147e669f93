/**
 * The compressed encodings of Unreal's `FRotator`. Each axis has a bit that says whether it is non-zero, and only then
 * 8 or 16 bits of angle.
 */
import type { BitStream } from "./bit_stream.ts";
import type { Axes, Triple } from "./vectors.ts";

const AXES = ["Pitch", "Yaw", "Roll"] as const;
const PRESENCE = ["HasPitch", "HasYaw", "HasRoll"] as const;

export function compressAxis(degrees: number, bitCount: 8 | 16): number {
  return Math.floor(degrees * (1 << bitCount) / 360 + 0.5) & ((1 << bitCount) - 1);
}

/**
 * `SerializeCompressed` (8 bits an axis) and `SerializeCompressedShort` (16). `rotator` becomes what is on the wire, with
 * angles in [0, 360).
 */
export function moveCompressedRotator(stream: BitStream, rotator: Axes, bitCount: 8 | 16): void {
  for (let axis = 0; axis < 3; axis++) {
    const code = compressAxis(rotator[axis], bitCount);
    rotator[axis] = 0;
    if (!stream.flag(code !== 0, PRESENCE[axis])) continue;
    rotator[axis] = stream.bits(code, bitCount) * 360 / (1 << bitCount);
    if (stream.spans) stream.label(AXES[axis], rotator[axis]);
  }
}

/** `moveCompressedRotator`, with the result in a new rotator. */
export function serializeCompressedRotator(stream: BitStream, rotator: Triple, bitCount: 8 | 16): Triple {
  const moved: Axes = [...rotator];
  moveCompressedRotator(stream, moved, bitCount);
  return moved;
}
