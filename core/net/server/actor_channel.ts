/**
 * The server's end of one actor's channel on one connection: Unreal's `UActorChannel`. Its first bunch is reliable and
 * spawns the actor. Each later update is one unreliable bunch, with a block for each object that has changed.
 */
import { type EngineObject, isSameTriple, qualifiedName, type ReplicationFlags, UNIT_SCALE } from "../../unreal/mod.ts";
import { BitWriter, serializeSpawnHeader, type Triple } from "../../wire/mod.ts";

import { actorHeader, type BlockHeader, writeContentBlock } from "../layout/content_blocks.ts";
import type { NetGuidCache } from "../machine/net_guid_cache.ts";
import type { RunLimits } from "../machine/run_limits.ts";
import type { Reason } from "../trace/reasons.ts";
import type { Connection } from "../transport/connection.ts";
import { type Listing, OutgoingBunch } from "../transport/outgoing_bunch.ts";
import type { NetworkObjects } from "./network_objects.ts";
import { type EncodedCall, ObjectReplicator, type Recipient, type SendingMachine } from "./object_replicator.ts";
import { Replicators } from "./replicators.ts";
import type { SendingFacts } from "./sending_facts.ts";
import { awaitsListing, NO_SUBOBJECTS, type Subobject, subobjectsOf } from "./subobjects.ts";
import type { UnsettledUpdates, UpdateBunch, UpdatePool } from "./update_bunch.ts";

/** What an `ActorChannel` needs of the server. */
export interface ChannelMachine extends SendingMachine {
  readonly guidCache: NetGuidCache;
  readonly objects: NetworkObjects;
  readonly updatePool: UpdatePool;
  readonly limits: RunLimits;
}

/** The `ClientConnection` that a channel belongs to, as the channel knows it. */
export interface ChannelOwner extends Recipient {
  readonly connection: Connection;
  readonly controller: EngineObject | undefined;
  /** The writer of the last bunch, to be used again. */
  spareWriter: BitWriter | undefined;
  flagsFrom(facts: SendingFacts, isInitial: boolean): ReplicationFlags;
}

export class ActorChannel extends Replicators implements UnsettledUpdates {
  /** The actor's components and subobjects, as of its last update. */
  subobjects: readonly Subobject[] = NO_SUBOBJECTS;
  oldestUpdate: UpdateBunch | undefined;
  newestUpdate: UpdateBunch | undefined;
  /** The bunch that is being written, and its record. Most looks at an actor find nothing to send, and make neither. */
  private unsent: BitWriter | undefined;
  private unsentUpdate: UpdateBunch | undefined;
  private hasOpened = false;
  private sentLastTime = true;
  /**
   * True while an update that was so large that it went reliably is on its way, as newer values must not overtake it.
   */
  private isWaitingForAck = false;
  /** For the observer: the first bunch, if the connection would not take it. */
  refusedOpening: UpdateBunch | undefined;

  constructor(
    readonly index: number,
    actor: EngineObject,
    private readonly server: ChannelMachine,
    private readonly client: ChannelOwner,
    earlier: Replicators | undefined,
  ) {
    super(actor, earlier);
    client.connection.open(index);
  }

  get facts(): SendingFacts {
    return this.replicatorOf(this.actor).state.facts;
  }

  /** The updates whose fate is not yet known, oldest first. */
  get updates(): UpdateBunch[] {
    const updates: UpdateBunch[] = [];
    for (let update = this.oldestUpdate; update; update = update.newer) updates.push(update);
    return updates;
  }

  get unacknowledged(): number {
    return this.client.connection.channel(this.index).unacknowledged;
  }

  get isPaused(): boolean {
    return this.isWaitingForAck && this.unacknowledged > 0;
  }

  /** `ReadyForDormancy`: the last update had nothing to send, and the client has acknowledged all before it. */
  get isReadyForDormancy(): boolean {
    return !this.sentLastTime && !this.oldestUpdate && this.unacknowledged === 0 &&
      !this.client.heldBack.touches(this.actor.name);
  }

