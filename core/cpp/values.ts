/**
 * How C++ values are held:
 * - `bool` as a boolean, 64-bit integers as a bigint, and other numbers and enums as a number;
 * - a struct as `[its class, ...its fields]`, and an array as an array;
 * - a pointer or reference to either as that same array, and to anything else as a `Reference`;
 * - `void*` as a `Typed` pointer, and a null pointer as `null`.
 */
export type Value = boolean | number | bigint | string | null | undefined | object;

/** A struct, an array, or the frame of a call. */
export type Slots = Value[];

export class Reference {
  /** `inArray` says that the neighbouring slots are the neighbouring memory. */
  constructor(readonly slots: Slots, readonly index: number, readonly inArray: boolean = false) {}

  get(): Value {
    return this.slots[this.index];
  }

  set(value: Value): void {
    this.slots[this.index] = value;
  }
}

/** Takes a frame: the object in slot 0, then the arguments. */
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
