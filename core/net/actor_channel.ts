import { type EngineObject, qualifiedName } from "../unreal/mod.ts";
import { BitWriter, serializeSpawnHeader, type Triple } from "../wire/mod.ts";
import type { Standing } from "./conditions.ts";
import type { OutgoingBunch } from "./connection.ts";
import { type BlockHeader, writeContentBlock } from "./content_blocks.ts";
import { type EncodedCall, ObjectReplicator, type ObjectUpdate } from "./object_replicator.ts";
import type { Player } from "./player.ts";
import { type Member, membersOf } from "./subobjects.ts";

type BunchOptions = Omit<OutgoingBunch, "payload" | "channel" | "title" | "hasExports" | "onDelivered">;

const NO_STEPS: readonly (() => void)[] = [];

/** The server's end of the channel for one actor on one connection. */
export class ActorChannel {
  lastRelevantMs: number;
  lastUpdateMs: number;
  /** As of the last update. */
  members: readonly Member[] = [];
  private unsent: BitWriter | undefined;
  private hasOpened = false;
  private updatesInFlight = 0;
  private sentLastTime = true;
  /** An update that had to go reliably is still on its way. Newer values must not overtake it. */
  private isPaused = false;

  /** `replicators` are those of an earlier channel, if the actor was dormant. */
  constructor(
    readonly index: number,
    readonly actor: EngineObject,
    private readonly player: Player,
    readonly replicators: Map<EngineObject, ObjectReplicator>,
  ) {
    this.lastRelevantMs = this.lastUpdateMs = player.network.nowMs;
    player.connection.channel(index).isOpen = true;
  }

  get standing(): Standing {
    const { actor, player } = this;
    return player.standingTo(actor, !this.replicators.get(actor)?.isKnown);
  }

  get unacknowledged(): number {
    return this.player.connection.channel(this.index).unacknowledged;
  }

  /** The client has acknowledged everything, so the actor may fall asleep. */
  get isSettled(): boolean {
    return !this.sentLastTime && this.updatesInFlight === 0 && this.unacknowledged === 0;
  }

  replicatorOf(object: EngineObject): ObjectReplicator {
    let replicator = this.replicators.get(object);
    if (!replicator) {
      this.replicators.set(object, replicator = new ObjectReplicator(this.player.server.stateOf(object), this.player));
    }
    return replicator;
  }

  sendRpc(object: EngineObject, { rpc, field, call }: EncodedCall): void {
    const writer = new BitWriter(this.player.network.recorder.labelling);
    writeContentBlock(writer, qualifiedName(object), true, this.headerFor(object, false), [field]);
    this.send(
      { isReliable: rpc.isReliable, contents: [`${qualifiedName(object)}.${rpc.name}()`], calls: [call] },
      writer,
    );
  }

  /** One bunch with a block for each object that has something to send. The first opens the channel. */
  replicate(): void {
    const { actor, player, standing } = this;
    this.isPaused &&= this.unacknowledged > 0;
    if (this.isPaused) return;
    const opens = !this.hasOpened;
    if (opens) this.writeSpawnHeader(this.writer);
    this.members = membersOf(player.server.world, actor, standing, player.controller);
    const updates: ObjectUpdate[] = [];
    this.writeObject(actor, standing, updates);
    for (const { object, withheld } of this.members) if (!withheld) this.writeObject(object, standing, updates);
    const deletions = this.replicators.size > 1 ? this.writeDeletions() : NO_STEPS;
    this.hasOpened = true;
    this.sentLastTime = this.unsent !== undefined;
    this.lastUpdateMs = player.network.nowMs;
    if (this.sentLastTime) this.sendUpdates(opens, updates, deletions);
  }

  /** A channel that never opened opens and closes at once, to tell of an actor that is gone. */
  close(closeReason: number): void {
    if (!this.hasOpened) this.writeSpawnHeader(this.writer);
    this.send({ opens: !this.hasOpened, closeReason, isReliable: true, contents: [`close ${this.actor.name}`] });
  }

  /** The bunch being written. Most looks at an actor find nothing to send, so it is made at first use. */
  private get writer(): BitWriter {
    return this.unsent ??= new BitWriter(this.player.network.recorder.labelling);
  }