  replicatorOf(object: EngineObject): ObjectReplicator {
    const { server, client } = this;
    return this.get(object) ?? this.add(new ObjectReplicator(server.objects.findOrAdd(object), server, client));
  }

  /** For the observer: why the last update left out a component or a subobject. One that is new has only to wait. */
  refusalOf(object: EngineObject): Reason | undefined {
    if (object === this.actor) return undefined;
    const listed = this.subobjects.find((subobject) => subobject.object === object);
    if (listed) return listed.withheld && { kind: "partWithheld", values: { rule: listed.withheld } };
    return awaitsListing(this.server.model, this.actor, object)
      ? undefined
      : { kind: "notListed", values: { object: object.name } };
  }

  sendRpc(object: EngineObject, { rpc, field, call }: EncodedCall): void {
    const writer = new BitWriter(this.server.recorder.labelling);
    writeContentBlock(writer, qualifiedName(object), true, this.headerFor(object, false), [field]);
    const bunch = this.bunchOf(writer, rpc.isReliable, { contents: [`${qualifiedName(object)}.${rpc.name}()`] });
    bunch.calls = [call];
    this.send(bunch);
  }

  /**
   * Sends one bunch, with a block for each object that has something to send. The first opens the channel. Returns false
   * if the actor must wait for an earlier update.
   */
  replicateActor(): boolean {
    const { actor, server, client } = this;
    this.isWaitingForAck = this.isPaused;
    if (this.isWaitingForAck || this.hasHeldUpdate) return false;
    const own = this.replicatorOf(actor);
    const { facts } = own.state;
    const flags = client.flagsFrom(facts, !own.isKnown);
    if (!this.hasOpened) this.writeSpawnHeader(this.writer);
    this.subobjects = facts.mayHaveSubobjects
      ? subobjectsOf(server.world, actor, flags, client.controller)
      : NO_SUBOBJECTS;
    this.writeObject(own, flags);
    for (const { object, withheld } of this.subobjects) {
      if (!withheld) this.writeObject(this.replicatorOf(object), flags);
    }
    if (this.parts) this.writeDeletions(this.parts);
    this.sentLastTime = this.unsent !== undefined;
    if (this.sentLastTime) this.sendUpdate();
    else this.unsentUpdate?.release();
    this.unsentUpdate = undefined;
    return true;
  }

  /** A channel that never opened opens and closes at once, to tell of an actor that is gone. */
  close(closeReason: number): void {
    if (!this.hasOpened) this.writeSpawnHeader(this.writer);
    const bunch = this.bunchOf(this.takeWriter(), true, { contents: [`close ${this.actor.name}`] });
    bunch.opens = !this.hasOpened;
    bunch.closeReason = closeReason;
    this.send(bunch);
  }

  private get writer(): BitWriter {
    if (this.unsent) return this.unsent;
    const { client, server: { recorder } } = this;
    this.unsent = client.spareWriter?.reopen(recorder.labelling) ?? new BitWriter(recorder.labelling);
    client.spareWriter = undefined;
    return this.unsent;
  }

  private get update(): UpdateBunch {
    return this.unsentUpdate ??= this.server.updatePool.take(this, !this.hasOpened);
  }

  /** While an actor is held back, one update waits and no more are written. */
  private get hasHeldUpdate(): boolean {
    const { heldBack } = this.client;
    return !heldBack.isEmpty && heldBack.has(this.actor.name) && this.newestUpdate?.packets.length === 0;
  }

  private sendUpdate(): void {
    const { update } = this;
    const { opens } = update;
    const bunch = this.bunchOf(this.takeWriter(), opens, update);
    this.hasOpened = true;
    this.server.limits.addUpdate();
    bunch.opens = opens;
    bunch.calls = update.calls;
    bunch.watcher = update;
    if (this.send(bunch)) update.accepted();
    else {
      if (opens) this.refusedOpening = update;
      update.refused();
    }
    this.isWaitingForAck = !opens && bunch.wentReliably;
  }

