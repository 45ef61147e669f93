/**
 * Measures what a struct would cost with no `NetSerialize`, for the serializer debugger to compare with. It writes with
 * the simulator's own code, so the figure is what a scenario would send.
 */
import type { RecordType, Value } from "../../cpp/mod.ts";
import {
  Archive,
  commandsFor,
  type Engine,
  isSentMember,
  type ObjectMap,
  siteOfField,
} from "../../unreal/without_world.ts";
import { BitWriter } from "../../wire/mod.ts";
import { serializeHandle, writeChanges } from "./property_format.ts";
import { Shadow } from "./shadow_state.ts";

/**
 * The bits, handles included, that a struct with no serializer would take as a property: for the members that differ
 * from `previous`, or for all of them if there is none.
 */
export function plainStructBits(
  engine: Engine,
  objects: ObjectMap,
  record: RecordType,
  value: Value,
  previous?: Value,
): number {
  const writer = new BitWriter(false);
  const archive = new Archive(engine, writer, objects);
  const commands = record.fields.filter(isSentMember).flatMap((field) =>
    commandsFor(engine, field.declared.type, { ...siteOfField(field), isHypothetical: true })
  );
  const shadow = new Shadow(commands, previous ?? value, previous ? 0 : 1);
  for (const index of commands.keys()) {
    if (previous && !shadow.compare(index, value, 1)) continue;
    serializeHandle(writer, index + 1);
    writeChanges(archive, shadow, index, value, 0);
  }
  return writer.position;
}
