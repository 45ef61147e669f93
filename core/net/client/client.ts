/**
 * A client's `UNetDriver`, with the receiving end of its actor channels: it spawns and destroys copies of actors, and
 * sends Server RPCs. A spawned copy has its first values, and has run their RepNotifies, before it begins play.
 */
import {
  callPostNetInit,
  type ConnectionView,
  constructReplica,
  type EngineObject,
  qualifiedName,
  type Rpc,
  tearOff,
  UNIT_SCALE,
  vectorValue,
} from "../../unreal/mod.ts";
import { BitReader, BitWriter, isDynamicGuid, serializeSpawnHeader, ZERO_TRIPLE } from "../../wire/mod.ts";
import { type BlockHeader, writeContentBlock } from "../layout/content_blocks.ts";
import { type BlockFinder, BunchReader } from "../machine/bunch_reader.ts";
import { Machine, type MachineSetup } from "../machine/machine.ts";
import { PackageMap } from "../machine/package_map.ts";
import type { RpcCall } from "../machine/rpc_runner.ts";
import { Connection, type Endpoint } from "../transport/connection.ts";
import type { Link } from "../transport/link.ts";
import { OutgoingBunch } from "../transport/outgoing_bunch.ts";
import { type Bunch, CLOSE_REASON, NO_BITS } from "../transport/packet_format.ts";
import { PropertyReceiver } from "./property_receiver.ts";
import type { CallStop } from "../trace/reasons.ts";

const NO_RECEIVERS: readonly PropertyReceiver[] = [];

export class Client extends Machine implements ConnectionView, Endpoint, BlockFinder {
  readonly connection: Connection;
  readonly packageMap: PackageMap;
  private readonly bunchReader: BunchReader;
  private readonly bunchBits = new BitReader(NO_BITS);
  /** The actor of each open channel, by index. A corrupted packet can name any index, so the array may be sparse. */
  private readonly channels: (EngineObject | undefined)[] = [];
  /** Likewise, that actor's own entry of `receivers`, once it has one. */
  private readonly actorReceivers: (PropertyReceiver | undefined)[] = [];
  /** The channel of the bunch that is being read, and the receivers that it has had blocks for. */
  private readingChannel = 0;
  private touched = NO_RECEIVERS;
  private readonly channelsByActor = new Map<EngineObject, number>();
  private readonly receivers = new Map<EngineObject, PropertyReceiver>();
  private controller: EngineObject | undefined;
  /** Set when references may resolve differently, so that they are looked at again before the next tick. */
  private objectsCameOrWent = false;

  constructor(setup: MachineSetup, name: string, outgoing: Link, incoming: Link) {
    super(setup, name, "client");
    this.connection = new Connection(this, "server", outgoing, incoming);
    this.packageMap = new PackageMap(this.guidCache, this.world);
    this.bunchReader = new BunchReader(this, this.connection, this.packageMap, this);
  }

  /** A client that has lost its connection stops ticking, and keeps what it had for the user to look at. */
  protected tick(deltaSeconds: number): void {
    this.connection.receivePackets(deltaSeconds);
    if (this.connection.isClosed) return;
    this.refreshReferences();
    this.game.tick(deltaSeconds);
    this.connection.sendPackets();
  }

  /** Called when the server's game mode refuses the login. */
  turnAway(reason: string): void {
    this.log(
      "error",
      `LogNet: Error: UEngine::BroadcastNetworkFailure: FailureType = PendingConnectionFailure, ErrorString = ${reason}`,
    );
    this.connection.isClosed = true;
  }

  objectDestroyed(): void {
    this.objectsCameOrWent = true;
  }

  owningConnection(actor: EngineObject): ConnectionView | undefined {
    return !this.connection.isClosed && this.model.netOwner(actor) === this.controller ? this : undefined;
  }

  unacknowledgedBunches(actor: EngineObject): number | undefined {
    const index = this.channelsByActor.get(actor);
    return index === undefined ? undefined : this.connection.channel(index).unacknowledged;
  }

  /**
   * Takes in a bunch's paths at once, as a later bunch on another channel may use their ids before this one has its
   * turn.
   */
  previewBunch(bunch: Bunch): void {
    if (bunch.hasExports) this.packageMap.readExports(new BitReader(bunch.payload));
  }

