/**
 * Estimates the memory that one copy of an actor takes. It is counted from slots, and not measured, so it is the same on
 * every computer.
 */
import type { Slots } from "../../cpp/mod.ts";
import { type EngineObject, isObject } from "./objects.ts";

/** For each struct and array, beside 8 for each of its slots. */
const HEADER_BYTES = 48;
/** What the engine and replication keep beside the members of an actor or a component. */
const BOOKKEEPING_BYTES = 1200;

/** The bytes of `object` and its subobjects, without the objects that they point to. */
export function footprintOf(object: EngineObject): number {
  const own = new Set<Slots>([object.slots]);
  let bytes = BOOKKEEPING_BYTES;
  for (const slots of own) {
    bytes += HEADER_BYTES + 8 * slots.length;
    for (const value of slots) if (Array.isArray(value) && !isObject(value)) own.add(value);
  }
  return object.subobjects.reduce((sum, subobject) => sum + footprintOf(subobject), bytes);
}
