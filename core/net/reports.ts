import type { Field, Slots } from "../cpp/mod.ts";
import {
  type EngineObject,
  engineObject,
  formatValue,
  isMarkedReplicated,
  type ValueCodec,
  ValueCodecs,
} from "../unreal/mod.ts";
import type { ReplicatedProperty } from "./class_layout.ts";
import { withheldBecause } from "./conditions.ts";
import type { Machine } from "./machine.ts";
import type { ReplicatedActor } from "./replicated_actor.ts";
import type { Server } from "./server.ts";
import type { Delivery, MachineSnapshot, PropertyReport } from "./trace.ts";

function explainDelivery(
  server: Server,
  state: ReplicatedActor,
  property: ReplicatedProperty,
  client: string,
): Pick<Delivery, "status" | "reason"> {
  const { actor } = state;
  const player = server.players.find(({ name }) => name === client);
  const channel = player?.channels.get(actor);
  if (!player) return { status: "no actor", reason: "This client is not connected." };
  if (!server.network.model.replicates(actor)) {
    return { status: "no actor", reason: `${actor.name} does not replicate: bReplicates is false.` };
  }
  if (!channel) {
    return {
      status: "no actor",
      reason: `${actor.name} is not sent here, as ${
        player.irrelevantBecause(actor) ?? "its first update is still to come"
      }.`,
    };
  }
  const registration = state.defaults.registrations.get(property.field);
  if (!registration) return { status: "withheld", reason: "It is not registered in GetLifetimeReplicatedProps." };
  const withheld = withheldBecause(registration.condition, channel.standing);
  if (withheld) {
    const hasLatest = state.usageOf(property, client).sends > 0 && !channel.hasUnsentChanges(property);
    if (!hasLatest) return { status: "withheld", reason: `${registration.condition}: ${withheld}.` };
    return {
      status: "current",
      reason: `It has the latest value, but will get no more. ${registration.condition}: ${withheld}.`,
    };
  }
  if (channel.hasUnsentChanges(property)) {
    return { status: "pending", reason: "It has changed, and waits for the actor's next update." };
  }
  const isUntouched = state.usageOf(property, client).sends === 0;
  return {
    status: "current",
    reason: isUntouched
      ? "It has always had its default value, so nothing was sent."
      : "Its latest value has been sent.",
  };
}

/** The grid of property by client, for the properties that the reader's classes declare. */
export function reportProperties(server: Server, clients: readonly string[]): PropertyReport[] {
  server.network.code.enter(server.world);
  return server.world.actors.flatMap((actor) => {
    const state = server.stateOf(actor);
    state.compare();
    return state.layout.properties.filter(({ field }) => !field.owner.isEngine).map((property): PropertyReport => {
      const registration = state.defaults.registrations.get(property.field);
      const { file, line } = registration?.at ?? property.field.declaration.at;
      const deliveries = clients.map((client) => ({
        client,
        ...state.usageOf(property, client),
        ...explainDelivery(server, state, property, client),
      }));
      return {
        object: actor.name,
        property: property.field.name,
        condition: registration?.condition ?? "not registered",
        file,
        line,
        deliveries,
      };
    });
  });
}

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
      if (!codec) return [];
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
    .map((actor) => ({
      name: actor.name,
      className: actor.record.name,
      role: model.role(actor),
      members: membersOf(actor),
    }));
  return { name: machine.name, netMode: machine.world.netMode, connected, objects };
}