  private sendUpdates(opens: boolean, updates: readonly ObjectUpdate[], deletions: readonly (() => void)[]): void {
    const contents = opens ? [`open ${this.actor.name}`] : [];
    let calls: number[] | undefined;
    for (const update of updates) {
      contents.push(...update.contents);
      if (update.calls) (calls ??= []).push(...update.calls);
    }
    const onLost = (): void => {
      for (const step of [...updates.flatMap(({ undo }) => undo), ...deletions]) step();
    };
    const onDropped = (): void => {
      for (const { replicator, sent } of opens ? [] : updates) {
        sent.forEach((property) => replicator.noteDropped(property));
      }
    };
    const before = this.unacknowledged;
    const onSettled = (): void => void this.updatesInFlight--;
    if (this.send({ opens, isReliable: opens, contents, calls, onLost, onDropped, onSettled })) this.updatesInFlight++;
    else onLost();
    this.isPaused = !opens && this.unacknowledged > before;
  }

  private send(
    { opens, closeReason, isReliable, contents, calls, onLost, onDropped, onSettled }: BunchOptions,
    writer = this.takeWriter(),
  ): boolean {
    const { connection, packageMap } = this.player;
    const { payload, hasExports, onDelivered } = packageMap.withExports(writer.finish());
    const [channel, title] = [this.index, this.actor.name];
    return connection.send({
      channel,
      title,
      opens,
      closeReason,
      isReliable,
      hasExports,
      payload,
      contents,
      calls,
      onLost,
      onDropped,
      onDelivered,
      onSettled,
    });
  }

  private takeWriter(): BitWriter {
    const { writer } = this;
    this.unsent = undefined;
    return writer;
  }

  private headerFor(object: EngineObject, hasProperties: boolean): BlockHeader {
    const { packageMap, network: { code, model } } = this.player;
    if (object === this.actor) return { hasProperties };
    const guid = packageMap.export(object);
    if (!object.isMadeAtRunTime) return { hasProperties, guid };
    const isNested = object.outer !== this.actor && model.actorOf(object) === this.actor;
    const classGuid = packageMap.export(code.classObjects.of(object.record));
    return {
      hasProperties,
      guid,
      creation: { classGuid, outerGuid: isNested ? packageMap.export(object.outer!) : undefined },
    };
  }

  /** Adds to `updates` if the object has anything to send. */
  private writeObject(object: EngineObject, standing: Standing, updates: ObjectUpdate[]): void {
    const replicator = this.replicatorOf(object);
    const { isKnown, state } = replicator;
    state.compareOnce();
    if (isKnown && replicator.isIdle(standing)) return;
    const update = replicator.collect(isKnown ? standing : { ...standing, isInitial: true });
    const parts = update.properties ? [update.properties, ...update.fields] : update.fields;
    // Even an empty block gives the client a subobject's id, which it needs to call an RPC on it.
    const announces = !isKnown && object !== this.actor;
    replicator.isKnown = true;
    if (parts.length === 0 && !announces) return;
    writeContentBlock(this.writer, state.name, true, this.headerFor(object, update.properties !== undefined), parts);
    if (announces) update.undo.push(() => replicator.isKnown = false);
    updates.push(update);
  }

  /** Tells the client of subobjects that are gone. Returns what to do if that is lost. */
  private writeDeletions(): (() => void)[] {
    const gone = [...this.replicators].filter(([object]) => object.isDestroyed || object.net.isDestroyedOnClients);
    return gone.map(([object, replicator]) => {
      const header = { hasProperties: false, guid: this.player.packageMap.export(object), isDeletion: true };
      this.replicators.delete(object);
      writeContentBlock(this.writer, replicator.state.name, true, header, []);
      return () => this.replicators.set(object, replicator);
    });
  }

  private writeSpawnHeader(writer: BitWriter): void {
    const { actor, player: { packageMap, server, network: { model } } } = this;
    const unlessZero = (triple: Triple): Triple | undefined =>
      triple.some((component) => component !== 0) ? triple : undefined;
    const header = actor.isPlaced ? { actor: packageMap.export(actor) } : {
      actor: packageMap.export(actor),
      archetype: packageMap.export(server.directory.classDefaults(actor.record).archetype),
      level: packageMap.export(server.directory.level),
      location: unlessZero(model.location(actor)),
      rotation: unlessZero(model.triple(actor, model.slots.rotation)),
      velocity: unlessZero(model.triple(actor, model.slots.velocity)),
    };
    writer.within({ name: "Spawn", path: ["Spawn"], role: "header" }, () => serializeSpawnHeader(writer, header));
  }
}
