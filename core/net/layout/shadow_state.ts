/**
 * The server's copy of each replicated value, against which it finds changes: the shadow state of Unreal's
 * `FRepLayout::CompareProperties`. In place of changelists, each shadow has the number of the comparison at which it
 * last changed.
 */
import type { Value } from "../../cpp/mod.ts";
import { type Command, elementsAt, valueAt } from "../../unreal/without_world.ts";
import type { Bits } from "../../wire/mod.ts";

/** One command's value at the last comparison, and the number of the comparison at which it last changed. */
export interface Shadow {
  changedAt: number;
  value?: Value;
  /** Cache of the value's bits, for a command that is shareable. A change clears it. */
  bits?: Bits;
  /** For an array, the shadows of each element. */
  elements?: Shadow[][];
}

export function captureShadow(command: Command, root: Value, changedAt: number): Shadow {
  if (command.kind === "value") return { changedAt, value: command.copy(valueAt(command, root)), bits: undefined };
  return {
    changedAt,
    elements: elementsAt(command, root).map((element) =>
      command.element.map((inner) => captureShadow(inner, element, changedAt))
    ),
  };
}

/** Brings `shadow` up to date, and returns whether anything had changed. Elements are matched by index. */
export function compareShadow(command: Command, root: Value, shadow: Shadow, comparison: number): boolean {
  let changed: boolean;
  if (command.kind === "value") {
    const value = valueAt(command, root);
    changed = !command.identical(value, shadow.value);
    if (changed) {
      shadow.value = command.copy(value);
      shadow.bits = undefined;
    }
  } else {
    const live = elementsAt(command, root);
    const elements = shadow.elements!;
    changed = live.length !== elements.length;
    elements.length = Math.min(elements.length, live.length);
    for (const [index, element] of live.entries()) {
      if (index === elements.length) {
        elements.push(command.element.map((inner) => captureShadow(inner, element, comparison)));
        continue;
      }
      for (let at = 0; at < command.element.length; at++) {
        if (compareShadow(command.element[at], element, elements[index][at], comparison)) changed = true;
      }
    }
  }
  if (changed) shadow.changedAt = comparison;
  return changed;
}

/** As `compareShadow`, but it changes nothing. */
export function differsFromShadow(command: Command, root: Value, shadow: Shadow): boolean {
  if (command.kind === "value") return !command.identical(valueAt(command, root), shadow.value);
  const live = elementsAt(command, root);
  const elements = shadow.elements!;
  return live.length !== elements.length ||
    live.some((element, index) =>
      command.element.some((inner, at) => differsFromShadow(inner, element, elements[index][at]))
    );
}
