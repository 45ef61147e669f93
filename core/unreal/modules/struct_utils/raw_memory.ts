/** `FMemory`'s functions on bytes. Only numbers have bytes here, so any other memory is refused. */
import {
  byteSize,
  fromMemory,
  Reference,
  representation,
  type Slots,
  toMemory,
  type Type,
  type Typed,
  typeName,
  type Value,
} from "../../../cpp/mod.ts";
import type { EngineForNatives, NativeTable } from "../native.ts";

/** The numbers that make up `byteCount` bytes at a pointer. */
function numbersAt(engine: EngineForNatives, pointer: Value, byteCount: number): { type: Type; places: Reference[] } {
  if (pointer === null) throw engine.runtime.fault("This pointer to memory is null.");
  const { type: target, value } = pointer as Typed;
  const type = target.kind === "array" ? target.element : target;
  if (!/^(integer|float|bool)$/.test(representation(type).kind)) {
    throw engine.unsupportedHere(`using the raw memory of a ${typeName(type)}`);
  }
  const { slots, index, inArray } = target.kind === "array"
    ? new Reference(value as Slots, 0, true)
    : value as Reference;
  const length = Math.ceil(byteCount / byteSize(type)!);
  if (length > (inArray ? slots.length - index : 1)) {
    throw engine.runtime.fault(`This takes ${byteCount} bytes, which is more than the variable holds.`);
  }
  engine.runtime.charge(byteCount);
  return { type, places: Array.from({ length }, (_, offset) => new Reference(slots, index + offset)) };
}

function readBytes(engine: EngineForNatives, pointer: Value, byteCount: number): bigint[] {
  if (byteCount === 0) return [];
  const { type, places } = numbersAt(engine, pointer, byteCount);
  return places.flatMap((place) => {
    const memory = toMemory(place.get(), type);
    return Array.from({ length: byteSize(type)! }, (_, byte) => memory >> BigInt(8 * byte) & 255n);
  }).slice(0, byteCount);
}

/** Returns `pointer`. */
function writeBytes(
  engine: EngineForNatives,
  pointer: Value,
  byteCount: number,
  byteAt: (index: number) => bigint,
): Value {
  if (byteCount === 0) return pointer;
  const { type, places } = numbersAt(engine, pointer, byteCount);
  const width = byteSize(type)!;
  for (const [index, place] of places.entries()) {
    let memory = toMemory(place.get(), type);
    for (let byte = 0; byte < width && index * width + byte < byteCount; byte++) {
      memory = memory & ~(255n << BigInt(8 * byte)) | byteAt(index * width + byte) << BigInt(8 * byte);
    }
    place.set(fromMemory(memory, type));
  }
  return pointer;
}

export const RAW_MEMORY_NATIVES: NativeTable = {
  "FMemory::Memcpy": (engine) => ([, to, from, count]) => {
    const bytes = readBytes(engine, from, Number(count));
    return writeBytes(engine, to, bytes.length, (index) => bytes[index]);
  },
  "FMemory::Memset": (engine) => ([, to, byte, count]) =>
    writeBytes(engine, to, Number(count), () => BigInt(byte as number)),
  "FMemory::Memcmp": (engine) => ([, first, second, count]) => {
    const [left, right] = [first, second].map((pointer) => readBytes(engine, pointer, Number(count)));
    const index = left.findIndex((byte, at) => byte !== right[at]);
    return index < 0 ? 0 : Number(left[index] - right[index]);
  },
};
