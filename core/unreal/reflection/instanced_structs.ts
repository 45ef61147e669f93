/**
 * Reads and writes what an `FInstancedStruct` holds. That is the slots of a struct of any type, whose slot 0 names the
 * type.
 */
import type { RecordType, Slots, Value } from "../../cpp/mod.ts";

/** `FInstancedStruct::__Memory`. */
const MEMORY_SLOT = 1;

export function isInstancedStruct(record: RecordType): boolean {
  return record.isEngine && /^[FT]InstancedStruct$/.test(record.plainName);
}

export function instanceIn(holder: Value): Slots | null {
  return (holder as Slots)[MEMORY_SLOT] as Slots | null;
}

/** Returns `holder`. */
export function setInstance(holder: Value, instance: Slots | null): Value {
  (holder as Slots)[MEMORY_SLOT] = instance;
  return holder;
}
