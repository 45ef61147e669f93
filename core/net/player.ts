import type { EngineObject } from "../unreal/mod.ts";
import { ActorChannel } from "./actor_channel.ts";
import type { Connection } from "./connection.ts";
import type { Network } from "./network.ts";
import type { ObjectDirectory } from "./object_directory.ts";
import type { PackageMap } from "./package_map.ts";
import type { ReplicatedActor } from "./replicated_actor.ts";

/** The PlayerController at the top of an actor's owner chain, or whatever else is there. A pawn goes by its controller. */
export function topOwner(network: Network, actor: EngineObject): EngineObject {
  const { code, model } = network;
  const chain = model.ownerChain(actor);
  const pawn = chain.find(({ record }) => record.derivesFrom(code.record("APawn")));
  return (pawn && model.pointee(pawn, code.slot("APawn", "Controller"))) ?? chain.at(-1)!;
}

/** A client as the server sees it. */
export class Player {
  readonly channels: Map<EngineObject, ActorChannel> = new Map();
  readonly channelsByIndex: Map<number, ActorChannel> = new Map();
  /** Channels 0 and 1 are the engine's control and voice channels. */
  private lastChannel = 1;

  constructor(
    readonly network: Network,
    readonly directory: ObjectDirectory,
    readonly connection: Connection,
    readonly packageMap: PackageMap,
    readonly controller: EngineObject,
  ) {}

  get name(): string {
    return this.connection.peerName;
  }

  owns(actor: EngineObject): boolean {
    return topOwner(this.network, actor) === this.controller;
  }

  /** Why the actor is not relevant to this player, or `undefined` if it is. The first rule that applies decides. */
  irrelevantBecause(actor: EngineObject, depth = 0): string | undefined {
    const { model, code } = this.network;
    const { slots } = model;
    const pawn = model.pointee(this.controller, code.slot("AController", "Pawn"));
    const chain = model.ownerChain(actor);
    const isTheirs = chain.includes(this.controller) ||
      (pawn && (chain.includes(pawn) || model.pointee(actor, slots.instigator) === pawn));
    if (actor.slots[slots.alwaysRelevant] || isTheirs) return undefined;
    if (actor.slots[slots.usesOwnerRelevancy] && chain[1] && depth < 64) {
      return this.irrelevantBecause(chain[1], depth + 1);
    }
    if (actor.slots[slots.onlyRelevantToOwner]) return "it is relevant only to its owner";
    const [here, viewpoint] = [model.location(actor), model.location(pawn ?? this.controller)];
    const distanceSquared = here.reduce((sum, component, axis) => sum + (component - viewpoint[axis]) ** 2, 0);
    return distanceSquared < (actor.slots[slots.cullDistanceSquared] as number)
      ? undefined
      : "it is beyond its cull distance";
  }

  openChannel(state: ReplicatedActor): ActorChannel {
    const channel = new ActorChannel(++this.lastChannel, state, this);
    this.channels.set(state.actor, channel);
    this.channelsByIndex.set(channel.index, channel);
    return channel;
  }

  closeChannel(channel: ActorChannel, reason: number): void {
    this.channels.delete(channel.state.actor);
    this.channelsByIndex.delete(channel.index);
    channel.close(reason);
  }
}
