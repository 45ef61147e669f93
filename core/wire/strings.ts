/**
 * The encoding of an `FString`, as Unreal's `FArchive <<` writes it. A reader checks the length against the bits that
 * are left, so a forged length cannot make it allocate more than the packet holds.
 */
import { BitReader } from "./bit_reader.ts";
import type { BitStream } from "./bit_stream.ts";
import { serializeSigned } from "./integers.ts";

/**
 * `FString`: a count that includes the terminating zero, then the characters. A negative count means UTF-16, which
 * the writer picks only for text that is not all ASCII.
 */
export function serializeString(stream: BitStream, value: string): string {
  const unitCount = value === "" ? 0 : value.length + 1;
  const count = serializeSigned(stream, /[\u0080-\uffff]/.test(value) ? -unitCount : unitCount, 32, "Length");
  if (count === 0) return "";
  const unitBits = count < 0 ? 16 : 8;
  const length = Math.abs(count) - 1;
  if (stream instanceof BitReader && !stream.require((length + 1) * unitBits)) return "";

  let moved = "";
  for (let index = 0; index < length; index++) {
    moved += String.fromCharCode(stream.bits(value.charCodeAt(index), unitBits));
  }
  if (stream.spans) stream.label("Text", JSON.stringify(moved));
  stream.field(0, unitBits, "Terminator");
  return moved;
}
