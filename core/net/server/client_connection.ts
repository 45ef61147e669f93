import type { ActorModel, ConnectionView, EngineObject } from "../../unreal/mod.ts";
import type { ReplicationFlags } from "../layout/conditions.ts";
import type { Network } from "../machine/network.ts";
import { PackageMap } from "../machine/package_map.ts";
import type { Connection } from "../transport/connection.ts";
import { CLOSE_REASON } from "../transport/packet_format.ts";
import { ActorChannel } from "./actor_channel.ts";
import { ObjectReplicator } from "./object_replicator.ts";
import type { Server } from "./server.ts";

/** The PlayerController at the top of an actor's owner chain, or whatever else is there. A pawn goes by its controller. */
export function netOwner(model: ActorModel, actor: EngineObject): EngineObject {
  if (!model.pointee(actor, model.slots.owner) && !model.isA(actor, "APawn")) return actor;
  const chain = model.ownerChain(actor);
  const pawn = chain.find((link) => model.isA(link, "APawn"));
  return (pawn && model.pointee(pawn, model.pawnControllerSlot)) ?? chain[chain.length - 1];
}

/** How one actor stands on one connection. */
export class ActorStatus {
  channel: ActorChannel | undefined;
  isDormant = false;
  /** Why it was not relevant when it was last tested. */
  irrelevance: string | undefined;
  /** The client has taken its copy over. */
  isTornOff = false;
  /** It was due, but there was no room. */
  isStarved = false;
  /** What the client holds of it while it has no channel, as it is or was dormant. */
  dormantReplicators: Map<EngineObject, ObjectReplicator> | undefined;
  /** As of the last time that it was due. */
  priority = 0;
  /** These two count only while it has a channel. */
  lastRelevantMs = 0;
  lastUpdateMs = 0;

  constructor(readonly actor: EngineObject) {}
}

/** A connection as the server sees it. A replay's has no controller. */
export class ClientConnection implements ConnectionView {
  readonly network: Network;
  readonly packageMap: PackageMap;
  readonly channelsByIndex: Map<number, ActorChannel> = new Map();
  /** By the actor's serial number. */
  private readonly statuses: ActorStatus[] = [];
  /** Channels 0 and 1 are the engine's control and voice channels. */
  private lastChannel = 1;

  constructor(readonly server: Server, readonly connection: Connection, readonly controller: EngineObject | undefined) {
    this.network = server.network;
    this.packageMap = new PackageMap(server.guidCache, server.world);
  }

  get name(): string {
    return this.connection.peerName;
  }

  get pawn(): EngineObject | undefined {
    const { model } = this.network;
    return this.controller && model.pointee(this.controller, model.controllerPawnSlot);
  }

  /** Some actor that is due has found no room for its first bunch. */
  get awaitsActors(): boolean {
    return this.statuses.some(({ isStarved, channel }) => isStarved && !channel);
  }

  /** A class default object, which has no serial number, never has a channel. */
  statusOf(actor: EngineObject): ActorStatus {
    return actor.serial < 0 ? new ActorStatus(actor) : this.statuses[actor.serial] ??= new ActorStatus(actor);
  }

  owns(actor: EngineObject): boolean {
    return netOwner(this.network.model, actor) === this.controller;
  }

  /** A connection that does not own an autonomous actor sees it as simulated. */
  flagsFor(actor: EngineObject, isInitial: boolean): ReplicationFlags {
    const isOwner = this.owns(actor);
    const isSimulated = !isOwner || this.network.model.remoteRole(actor) !== "autonomous proxy";
    return { isInitial, isOwner, isSimulated, isReplay: !this.controller };
  }

  unacknowledgedBunches(actor: EngineObject): number | undefined {
    return this.statusOf(actor).channel?.unacknowledged;
  }

  openChannel(actor: EngineObject): ActorChannel {
    const status = this.statusOf(actor);
    const channel = new ActorChannel(++this.lastChannel, actor, this, status.dormantReplicators ?? new Map());
    [status.channel, status.dormantReplicators, status.isDormant] = [channel, undefined, false];
    status.lastRelevantMs = status.lastUpdateMs = this.network.nowMs;
    this.channelsByIndex.set(channel.index, channel);
    return channel;
  }

  /** `wasNeverSent` is for a placed actor that has been dormant from the start. */
  flushDormancy(actor: EngineObject, wasNeverSent: boolean): void {
    const { server, network: { model } } = this;
    const status = this.statusOf(actor);
    if (wasNeverSent && !status.channel) {
      const objects = [actor, ...model.replicatedComponents(actor)];
      status.dormantReplicators = new Map(
        objects.map((object) => [object, new ObjectReplicator(server.stateOf(object), this)]),
      );
    } else if (!status.isDormant) return;
    status.isDormant = false;
    for (const replicator of status.dormantReplicators!.values()) replicator.flushDormancy();
  }

  closeChannel(channel: ActorChannel, reason: number): void {
    const status = this.statusOf(channel.actor);
    const isDormant = reason === CLOSE_REASON.dormancy;
    [status.channel, status.isStarved, status.isDormant] = [undefined, false, isDormant];
    status.isTornOff ||= reason === CLOSE_REASON.tearOff;
    status.dormantReplicators = isDormant ? channel.replicators : undefined;
    this.channelsByIndex.delete(channel.index);
    channel.close(reason);
  }
}
