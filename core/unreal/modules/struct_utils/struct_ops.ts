/** A `UScriptStruct`'s operations on memory. A `void*` here still knows what it points to, and each one checks that. */
import {
  byteSize,
  classOf,
  fromMemory,
  type RecordType,
  Reference,
  representation,
  type Slots,
  toMemory,
  type Type,
  type Typed,
  typeName,
  type Value,
} from "../../../cpp/mod.ts";
import type { Engine } from "../../engine.ts";
import { findNetSerialize } from "../../structs.ts";
import { describedBy, type NativeTable } from "../native.ts";

function structAt(engine: Engine, pointer: Value, record: RecordType): Slots {
  if (pointer === null) throw engine.runtime.fault(`This pointer to a ${record.name} is null.`);
  const { type, value } = pointer as Typed;
  const actual = type.kind === "record" ? classOf(value as Slots) : type;
  if (actual.kind === "record" && actual.derivesFrom(record)) return value as Slots;
  throw engine.runtime.fault(`This points to a ${typeName(actual)}, not a ${record.name}.`);
}

/** Overwrites the members that `source` has. */
function overwrite(target: Slots, source: Slots): undefined {
  for (let slot = 1; slot < source.length; slot++) target[slot] = source[slot];
}

/** The numbers that make up `byteCount` bytes at a pointer. */
function numbersAt(engine: Engine, pointer: Value, byteCount: number): { type: Type; places: Reference[] } {
  if (pointer === null) throw engine.runtime.fault("The pointer to copy is null.");
  const { type: target, value } = pointer as Typed;
  const type = target.kind === "array" ? target.element : target;
  if (!/^(integer|float|bool)$/.test(representation(type).kind)) {
    throw engine.unsupportedHere(`copying the raw memory of a ${typeName(type)}`);
  }
  const { slots, index, inArray } = target.kind === "array"
    ? new Reference(value as Slots, 0, true)
    : value as Reference;
  const length = Math.ceil(byteCount / byteSize(type)!);
  if (length > (inArray ? slots.length - index : 1)) {
    throw engine.runtime.fault(`This copies ${byteCount} bytes, which is more than the variable holds.`);
  }
  return { type, places: Array.from({ length }, (_, offset) => new Reference(slots, index + offset)) };
}

function copyBytes(engine: Engine, to: Value, from: Value, byteCount: number): void {
  const [source, target] = [numbersAt(engine, from, byteCount), numbersAt(engine, to, byteCount)];
  engine.runtime.charge(byteCount);
  const bytes = source.places.flatMap((place) => {
    const memory = toMemory(place.get(), source.type);
    return Array.from({ length: byteSize(source.type)! }, (_, byte) => memory >> BigInt(8 * byte) & 255n);
  });
  const width = byteSize(target.type)!;
  for (const [index, place] of target.places.entries()) {
    let memory = toMemory(place.get(), target.type);
    for (let byte = 0; byte < width && index * width + byte < byteCount; byte++) {
      memory = memory & ~(255n << BigInt(8 * byte)) | bytes[index * width + byte] << BigInt(8 * byte);
    }
    place.set(fromMemory(memory, target.type));
  }
}

export const STRUCT_OPS_NATIVES: NativeTable = {
  "FMemory::Malloc": (engine) => ([, size]): Typed => {
    const type = describedBy(engine, (size as Slots)[1]);
    return { type, value: engine.program.creator(type, engine.runtime.site)() };
  },
  "FMemory::Memcpy": (engine) => ([, to, from, count]) => {
    if (Number(count) > 0) copyBytes(engine, to, from, Number(count));
    return to;
  },
  "UScriptStruct::InitializeStruct": (engine) => ([self, memory]) => {
    const record = describedBy(engine, self);
    return overwrite(structAt(engine, memory, record), engine.program.creator(record, engine.runtime.site)() as Slots);
  },
  "UScriptStruct::CopyScriptStruct": (engine) => ([self, to, from]) => {
    const record = describedBy(engine, self);
    const copy = engine.program.compiler.lifecycle.copier(record)(structAt(engine, from, record)) as Slots;
    return overwrite(structAt(engine, to, record), copy);
  },
  "UScriptStruct::__NetSerialize": (engine) => ([self, archive, map, success, data]) => {
    const record = describedBy(engine, self);
    const value = structAt(engine, data, record);
    return engine.program.callVirtual(findNetSerialize(engine, record), value, archive, map, success);
  },
};
