/**
 * The encoding of an `FName`, as in Unreal's `UPackageMap::SerializeName`. A numeric suffix travels apart from the
 * text, as the suffix plus one, so that 0 can mean none.
 */
import type { BitStream } from "./bit_stream.ts";
import { BUILT_IN_NAMES, builtInNameIndex } from "./built_in_names.ts";
import { serializeIntPacked, serializeSigned } from "./integers.ts";
import { serializeString } from "./strings.ts";

/** `Socket_2` is stored as `Socket` and 3. No suffix, or one with a leading zero, is 0. */
export function splitNameNumber(name: string): readonly [text: string, number: number] {
  const match = /^(.+)_(0|[1-9]\d{0,9})$/s.exec(name);
  return match && Number(match[2]) < 2 ** 31 - 1 ? [match[1], Number(match[2]) + 1] : [name, 0];
}

/** `FName`: the index of a built-in name, or its text and number. */
export function serializeName(stream: BitStream, value: string): string {
  const index = builtInNameIndex(value);
  if (stream.flag(index !== undefined, "IsBuiltIn")) {
    const movedIndex = serializeIntPacked(stream, index ?? 0, "Index");
    const name = BUILT_IN_NAMES.get(movedIndex);
    if (name === undefined) stream.fail(`${movedIndex} is not the index of a built-in name that RepLab knows`);
    return name ?? "None";
  }
  const [text, number] = splitNameNumber(value);
  const movedText = serializeString(stream, text);
  const movedNumber = serializeSigned(stream, number, 32, "Number");
  if (movedText === "") return "None";
  return movedNumber === 0 ? movedText : `${movedText}_${movedNumber - 1}`;
}
