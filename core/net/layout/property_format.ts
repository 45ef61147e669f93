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
import { type BitStream, BitWriter, serializeIntPacked } from "../../wire/mod.ts";
import type { Shadow } from "./shadow_state.ts";

export function serializeHandle(stream: BitStream, handle: number, part = "Handle"): number {
  const outer = stream.context;
  if (stream.spans) stream.context = { ...outer, role: "header" };
  const moved = serializeIntPacked(stream, handle, part);
  stream.context = outer;
  return moved;
}

/** A shareable value is serialized once for all connections, unless this packet's fields are being labelled. */
function writeValue(archive: Archive, command: ValueCommand, value: Value, shadow: Shadow): void {
  const writer = archive.stream as BitWriter;
  if (!command.isShareable || writer.spans) {
    command.serialize(archive, value);
    return;
  }
  if (!shadow.bits) {
    const own = new BitWriter(false);
    archive.stream = own;
    command.serialize(archive, value);
    archive.stream = writer;
    shadow.bits = own.finish();
  }
  writer.append(shadow.bits);
}

/** Writes a value after its handle. Of an array, only the elements that changed after comparison `since` go. */
export function writeChanges(archive: Archive, command: Command, root: Value, shadow: Shadow, since: number): void {
  if (command.kind === "value") writeValue(archive, command, valueAt(command, root), shadow);
  else writeElements(archive, command, elementsAt(command, root), shadow, since);
}

function writeElements(
  archive: Archive,
  command: ArrayCommand,
  elements: Value[],
  shadow: Shadow,
  since: number,
): void {
  const { stream } = archive;
  serializeLength(stream, command, elements);
  for (const [index, shadows] of shadow.elements!.slice(0, elements.length).entries()) {
    for (const [member, inner] of command.element.entries()) {
      if (shadows[member].changedAt <= since) continue;
      stream.part(`[${index}]`, () =>
        stream.part(inner.label, () => {
          serializeHandle(stream, index * command.element.length + member + 1);
          writeChanges(archive, inner, elements[index], shadows[member], since);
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