  receiveBunch(connection: Connection, bunch: Bunch): void {
    const reader = this.bunchBits.reopen(bunch.payload);
    if (bunch.hasExports) this.packageMap.readExports(reader);
    if (bunch.opens && !this.openChannel(bunch, reader)) {
      return this.bunchReader.reject(
        "LogNet: Error: UActorChannel::ProcessBunch: SerializeNewActor failed to find/spawn actor.",
      );
    }
    const actor = this.channels[bunch.channel];
    if (!actor) return;
    this.readingChannel = bunch.channel;
    this.touched = NO_RECEIVERS;
    this.bunchReader.readBlocks(reader, actor);
    const { touched } = this;
    if (connection.isClosed) return;
    // A pointer to a subobject comes before the block that creates it.
    for (const receiver of touched) receiver.refreshReferences();
    for (const { object } of touched) if (object !== actor) this.registerIfComponent(object);
    if (bunch.closeReason !== undefined) this.closeChannel(bunch.channel, actor, bunch.closeReason);
    else if (bunch.opens) this.finishSpawning(actor);
  }

  findTarget(actor: EngineObject, header: BlockHeader): PropertyReceiver | undefined {
    const object = this.findObject(actor, header);
    if (!object) return undefined;
    const receiver = object === actor
      ? this.actorReceivers[this.readingChannel] ??= this.receiverOf(actor)
      : this.receiverOf(object);
    if (this.touched.length === 0) this.touched = [receiver];
    else if (!this.touched.includes(receiver)) this.touched = [...this.touched, receiver];
    return receiver;
  }

  refusalOf(_: EngineObject, { kind }: Rpc): CallStop | undefined {
    return kind === "Server" ? { kind: "callOnClient" } : undefined;
  }

  roundTripMeasured(_: Connection, roundTripMs: number): void {
    this.updatePing(this.controller, roundTripMs);
  }

  connectionClosed(_: Connection, byPeer: boolean): void {
    if (byPeer) {
      this.log(
        "error",
        "LogNet: Error: UEngine::BroadcastNetworkFailure: FailureType = ConnectionLost, ErrorString = Your connection to the host has been lost.",
      );
    }
  }

  protected routeRpc(call: RpcCall, actor: EngineObject): void {
    const { model, engine, recorder, rpcs } = this;
    const { object, rpc } = call;
    const drop = (kind: CallStop["kind"]): void =>
      rpcs.drop(call, { kind, values: { client: this.name, actor: actor.name, object: object.name } }, "server");
    if (rpc.kind !== "Server") return rpcs.run(call, `A client called a ${rpc.kind} RPC, so it runs only here.`);
    if (model.role(actor) === "authority") {
      const reason = model.isTornOff(actor)
        ? `${actor.name} was torn off and this client`
        : `This client spawned ${actor.name} and`;
      return rpcs.run(call, `${reason} has authority over it, so it runs here.`);
    }
    if (!this.owningConnection(actor)) {
      const text = `No owning connection for actor ${actor.name}. Function ${rpc.name} will not be processed.`;
      this.log("warning", `LogNet: Warning: UNetDriver::ProcessRemoteFunction: ${text}`, engine.runtime.site);
      return drop(this.connection.isClosed ? "callNotConnected" : "callNotOwned");
    }
    const index = this.channelsByActor.get(actor);
    const guid = object === actor ? undefined : this.guidCache.guidOf(object);
    if (index === undefined) return drop("callNoChannel");
    if (object !== actor && (guid === undefined || !model.replicates(object))) {
      if (!object.isMadeAtRunTime && !model.replicates(object)) {
        const message = `${rpc.name} was dropped, since Epic's documentation says that a component must replicate to ` +
          "use RPCs. Unreal may deliver it all the same for a component that a constructor made. " +
          "SetIsReplicatedByDefault(true) settles it.";
        engine.runtime.warn("simplified", message);
      }
      return drop("callNotReplicated");
    }
    if (!rpc.isReliable && this.connection.isSaturated) return drop("callSaturated");
    const event = rpcs.note(call, "sent", "To the server.", "server");
    const writer = new BitWriter(recorder.labelling);
    const name = qualifiedName(object);
    writeContentBlock(writer, name, false, { hasProperties: false, guid }, [
      rpcs.encode(call, this.packageMap, event),
    ]);
    const bunch = new OutgoingBunch(index, actor.name, rpc.isReliable, writer.finish(), {
      contents: [`${name}.${rpc.name}()`],
    });
    bunch.calls = [event];
    this.connection.send(bunch);
  }