  private bunchOf(writer: BitWriter, isReliable: boolean, listing: Listing): OutgoingBunch {
    const { index, actor, client: { packageMap } } = this;
    const exports = packageMap.hasExports ? packageMap.withExports(writer.written()) : undefined;
    const bunch = new OutgoingBunch(index, actor.name, isReliable, exports?.payload ?? writer.written(), listing);
    bunch.hasExports = exports !== undefined;
    bunch.onDelivered = exports?.onDelivered;
    return bunch;
  }

  private send(bunch: OutgoingBunch): boolean {
    const { connection, heldBack } = this.client;
    return heldBack.has(bunch.title) ? this.sendLater(bunch) : connection.send(bunch);
  }

  private sendLater(bunch: OutgoingBunch): boolean {
    const { connection, heldBack } = this.client;
    return heldBack.delays(bunch.title, () => {
      if (connection.send(bunch)) return;
      bunch.watcher?.lost();
      bunch.watcher?.settled();
    });
  }

  private takeWriter(): BitWriter {
    const writer = this.client.spareWriter = this.writer;
    this.unsent = undefined;
    return writer;
  }

  private headerFor(object: EngineObject, hasProperties: boolean): BlockHeader {
    const { client: { packageMap }, server: { engine, model } } = this;
    if (object === this.actor) return actorHeader(hasProperties);
    const guid = packageMap.export(object);
    if (!object.isMadeAtRunTime) return { hasProperties, guid };
    const isNested = object.outer !== this.actor && model.actorOf(object) === this.actor;
    const classGuid = packageMap.export(engine.classObjects.of(object.record));
    return {
      hasProperties,
      guid,
      creation: { classGuid, outerGuid: isNested ? packageMap.export(object.outer!) : undefined },
    };
  }

  private writeObject(replicator: ObjectReplicator, flags: ReplicationFlags): void {
    const { isKnown, state } = replicator;
    const { object } = state;
    state.compareOnce();
    if (isKnown && replicator.isIdle(flags)) return;
    const { update } = this;
    const { hasProperties, parts } = replicator.collect(isKnown ? flags : { ...flags, isInitial: true }, update);
    // Even an empty block gives the client a subobject's id, which it needs to call an RPC on it.
    const announces = !isKnown && object !== this.actor;
    replicator.isKnown = true;
    if (parts.length === 0 && !announces) return;
    writeContentBlock(this.writer, state.name, true, this.headerFor(object, hasProperties), parts);
    if (announces) replicator.noteAnnounced(update);
  }

  /** Tells the client of subobjects that are gone. */
  private writeDeletions(parts: Map<EngineObject, ObjectReplicator>): void {
    for (const [object, replicator] of parts) {
      if (!object.isDestroyed && !object.net.isDestroyedOnClients) continue;
      const header = { hasProperties: false, guid: this.client.packageMap.export(object), isDeletion: true };
      parts.delete(object);
      writeContentBlock(this.writer, replicator.state.name, true, header, []);
      this.update.onLoss(() => parts.set(object, replicator));
    }
  }

  private writeSpawnHeader(writer: BitWriter): void {
    const { actor, client: { packageMap }, server: { guidCache, model } } = this;
    const unlessZero = (triple: Triple): Triple | undefined =>
      triple.some((component) => component !== 0) ? triple : undefined;
    const { scale } = model.transform(actor);
    const header = actor.isPlaced ? { actor: packageMap.export(actor) } : {
      actor: packageMap.export(actor),
      archetype: packageMap.export(guidCache.classDefaults(actor.record).archetype),
      level: packageMap.export(guidCache.level),
      location: unlessZero(model.location(actor)),
      rotation: unlessZero(model.rotation(actor)),
      scale: isSameTriple(scale, UNIT_SCALE) ? undefined : scale,
      velocity: unlessZero(model.velocity(actor)),
    };
    writer.within({ name: "Spawn", path: ["Spawn"], role: "header" }, () => serializeSpawnHeader(writer, header));
  }
}
