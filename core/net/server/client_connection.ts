/**
 * One client as the server sees it: an entry of Unreal's `UNetDriver::ClientConnections`, with its actor channels. An
 * actor has at most one channel on it, and a channel's index is never used again.
 */
import type { ConnectionView, EngineObject, Relevance, ReplicationFlags, Rpc } from "../../unreal/mod.ts";
import { BitReader } from "../../wire/mod.ts";
import { BunchReader, type ReceivingMachine } from "../machine/bunch_reader.ts";
import type { CopyLimit } from "../machine/copy_limit.ts";
import { PackageMap } from "../machine/package_map.ts";
import type { Connection } from "../transport/connection.ts";
import { type Bunch, CLOSE_REASON } from "../transport/packet_format.ts";
import { ActorChannel, type ChannelMachine, type ChannelOwner } from "./actor_channel.ts";
import type { HeldBack } from "./held_back.ts";
import { ObjectReplicator } from "./object_replicator.ts";
import { Replicators } from "./replicators.ts";
import { SendingFacts } from "./sending_facts.ts";
import type { CallStop } from "../trace/reasons.ts";

/** What one connection knows of one actor. */
export class ActorStatus {
  channel: ActorChannel | undefined;
  isDormant = false;
  /** The policy's last verdict. */
  relevance: Relevance | undefined;
  /** The policy left the actor out for that verdict. One that has only just stopped being relevant is still sent. */
  isPassedOver = false;
  /** For the observer: the last channel, while the client may keep a copy that it fed. */
  closedChannel: ActorChannel | undefined;
  /** The actor has been torn off, so the client's copy is now its own. */
  isTornOff = false;
  /** The actor is due on this connection, and has not yet found room. */
  isStarved = false;
  /** What the client has been sent of a dormant actor. The actor's next channel starts from these. */
  dormantReplicators: Replicators | undefined;

  constructor(readonly actor: EngineObject) {}
}

/** A replay's connection has no controller. */
export class ClientConnection implements ChannelOwner, ConnectionView {
  readonly packageMap: PackageMap;
  /** Until the server has first sent to it, an actor that is starved has only not been tried. */
  hasHadTurn = false;
  /** `RelevantTime`, by the serial number of an actor that has a channel: when it was last found relevant. */
  readonly lastRelevantMs: number[] = [];
  /** `LastUpdateTime`, likewise: when the actor last had its turn, whether or not it had anything to send. */
  readonly lastUpdateMs: number[] = [];
  private readonly bunchReader: BunchReader;
  private readonly channelsByIndex = new Map<number, ActorChannel>();
  /** By the actor's serial number. */
  private readonly statuses: (ActorStatus | undefined)[] = [];
  /** Channels 0 and 1 are the engine's control and voice channels. */
  private lastChannel = 1;

  constructor(
    private readonly server: ChannelMachine & ReceivingMachine & { readonly copyLimit: CopyLimit },
    readonly connection: Connection,
    readonly controller: EngineObject | undefined,
    readonly heldBack: HeldBack,
  ) {
    this.packageMap = new PackageMap(server.guidCache, server.world);
    this.bunchReader = new BunchReader(server, connection, this.packageMap, (actor, rpc) => this.refusalOf(actor, rpc));
  }

  get name(): string {
    return this.connection.peerName;
  }

  get pawn(): EngineObject | undefined {
    return this.controller && this.server.model.pawnOf(this.controller);
  }

  /** Whether some actor that is due has found no room for its first bunch. */
  get awaitsActors(): boolean {
    return this.statuses.some((status) => status?.isStarved && !status.channel);
  }

  /** A class default object, which has no serial number, never has a channel. */
  statusOf(actor: EngineObject): ActorStatus {
    return actor.serial < 0 ? new ActorStatus(actor) : this.statuses[actor.serial] ??= new ActorStatus(actor);
  }

  /** For an actor that has been destroyed, and whose channel is closed. */
  forget({ serial }: EngineObject): void {
    if (serial >= 0) this.statuses[serial] = undefined;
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
    return { isInitial, isOwner, isSimulated, isReplay: !this.controller };
  }

  unacknowledgedBunches(actor: EngineObject): number | undefined {
    return this.statusOf(actor).channel?.unacknowledged;
  }

  openChannel(actor: EngineObject): ActorChannel {
    const status = this.statusOf(actor);
    if (!actor.isPlaced && !status.dormantReplicators) {
      const { copyLimit, guidCache } = this.server;
      copyLimit.add(this.name, guidCache.classDefaults(actor.record).archetype);
    }
    const channel = new ActorChannel(
      ++this.lastChannel,
      actor,
      this.server,
      this,
      status.dormantReplicators ?? new Replicators(actor),
    );
    this.lastRelevantMs[actor.serial] = this.lastUpdateMs[actor.serial] = this.server.clock.nowMs;
    status.channel = channel;
    status.closedChannel = undefined;
    status.dormantReplicators = undefined;
    status.isDormant = false;
    this.channelsByIndex.set(channel.index, channel);
    return channel;
  }

  /** `wasNeverSent` is for a placed actor that has been dormant from the start. */
  flushDormancy(actor: EngineObject, wasNeverSent: boolean): void {
    const { server } = this;
    const status = this.statusOf(actor);
    if (wasNeverSent && !status.channel) {
      status.dormantReplicators = new Replicators(actor);
      for (const object of [actor, ...server.model.replicatedComponents(actor)]) {
        status.dormantReplicators.add(new ObjectReplicator(server.objects.findOrAdd(object), server, this));
      }
    } else if (!status.isDormant) return;
    status.isDormant = false;
    for (const replicator of status.dormantReplicators!.all()) replicator.flushDormancy();
  }

  closeChannel(channel: ActorChannel, reason: number): void {
    const status = this.statusOf(channel.actor);
    const isDormant = reason === CLOSE_REASON.dormancy;
    status.channel = undefined;
    status.closedChannel = isDormant || reason === CLOSE_REASON.destroyed ? undefined : channel;
    status.isStarved = false;
    status.isDormant = isDormant;
    status.isTornOff ||= reason === CLOSE_REASON.tearOff;
    status.dormantReplicators = isDormant ? channel.replicators : undefined;
    this.channelsByIndex.delete(channel.index);
    if (!channel.actor.isPlaced && !isDormant) this.server.copyLimit.remove(this.name, channel.actor);
    channel.close(reason);
  }

  /** Runs the RPCs in a bunch from this client. A bunch for a channel that has closed is ignored. */
  receiveBunch(bunch: Bunch): void {
    const actor = this.channelsByIndex.get(bunch.channel)?.actor;
    if (!actor) return;
    this.bunchReader.readBlocks(new BitReader(bunch.payload), actor, ({ guid }) => {
      const object = guid === undefined ? actor : this.packageMap.resolve(guid);
      return object && this.server.model.actorOf(object) === actor ? { object } : undefined;
    });
  }

  private refusalOf(actor: EngineObject, rpc: Rpc): CallStop | undefined {
    if (rpc.kind !== "Server") return { kind: "callWrongKind" };
    if (this.owns(actor)) return undefined;
    return { kind: "callNotOwnedOnServer", values: { client: this.name, actor: actor.name } };
  }
}