  /** A placed actor that stops being relevant stays as it is, as does any actor that goes dormant. */
  private closeChannel(channel: number, actor: EngineObject, reason: number): void {
    this.channels[channel] = this.actorReceivers[channel] = undefined;
    this.channelsByActor.delete(actor);
    if (reason === CLOSE_REASON.tearOff && !actor.isDestroyed) {
      this.finishSpawning(actor);
      tearOff(this.world, actor);
    } else if (reason === CLOSE_REASON.destroyed || (reason === CLOSE_REASON.relevancy && !actor.isPlaced)) {
      this.world.destroy(actor);
    }
  }

  private receiverOf(object: EngineObject): PropertyReceiver {
    let receiver = this.receivers.get(object);
    if (!receiver) this.receivers.set(object, receiver = new PropertyReceiver(this, object, this.packageMap));
    return receiver;
  }

  private refreshReferences(): void {
    if (!this.objectsCameOrWent) return;
    this.objectsCameOrWent = false;
    for (const [object, receiver] of this.receivers) {
      if (object.isDestroyed) this.receivers.delete(object);
      else receiver.refreshReferences();
    }
  }

  private nameFor(guid: number): string {
    return this.recorder.namesByGuid.get(guid) ?? `Object_${guid}`;
  }

  /** Finds, creates or deletes the object that a block is about. */
  private findObject(actor: EngineObject, { guid, creation, isDeletion }: BlockHeader): EngineObject | undefined {
    const { world, packageMap, engine, model } = this;
    if (guid === undefined) return actor;
    let object = packageMap.resolve(guid);
    if (object && (object.describes || model.isActor(object))) return undefined;
    if (object && isDeletion) {
      world.callVirtual(
        object,
        model.isA(object, "UActorComponent")
          ? engine.method("UActorComponent", "DestroyComponent")
          : engine.method("UObject", "MarkAsGarbage"),
      );
      return undefined;
    }
    const record = creation && packageMap.resolve(creation.classGuid)?.describes;
    if (!object && record && engine.isObjectClass(record) && !record.derivesFrom(engine.record("AActor"))) {
      object = constructReplica(
        world,
        record,
        this.nameFor(guid),
        packageMap.resolve(creation.outerGuid ?? 0) ?? actor,
      );
      actor.addSubobject(object);
      this.guidCache.register(guid, object);
      this.objectsCameOrWent = true;
    }
    return object;
  }

  private registerIfComponent(object: EngineObject): void {
    const { engine, model } = this;
    if (object.isMadeAtRunTime && !object.isDestroyed && model.isA(object, "UActorComponent")) {
      this.world.callVirtual(object, engine.method("UActorComponent", "RegisterComponent"));
    }
  }

  /** Finds or spawns the actor that a new channel is for. */
  private openChannel({ channel, closeReason }: Bunch, reader: BitReader): boolean {
    const { world, model } = this;
    const header = serializeSpawnHeader(reader);
    let actor = this.packageMap.resolve(header.actor);
    const template = actor ?? this.packageMap.resolve(header.archetype ?? 0);
    if (!actor && closeReason !== undefined) return !reader.error;
    if (reader.error || !template || !model.isActor(template) || !(actor || isDynamicGuid(header.actor))) return false;
    if (!actor) {
      actor = world.create(template.record, {
        name: this.nameFor(header.actor),
        location: header.location ?? ZERO_TRIPLE,
        rotation: header.rotation ?? ZERO_TRIPLE,
        scale: header.scale ?? UNIT_SCALE,
        isProxy: true,
      });
      this.guidCache.register(header.actor, actor);
      world.initialize(actor);
      if (header.velocity) {
        world.callVirtual(actor, model.methods.receiveVelocity, vectorValue(world.engine, header.velocity));
      }
    }
    // The channel that the actor had before may not have closed here yet.
    this.channels[this.channelsByActor.get(actor) ?? 0] = undefined;
    this.channels[channel] = actor;
    this.actorReceivers[channel] = undefined;
    this.channelsByActor.set(actor, channel);
    this.objectsCameOrWent = true;
    if (!this.controller && model.isA(actor, "APlayerController")) {
      this.controller = actor;
      model.setRoles(actor, "autonomous proxy", "authority");
      this.game.receiveController(actor);
    }
    return true;
  }

  /** Nothing begins play on a client until the game state has arrived, and says that the server has begun. */
  private finishSpawning(actor: EngineObject): void {
    const { world } = this;
    callPostNetInit(world, actor);
    if (world.hasBegunPlay || !this.game.announcesPlay(actor)) return world.beginPlay(actor);
    this.refreshReferences();
    world.startPlay();
  }
}
