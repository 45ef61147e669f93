/**
 * Accessors with which `core/net` reaches the values that commands describe. Unreal uses an offset and an
 * `FScriptArrayHelper` for this. With them, `core/net` holds values and places without knowing their layout.
 */
import { type Field, Reference, type Slots, type Value } from "../../cpp/mod.ts";
import { type ArrayCommand, type CommandSite, valueAt } from "./commands.ts";

/** Where the commands for a member of a class or a struct start from. */
export function siteOfField({ slot, name, bitWidth, declaration }: Field): CommandSite {
  return { path: [slot], label: name, bitWidth, at: declaration.at };
}

/** A new place that holds `value`. A struct or an object is not copied, so writes to its members reach the original. */
export function placeHolding(value: Value): Reference {
  return new Reference([value], 0);
}

/** The live elements of the array that `command` stands for. */
export function elementsAt(command: ArrayCommand, root: Value): Value[] {
  return valueAt(command, root) as Slots;
}

export function elementPlace(elements: Value[], index: number): Reference {
  return new Reference(elements, index);
}

/** Whether `place` is an element that its array no longer has. */
export function isPastEnd({ slots, index }: Reference): boolean {
  return index >= slots.length;
}
