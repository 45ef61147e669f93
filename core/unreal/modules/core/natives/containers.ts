/**
 * The natives of `__list`, on which `TArray` and the other containers are written. An index is checked as in a
 * development build, and growth counts towards the memory limit.
 */
import { isAggregate, Reference, type Slots, type Type, type Value, VOID } from "../../../../cpp/mod.ts";
import { elementType, type NativeTable } from "../../native.ts";

/** Roughly what one value takes here, for the memory limit. */
function bytesOf(type: Type): number {
  if (type.kind === "array") return type.length * bytesOf(type.element);
  return type.kind === "record" ? type.fields.reduce((sum, { declared }) => sum + bytesOf(declared.type), 8) : 8;
}

/** `value` as if its memory had been zeroed. */
function cleared(type: Type, value: Value): Value {
  if (type.kind === "list") {
    (value as Slots).length = 0;
    return value;
  }
  if (type.kind === "array") {
    (value as Slots).forEach((element, index, all) => all[index] = cleared(type.element, element));
  }
  if (type.kind === "record") {
    const slots = value as Slots;
    for (const { declared, slot } of type.fields) {
      if (!declared.reference) slots[slot] = cleared(declared.type, slots[slot]);
    }
    if (type.name === "FName") slots[1] = "None";
  }
  if (type.kind === "text") return "";
  if (isAggregate(type)) return value;
  return typeof value === "number" ? 0 : typeof value === "bigint" ? 0n : typeof value === "boolean" ? false : null;
}

/**
 * Exchanges what two slots hold. Structs and arrays stay where they are and trade their contents, since a pointer to
 * one is the JavaScript array itself, and must go on naming the same place.
 */
function exchange(type: Type, first: Slots, at: number, second: Slots, other: number): void {
  const [left, right] = [first[at] as Slots, second[other] as Slots];
  if (!isAggregate(type) || !left || !right) {
    first[at] = right;
    second[other] = left;
  } else if (type.kind === "record") {
    for (const { declared, slot } of type.fields) {
      exchange(declared.reference ? VOID : declared.type, left, slot, right, slot);
    }
  } else if (type.kind === "array") {
    for (let index = 0; index < type.length; index++) exchange(type.element, left, index, right, index);
  } else if (left !== right) {
    const items = left.splice(0);
    for (const item of right.splice(0)) left.push(item);
    for (const item of items) right.push(item);
  }
}

/** Puts the elements of `list` in the order of `wanted`, which holds their indexes. */
function permute(type: Type, list: Slots, wanted: number[]): void {
  for (let start = 0; start < list.length; start++) {
    let index = start;
    while (wanted[index] !== start) {
      const source = wanted[index];
      exchange(type, list, index, list, source);
      wanted[index] = index;
      index = source;
    }
    wanted[index] = index;
  }
}

export const CONTAINER_NATIVES: NativeTable = {
  __Length: () => (frame) => (frame[1] as Slots).length,

  __Insert: (engine, entity) => (frame) => {
    const { runtime } = engine;
    const [, list, index, item] = frame as [Value, Slots, number, Value];
    if (index < 0 || index > list.length) {
      throw runtime.fault(`Cannot insert at ${index} in an array of ${list.length}.`);
    }
    engine.watchArrays?.(list.length + 1, true);
    runtime.charge(2 + (list.length - index) / 8);
    if (index === list.length) list.push(item);
    else if (!isAggregate(elementType(entity))) list.splice(index, 0, item);
    else {
      const type = elementType(entity);
      for (let last = list.push(item) - 1; last > index; last--) exchange(type, list, last, list, last - 1);
    }
  },

  __Erase: ({ runtime }, entity) => (frame) => {
    const [, list, index, count] = frame as [Value, Slots, number, number];
    if (index < 0 || count < 0 || index + count > list.length) {
      throw runtime.fault(`Cannot remove ${count} from index ${index} in an array of ${list.length}.`);
    }
    runtime.charge((list.length - index) / 8);
    const type = elementType(entity);
    if (!isAggregate(type) || count === 0) list.splice(index, count);
    else {
      for (let kept = index; kept + count < list.length; kept++) exchange(type, list, kept, list, kept + count);
      list.length -= count;
    }
  },

  __Exchange: ({ runtime }, entity) => (frame) => {
    const [, list, first, second] = frame as [Value, Slots, number, number];
    const stray = [first, second].find((index) => index < 0 || index >= list.length);
    if (stray !== undefined) throw runtime.fault(`Index ${stray} is out of range for an array of ${list.length}.`);
    exchange(elementType(entity), list, first, list, second);
  },

  // Stable, where the engine's Sort leaves the order of equal items open.
  __Sort: ({ program }, entity) => {
    const { type } = entity.parameters[1].declared;
    const [call] = type.kind === "record" ? program.methods(type, "operator()") : [];
    const pass = isAggregate(elementType(entity))
      ? (item: Value): Value => item
      : (item: Value): Value => new Reference([item], 0);
    return (frame) => {
      const isBefore = (first: Value, second: Value): Value =>
        program.call(call, frame[2] as Slots, pass(first), pass(second));
      const list = frame[1] as Slots;
      const items = list.slice();
      const order = [...items.keys()].sort((first, second) =>
        isBefore(items[first], items[second]) ? -1 : isBefore(items[second], items[first]) ? 1 : 0
      );
      if (list.length !== items.length) throw program.runtime.fault("The container changed size while it was sorted.");
      permute(elementType(entity), list, order);
    };
  },

  __Reserve: (engine, entity) => {
    const { runtime } = engine;
    const bytes = bytesOf(elementType(entity));
    return (frame) => {
      if (frame[2] as number < 0) throw runtime.fault(`An array cannot hold ${frame[2]} elements.`);
      engine.watchArrays?.(frame[2] as number, false);
      runtime.requireRoom(frame[2] as number, bytes);
    };
  },

  __Resize: (engine, entity) => {
    const { runtime, program } = engine;
    const type = elementType(entity);
    let create: (() => Value) | undefined;
    return (frame) => {
      const [, list, count] = frame as [Value, Slots, number];
      if (count < 0) throw runtime.fault(`An array cannot hold ${count} elements.`);
      engine.watchArrays?.(count, count === list.length + 1);
      runtime.requireRoom(count, bytesOf(type));
      runtime.allocate(Math.max(count - list.length, 0));
      list.length = Math.min(list.length, count);
      create ??= program.creator(type, runtime.site);
      const shared = isAggregate(type) ? undefined : create();
      while (list.length < count) list.push(shared === undefined ? create() : shared);
    };
  },

  __Zero: (_, entity) => {
    const type = elementType(entity);
    if (isAggregate(type)) {
      return (frame) => {
        cleared(type, frame[1]);
      };
    }
    return (frame) => {
      (frame[1] as Reference).set(cleared(type, (frame[1] as Reference).get()));
    };
  },
};
