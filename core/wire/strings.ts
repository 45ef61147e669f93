/**
 * The encoding of an `FString`, as Unreal's `FArchive <<` writes it. A reader checks the length against the bits that
 * are left, so a forged length cannot make it allocate more than the packet holds.
 */
import { BitReader } from "./bit_reader.ts";
import type { BitStream } from "./bit_stream.ts";
import { serializeSigned } from "./integers.ts";

/** Fewer than any browser takes as a call's arguments. */
const UNITS_AT_ONCE = 4096;

function readUnits(stream: BitStream, length: number, unitBits: number): string {
  let text = "";
  while (text.length < length) {
    const units: number[] = new Array(Math.min(length - text.length, UNITS_AT_ONCE));
    for (let index = 0; index < units.length; index++) units[index] = stream.bits(0, unitBits);
    text += String.fromCharCode(...units);
  }
  return text;
}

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

  for (let index = 0; stream.saving && index < length; index++) stream.bits(value.charCodeAt(index), unitBits);
  const moved = stream.saving ? value : readUnits(stream, length, unitBits);
  if (stream.spans) stream.label("Text", JSON.stringify(moved));
  stream.field(0, unitBits, "Terminator");
  return moved;
}
