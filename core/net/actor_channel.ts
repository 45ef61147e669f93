import { type EngineObject, qualifiedName, type Rpc } from "../unreal/mod.ts";
import { type Bits, BitWriter, serializeSpawnHeader, type Triple } from "../wire/mod.ts";
import type { Standing } from "./conditions.ts";
import type { OutgoingBunch } from "./connection.ts";
import { type BlockHeader, writeContentBlock } from "./content_blocks.ts";
import { ObjectReplicator, type ObjectUpdate } from "./object_replicator.ts";
import type { Player } from "./player.ts";
import { type Member, membersOf } from "./subobjects.ts";

type BunchOptions = Omit<OutgoingBunch, "payload" | "channel" | "title" | "hasExports" | "onDelivered">;

/** The server's end of the channel for one actor on one connection. */
export class ActorChannel {
  lastRelevantMs: number;
  lastUpdateMs: number;
  /** As of the last update. */
  members: readonly Member[] = [];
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
    return { ...player.standingTo(actor), isInitial: !this.replicators.get(actor)?.isKnown };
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

  sendRpc(object: EngineObject, rpc: Rpc, field: Bits): void {
    const writer = this.newWriter();
    writeContentBlock(writer, qualifiedName(object), true, this.headerFor(object, false), [field]);
    this.send(writer, { isReliable: rpc.isReliable, contents: [`${qualifiedName(object)}.${rpc.name}()`] });
  }

  /** One bunch with a block for each object that has something to send. The first opens the channel. */
  replicate(): void {
    const { actor, player, standing } = this;
    if ((this.isPaused &&= this.unacknowledged > 0)) return;
    const [writer, opens] = [this.newWriter(), !this.hasOpened];
    if (opens) this.writeSpawnHeader(writer);
    this.members = membersOf(player.server.world, actor, standing, player.controller);
    const objects = [actor, ...this.members.filter(({ withheld }) => !withheld).map(({ object }) => object)];
    const updates = objects.map((object) => this.writeObject(writer, object, standing));
    const undo = [...updates.flatMap((update) => update.undo), ...this.writeDeletions(writer)];
    [this.hasOpened, this.sentLastTime, this.lastUpdateMs] = [true, writer.position > 0, player.network.nowMs];
    if (writer.position === 0) return;

    const contents = updates.flatMap((update, index) =>
      update.contents.map((part) => `${qualifiedName(objects[index])}.${part}`)
    );
    const onLost = (): void => undo.forEach((step) => step());
    const onDropped = (): void =>
      updates.forEach(({ sent }, index) =>
        sent.forEach((property) => this.replicators.get(objects[index])?.dropped.add(property))
      );
    const before = this.unacknowledged;
    const options = {
      opens,
      isReliable: opens,
      contents: opens ? [`open ${actor.name}`, ...contents] : contents,
      onLost,
      onDropped: opens ? undefined : onDropped,
    };
    if (this.send(writer, { ...options, onSettled: () => this.updatesInFlight-- })) this.updatesInFlight++;
    else onLost();
    this.isPaused = !opens && this.unacknowledged > before;
  }

  /** A channel that never opened opens and closes at once, to tell of an actor that is gone. */
  close(closeReason: number): void {
    const writer = this.newWriter();
    if (!this.hasOpened) this.writeSpawnHeader(writer);
    this.send(writer, {
      opens: !this.hasOpened,
      closeReason,
      isReliable: true,
      contents: [`close ${this.actor.name}`],
    });
  }

  private newWriter(): BitWriter {
    return new BitWriter(this.player.network.recorder.labelling);
  }

  private send(writer: BitWriter, options: BunchOptions): boolean {
    const { connection, packageMap } = this.player;
    return connection.send({
      ...options,
      ...packageMap.withExports(writer.finish()),
      channel: this.index,
      title: this.actor.name,
    });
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

  private writeObject(writer: BitWriter, object: EngineObject, standing: Standing): ObjectUpdate {
    const replicator = this.replicatorOf(object);
    replicator.state.compareOnce();
    const update = replicator.collect(replicator.isKnown ? standing : { ...standing, isInitial: true });
    const parts = update.properties ? [update.properties, ...update.fields] : update.fields;
    // Even an empty block gives the client a subobject's id, which it needs to call an RPC on it.
    const announces = !replicator.isKnown && object !== this.actor;
    if (parts.length > 0 || announces) {
      writeContentBlock(
        writer,
        qualifiedName(object),
        true,
        this.headerFor(object, update.properties !== undefined),
        parts,
      );
    }
    if (announces) update.undo.push(() => replicator.isKnown = false);
    replicator.isKnown = true;
    return update;
  }

  /** Tells the client of subobjects that are gone. Returns what to do if that is lost. */
  private writeDeletions(writer: BitWriter): (() => void)[] {
    const gone = [...this.replicators].filter(([object]) => object.isDestroyed || object.net.isDestroyedOnClients);
    return gone.map(([object, replicator]) => {
      this.replicators.delete(object);
      writeContentBlock(writer, qualifiedName(object), true, {
        hasProperties: false,
        guid: this.player.packageMap.export(object),
        isDeletion: true,
      }, []);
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
