/**
 * The format of a changed property, as `FRepLayout::SendProperties` writes it: a handle, and then the value. An array
 * is its length, a handle and a value for each changed member of an element, and then handle 0.
 */
import type { Reference, Value } from "../../cpp/mod.ts";
import {
  type Archive,
  type ArrayCommand,
  type Command,
  elementPlace,
  elementsAt,
  placeOf,
  serializeLength,
  valueAt,
  type ValueCommand,
} from "../../unreal/without_world.ts";
import { type BitStream, serializeIntPacked } from "../../wire/mod.ts";
import type { Shadow } from "./shadow_state.ts";

export function serializeHandle(stream: BitStream, handle: number, part = "Handle"): number {
  const outer = stream.context;
  if (stream.spans) stream.context = { ...outer, role: "header" };
  const moved = serializeIntPacked(stream, handle, part);
  stream.context = outer;
  return moved;
}

/** Writes the value of one of `shadow`'s commands. Of an array, only the elements that changed after comparison `since` go. */
export function writeChanges(archive: Archive, shadow: Shadow, index: number, root: Value, since: number): void {
  const command = shadow.commands[index];
  if (command.kind === "value") command.serialize(archive, valueAt(command, root));
  else writeElements(archive, command, elementsAt(command, root), shadow.elementsOf(index), since);
}

function writeElements(
  archive: Archive,
  command: ArrayCommand,
  elements: Value[],
  shadows: readonly Shadow[],
  since: number,
): void {
  const { stream } = archive;
  serializeLength(stream, command, elements);
  for (const [index, shadow] of shadows.slice(0, elements.length).entries()) {
    for (const [member, { label }] of command.element.entries()) {
      if (shadow.changedAt(member) <= since) continue;
      stream.part(`[${index}]`, () =>
        stream.part(label, () => {
          serializeHandle(stream, index * command.element.length + member + 1);
          writeChanges(archive, shadow, member, elements[index], since);
        }));
    }
  }
  serializeHandle(stream, 0, "End");
}

/** Loads one value into `place`. `key` is the handles that lead to it, and tells the values of one property apart. */
export type LoadValue = (command: ValueCommand, place: Reference, key: string) => void;

/** Reads what `writeChanges` wrote. */
export function readChanges(stream: BitStream, command: Command, root: Reference, key: string, load: LoadValue): void {
  if (command.kind === "value") return load(command, placeOf(command, root), key);
  const elements = elementsAt(command, root.get());
  serializeLength(stream, command, elements);
  for (let handle; (handle = serializeHandle(stream, 0)) !== 0 && !stream.error;) {
    const index = Math.floor((handle - 1) / command.element.length);
    if (!(index < elements.length)) return stream.fail(`handle ${handle} is past the end of an array`);
    readChanges(
      stream,
      command.element[(handle - 1) % command.element.length],
      elementPlace(elements, index),
      `${key}.${handle}`,
      load,
    );
  }
}

/** The place that `readChanges` gave with a key of these handles, or `undefined` if an array has shrunk since. */
export function placeAt(command: Command, root: Reference, handles: readonly number[]): Reference | undefined {
  if (command.kind === "value") return placeOf(command, root);
  const [handle, ...rest] = handles;
  const elements = elementsAt(command, root.get());
  const index = Math.floor((handle - 1) / command.element.length);
  if (index >= elements.length) return undefined;
  return placeAt(command.element[(handle - 1) % command.element.length], elementPlace(elements, index), rest);
}
