/**
 * Types at run time.
 * Only two kinds of value carry one: an object, whose class is in slot 0, and a `Typed` pair.
 */
import type { RecordType } from "../check/record_type.ts";
import type { Type } from "../check/types.ts";
import type { Slots, Value } from "../values.ts";

/** A value with its type: what a `void*` points to, or an argument that matched `...`. */
export interface Typed {
  readonly type: Type;
  readonly value: Value;
}

export function classOf(object: Slots): RecordType {
  return object[0] as RecordType;
}
