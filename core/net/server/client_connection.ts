/**
 * One client as the server sees it: an entry of Unreal's `UNetDriver::ClientConnections`, with its actor channels. An
 * actor has at most one channel on it, and a channel's index is never used again.
 */
import type { Archive, ConnectionView, EngineObject, ReplicationFlags, Rpc } from "../../unreal/mod.ts";
import { BitReader, type BitWriter } from "../../wire/mod.ts";
import type { BlockHeader } from "../layout/content_blocks.ts";
import { type BlockFinder, type BlockTarget, BunchReader, type ReceivingMachine } from "../machine/bunch_reader.ts";
import type { CopyLimit } from "../machine/copy_limit.ts";
import { PackageMap } from "../machine/package_map.ts";
import type { Connection } from "../transport/connection.ts";
import { type Bunch, CLOSE_REASON } from "../transport/packet_format.ts";
import { ActorChannel, type ChannelMachine, type ChannelOwner } from "./actor_channel.ts";
import { type ActorStatus, ActorStatuses } from "./actor_statuses.ts";
import type { HeldBack } from "./held_back.ts";
import { ObjectReplicator } from "./object_replicator.ts";
import { Replicators } from "./replicators.ts";
import { SendingFacts } from "./sending_facts.ts";
import type { CallStop } from "../trace/reasons.ts";

/** Every combination of flags, by the bits that `flagsFrom` gives it. */
const FLAGS: readonly ReplicationFlags[] = Array.from({ length: 16 }, (_, bits) => ({
  isInitial: (bits & 1) !== 0,
  isOwner: (bits & 2) !== 0,
  isSimulated: (bits & 4) !== 0,
  isReplay: (bits & 8) !== 0,
}));

/** A replay's connection has no controller. */
export class ClientConnection implements ChannelOwner, ConnectionView, BlockFinder {
  readonly packageMap: PackageMap;
  spareArchive: Archive | undefined;
  spareWriter: BitWriter | undefined;
  /** Until the server has first sent to it, an actor that is starved has only not been tried. */
  hasHadTurn = false;
  readonly statuses: ActorStatuses = new ActorStatuses();
  private readonly bunchReader: BunchReader;
  private readonly channelsByIndex = new Map<number, ActorChannel>();
  /** Channels 0 and 1 are the engine's control and voice channels. */
  private lastChannel = 1;

  constructor(
    private readonly server: ChannelMachine & ReceivingMachine & { readonly copyLimit: CopyLimit },
    readonly connection: Connection,
    readonly controller: EngineObject | undefined,
    readonly heldBack: HeldBack,
  ) {
    this.packageMap = new PackageMap(server.guidCache, server.world);
    this.bunchReader = new BunchReader(server, connection, this.packageMap, this);
  }

  get name(): string {
    return this.connection.peerName;
  }

  get pawn(): EngineObject | undefined {
    return this.controller && this.server.model.pawnOf(this.controller);
  }

  /** Whether some actor that is due has found no room for its first bunch. */
  get awaitsActors(): boolean {
    return this.statuses.isStarved.some((isStarved, serial) => isStarved && !this.statuses.channel[serial]);
  }

  statusOf(actor: EngineObject): ActorStatus {
    return this.statuses.of(actor);
  }

  channelOf(actor: EngineObject): ActorChannel | undefined {
    return this.statuses.channel[actor.serial];
  }

  owns(actor: EngineObject): boolean {
    return this.server.model.netOwner(actor) === this.controller;
  }

  flagsFor(actor: EngineObject, isInitial: boolean): ReplicationFlags {
    return this.flagsFrom(new SendingFacts(this.server.model, actor), isInitial);
  }

  /** A connection that does not own an autonomous actor sees it as simulated. */
  flagsFrom({ netOwner, remoteRole }: SendingFacts, isInitial: boolean): ReplicationFlags {
    const isOwner = netOwner === this.controller;
    const isSimulated = !isOwner || remoteRole !== "autonomous proxy";
    return FLAGS[(isInitial ? 1 : 0) | (isOwner ? 2 : 0) | (isSimulated ? 4 : 0) | (this.controller ? 0 : 8)];
  }

  unacknowledgedBunches(actor: EngineObject): number | undefined {
    return this.channelOf(actor)?.unacknowledged;
  }

  /** A class default object has no serial number, so its channel is not kept. */
  openChannel(actor: EngineObject): ActorChannel {
    const { statuses, server } = this;
    const { serial } = actor;
    const earlier = statuses.dormantReplicators.get(actor);
    if (!actor.isPlaced && !earlier) {
      server.copyLimit.add(this.name, server.guidCache.classDefaults(actor.record).archetype);
    }
    const channel = new ActorChannel(++this.lastChannel, actor, server, this, earlier);
    this.channelsByIndex.set(channel.index, channel);
    if (serial < 0) return channel;
    statuses.cover(serial + 1);
    statuses.lastRelevantMs[serial] = statuses.lastUpdateMs[serial] = server.clock.nowMs;
    statuses.channel[serial] = channel;
    statuses.isDormant[serial] = false;
    statuses.closedChannels.delete(actor);
    statuses.dormantReplicators.delete(actor);
    return channel;
  }

  /** `wasNeverSent` is for a placed actor that has been dormant from the start. */
  flushDormancy(actor: EngineObject, wasNeverSent: boolean): void {
    const { server, statuses } = this;
    if (wasNeverSent && !this.channelOf(actor)) {
      const replicators = new Replicators(actor);
      statuses.dormantReplicators.set(actor, replicators);
      for (const object of [actor, ...server.model.replicatedComponents(actor)]) {
        replicators.add(new ObjectReplicator(server.objects.findOrAdd(object), server, this));
      }
    } else if (!statuses.isDormant[actor.serial]) return;
    statuses.cover(actor.serial + 1);
    statuses.isDormant[actor.serial] = false;
    for (const replicator of statuses.dormantReplicators.get(actor)!.all()) replicator.flushDormancy();
  }

  closeChannel(channel: ActorChannel, reason: number): void {
    const { statuses } = this;
    const { actor } = channel;
    const isDormant = reason === CLOSE_REASON.dormancy;
    statuses.channel[actor.serial] = undefined;
    statuses.isStarved[actor.serial] = false;
    statuses.isDormant[actor.serial] = isDormant;
    if (isDormant) statuses.dormantReplicators.set(actor, channel);
    else if (reason !== CLOSE_REASON.destroyed) statuses.closedChannels.set(actor, channel);
    if (reason === CLOSE_REASON.tearOff) statuses.tornOff.add(actor);
    this.channelsByIndex.delete(channel.index);
    if (!actor.isPlaced && !isDormant) this.server.copyLimit.remove(this.name, actor);
    channel.close(reason);
  }

  /** Runs the RPCs in a bunch from this client. A bunch for a channel that has closed is ignored. */
  receiveBunch(bunch: Bunch): void {
    const actor = this.channelsByIndex.get(bunch.channel)?.actor;
    if (!actor) return;
    this.bunchReader.readBlocks(new BitReader(bunch.payload), actor);
  }

  findTarget(actor: EngineObject, { guid }: BlockHeader): BlockTarget | undefined {
    const object = guid === undefined ? actor : this.packageMap.resolve(guid);
    return object && this.server.model.actorOf(object) === actor ? { object } : undefined;
  }

  refusalOf(actor: EngineObject, rpc: Rpc): CallStop | undefined {
    if (rpc.kind !== "Server") return { kind: "callWrongKind" };
    if (this.owns(actor)) return undefined;
    return { kind: "callNotOwnedOnServer", values: { client: this.name, actor: actor.name } };
  }
}
