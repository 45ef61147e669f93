import type { ActorModel, ConnectionView, EngineObject } from "../unreal/mod.ts";
import { ActorChannel } from "./actor_channel.ts";
import type { Standing } from "./conditions.ts";
import type { Connection } from "./connection.ts";
import type { Network } from "./network.ts";
import { ObjectReplicator } from "./object_replicator.ts";
import { PackageMap } from "./package_map.ts";
import { CLOSE_REASON } from "./packet_format.ts";
import type { Server } from "./server.ts";

/** The PlayerController at the top of an actor's owner chain, or whatever else is there. A pawn goes by its controller. */
export function topOwner(model: ActorModel, actor: EngineObject): EngineObject {
  const chain = model.ownerChain(actor);
  const pawn = chain.find((link) => model.isA(link, "APawn"));
  return (pawn && model.pointee(pawn, model.slotOf("APawn", "Controller"))) ?? chain.at(-1)!;
}

/** A connection as the server sees it. A replay's has no controller. */
export class Player implements ConnectionView {
  readonly network: Network;
  readonly packageMap: PackageMap;
  readonly channels: Map<EngineObject, ActorChannel> = new Map();
  readonly channelsByIndex: Map<number, ActorChannel> = new Map();
  /** The actors that are asleep on this connection. */
  readonly dormant: Set<EngineObject> = new Set();
  /** The actors that were due, but for which there was no room. */
  starved: Set<EngineObject> = new Set();
  /** What the client holds of actors that it keeps without a channel, as they are or were dormant. */
  readonly kept: Map<EngineObject, Map<EngineObject, ObjectReplicator>> = new Map();
  /** Channels 0 and 1 are the engine's control and voice channels. */
  private lastChannel = 1;

  constructor(readonly server: Server, readonly connection: Connection, readonly controller: EngineObject | undefined) {
    this.network = server.network;
    this.packageMap = new PackageMap(server.directory, server.world);
  }

  get name(): string {
    return this.connection.peerName;
  }

  get pawn(): EngineObject | undefined {
    const { model } = this.network;
    return this.controller && model.pointee(this.controller, model.slotOf("AController", "Pawn"));
  }

  owns(actor: EngineObject): boolean {
    return topOwner(this.network.model, actor) === this.controller;
  }

  /** A connection that does not own an autonomous actor sees it as simulated. */
  standingTo(actor: EngineObject): Standing {
    const isOwner = this.owns(actor);
    const isSimulated = !isOwner || this.network.model.remoteRole(actor) !== "autonomous proxy";
    return { isInitial: false, isOwner, isSimulated, isReplay: !this.controller };
  }

  unacknowledgedBunches(actor: EngineObject): number | undefined {
    return this.channels.get(actor)?.unacknowledged;
  }

  openChannel(actor: EngineObject): ActorChannel {
    const channel = new ActorChannel(++this.lastChannel, actor, this, this.kept.get(actor) ?? new Map());
    this.kept.delete(actor);
    this.dormant.delete(actor);
    this.channels.set(actor, channel);
    this.channelsByIndex.set(channel.index, channel);
    return channel;
  }

  /** `wasNeverSent` is for a placed actor that has been dormant from the start. */
  wake(actor: EngineObject, wasNeverSent: boolean): void {
    if (wasNeverSent && !this.channels.has(actor)) {
      const objects = [
        actor,
        ...this.network.model.components(actor).filter((part) => this.network.model.replicates(part)),
      ];
      this.kept.set(
        actor,
        new Map(objects.map((object) => [object, new ObjectReplicator(this.server.stateOf(object), this)])),
      );
    } else if (!this.dormant.delete(actor)) return;
    for (const replicator of this.kept.get(actor)!.values()) replicator.wake();
  }

  closeChannel(channel: ActorChannel, reason: number): void {
    const { actor, index, replicators } = channel;
    this.channels.delete(actor);
    this.channelsByIndex.delete(index);
    if (reason === CLOSE_REASON.dormancy) {
      this.dormant.add(actor);
      this.kept.set(actor, replicators);
    }
    channel.close(reason);
  }
}
