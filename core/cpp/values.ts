/**
 * How running C++ holds its values: scalars as JavaScript primitives, and structs, arrays and frames as JavaScript
 * arrays. There is no byte-addressed memory, so a pointer is an array, or an array and an index.
 */

/**
 * Any C++ value. Its C++ type decides how it is held:
 * - `bool` as a boolean, 64-bit integers as a bigint, and other numbers and enums as a number;
 * - a struct as `[its class, ...its fields]`, and an array as an array;
 * - a pointer or reference to either as that same array, and to anything else as a `Reference`;
 * - `void*` as a `Typed` pointer, and a null pointer as `null`.
 */
export type Value = boolean | number | bigint | string | null | undefined | object;

/** A struct, an array, or the frame of a call. */
export type Slots = Value[];

/** The address of a scalar: one slot of a struct, an array, a frame or the static variables. */
export class Reference {
  /** `inArray` says that the neighbouring slots are the neighbouring memory. */
  constructor(readonly slots: Slots, readonly index: number, readonly inArray: boolean = false) {}

  get isPastEnd(): boolean {
    return this.index >= this.slots.length;
  }

  get(): Value {
    return this.slots[this.index];
  }

  set(value: Value): void {
    this.slots[this.index] = value;
  }
}

/** A function. Its frame has the object in slot 0, then the arguments, then the locals. */
export type Evaluate<Result = Value> = (frame: Slots) => Result;

/**
 * Every frame is made here, so that the JavaScript engine sees one kind of array. V8 would take one that holds
 * only `undefined` and numbers for an array of doubles, so a function with no object has `null`.
 */
export function newFrame(slotCount: number, self: Value = null): Slots {
  const frame: Slots = new Array(slotCount);
  frame[0] = self;
  return frame;
}
