import type { Field, Slots } from "../cpp/mod.ts";
import {
  type EngineObject,
  engineObject,
  formatValue,
  isMarkedReplicated,
  qualifiedName,
  type ValueCodec,
  ValueCodecs,
} from "../unreal/mod.ts";
import type { Machine } from "./machine.ts";
import { partsOf } from "./property_reports.ts";
import type { MachineSnapshot } from "./trace.ts";

/** Codecs that show an object by its name. */
export function displayCodecs(machine: Machine): ValueCodecs {
  const read = (slots: Slots): string => {
    const { name, isDestroyed } = engineObject(slots);
    return isDestroyed ? `${name} (destroyed)` : name;
  };
  return new ValueCodecs(machine.network.code, { read });
}

export function snapshotOf(machine: Machine, connected: boolean, order: readonly string[]): MachineSnapshot {
  const { code, model } = machine.network;
  const codecs = displayCodecs(machine);
  const byField = new Map<Field, ValueCodec | undefined>();
  const membersOf = (actor: EngineObject): MachineSnapshot["objects"][number]["members"] =>
    actor.record.fields.filter(({ owner }) => !owner.isEngine).flatMap((field) => {
      if (!byField.has(field)) {
        byField.set(field, field.declared.reference ? undefined : codecs.of(field.declared.type, field.bitWidth));
      }
      const codec = byField.get(field);
      if (!codec || (codec.shape.kind === "struct" && codec.shape.members.length === 0)) return [];
      return [{
        name: field.name,
        value: formatValue(codec.shape, codec.read(actor.slots[field.slot])),
        isReplicated: isMarkedReplicated(field),
      }];
    });
  code.enter(machine.world);
  const rank = new Map(order.map((name, index) => [name, index]));
  const objects = machine.world.actors.toSorted((first, second) =>
    (rank.get(first.name) ?? rank.size) - (rank.get(second.name) ?? rank.size)
  )
    .flatMap((actor) =>
      partsOf(model, actor).filter((part) => part === actor || membersOf(part).length > 0).map((part) => ({
        name: qualifiedName(part),
        className: part.record.name,
        role: model.role(actor),
        location: part === actor ? model.location(actor) : undefined,
        members: membersOf(part),
      }))
    );
  return { name: machine.name, netMode: machine.world.netMode, connected, objects };
}
