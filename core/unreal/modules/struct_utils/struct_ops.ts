/** A `UScriptStruct`'s operations on memory. A `void*` here still knows what it points to, and each one checks that. */
import { classOf, type RecordType, type Slots, type Typed, typeName, type Value } from "../../../cpp/mod.ts";
import { findNetSerialize } from "../../reflection/structs.ts";
import { describedBy, type EngineForNatives, type NativeTable } from "../native.ts";

function structAt(engine: EngineForNatives, pointer: Value, record: RecordType): Slots {
  if (pointer === null) throw engine.runtime.fault(`This pointer to a ${record.name} is null.`);
  const { type, value } = pointer as Typed;
  const actual = type.kind === "record" ? classOf(value as Slots) : type;
  if (actual.kind === "record" && actual.derivesFrom(record)) return value as Slots;
  throw engine.runtime.fault(`This points to a ${typeName(actual)}, not a ${record.name}.`);
}

/** Overwrites the members that `source` has. */
function overwrite(target: Slots, source: Slots): void {
  for (let slot = 1; slot < source.length; slot++) target[slot] = source[slot];
}

export const STRUCT_OPS_NATIVES: NativeTable = {
  "FMemory::Malloc": (engine) => ([, size]): Typed => {
    const type = describedBy(engine, (size as Slots)[1]);
    return { type, value: engine.program.creator(type, engine.runtime.site)() };
  },
  "UScriptStruct::InitializeStruct": (engine) => ([self, memory]) => {
    const record = describedBy(engine, self);
    return overwrite(structAt(engine, memory, record), engine.program.creator(record, engine.runtime.site)() as Slots);
  },
  "UScriptStruct::CopyScriptStruct": (engine) => ([self, to, from]) => {
    const record = describedBy(engine, self);
    const copy = engine.program.copier(record)(structAt(engine, from, record)) as Slots;
    return overwrite(structAt(engine, to, record), copy);
  },
  "UScriptStruct::__NetSerialize": (engine) => ([self, archive, map, success, data]) => {
    const record = describedBy(engine, self);
    const value = structAt(engine, data, record);
    return engine.program.callVirtual(findNetSerialize(engine, record), value, archive, map, success);
  },
};
