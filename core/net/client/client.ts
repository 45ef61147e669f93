import type { Value } from "../../cpp/mod.ts";
import {
  type ConnectionView,
  type EngineObject,
  qualifiedName,
  type Rpc,
  UNIT_SCALE,
  vectorValue,
} from "../../unreal/mod.ts";
import { BitReader, BitWriter, isDynamicGuid, serializeSpawnHeader, ZERO_TRIPLE } from "../../wire/mod.ts";
import { type BlockHeader, writeContentBlock } from "../layout/content_blocks.ts";
import { Machine } from "../machine/machine.ts";
import type { Network } from "../machine/network.ts";
import { PackageMap } from "../machine/package_map.ts";
import { netOwner } from "../server/client_connection.ts";
import { Connection } from "../transport/connection.ts";
import type { Link } from "../transport/link.ts";
import { type Bunch, CLOSE_REASON } from "../transport/packet_format.ts";
import { PropertyReceiver } from "./property_receiver.ts";

export class Client extends Machine implements ConnectionView {
  readonly connection: Connection;
  private readonly packageMap: PackageMap;
  private readonly actorsByChannel = new Map<number, EngineObject>();
  private readonly channelsByActor = new Map<EngineObject, number>();
  private readonly receivers = new Map<EngineObject, PropertyReceiver>();
  private controller: EngineObject | undefined;
  private objectsCameOrWent = false;

  constructor(network: Network, name: string, outgoing: Link, incoming: Link) {
    super(network, name, "client");
    this.connection = new Connection(network, this, "server", outgoing, incoming);
    this.packageMap = new PackageMap(this.guidCache, this.world);
  }

  /** A client that has lost its connection keeps what it had, for the reader to look at. */
  tick(deltaSeconds: number): void {
    this.connection.receivePackets(deltaSeconds);
    if (this.connection.isClosed) return;
    this.refreshReferences();
    this.game.tick(deltaSeconds);
    this.connection.sendPackets();
  }

  /** The server's game mode would not have this player. */
  turnAway(reason: string): void {
    this.log(
      "error",
      `LogNet: Error: UEngine::BroadcastNetworkFailure: FailureType = PendingConnectionFailure, ErrorString = ${reason}`,
    );
    this.connection.isClosed = true;
  }

  forceNetUpdate(): void {}

  objectDestroyed(): void {
    this.objectsCameOrWent = true;
  }

  owningConnection(actor: EngineObject): ConnectionView | undefined {
    return !this.connection.isClosed && netOwner(this.network.model, actor) === this.controller ? this : undefined;
  }

  unacknowledgedBunches(actor: EngineObject): number | undefined {
    const index = this.channelsByActor.get(actor);
    return index === undefined ? undefined : this.connection.channel(index).unacknowledged;
  }

  previewBunch(_: Connection, bunch: Bunch): void {
    if (bunch.hasExports) this.packageMap.readExports(new BitReader(bunch.payload));
  }

  receiveBunch(connection: Connection, bunch: Bunch): void {
    const reader = new BitReader(bunch.payload);
    if (bunch.hasExports) this.packageMap.readExports(reader);
    if (bunch.opens && !this.openChannel(bunch, reader)) {
      return this.rejectBunch(
        connection,
        "LogNet: Error: UActorChannel::ProcessBunch: SerializeNewActor failed to find/spawn actor.",
      );
    }
    const actor = this.actorsByChannel.get(bunch.channel);
    if (!actor) return;
    const touched: PropertyReceiver[] = [];
    this.receiveBlocks(connection, this.packageMap, reader, actor, (header) => {
      const object = this.findObject(actor, header);
      if (!object) return undefined;
      const receiver = this.receiverOf(object);
      if (!touched.includes(receiver)) touched.push(receiver);
      return { object, receiver };
    });
    if (connection.isClosed) return;
    // A pointer to a subobject comes before the block that creates it.
    for (const receiver of touched) receiver.refreshReferences();
    for (const { object } of touched) this.registerIfComponent(object);
    if (bunch.closeReason === undefined) return bunch.opens ? this.finishSpawning(actor) : undefined;
    this.actorsByChannel.delete(bunch.channel);
    this.channelsByActor.delete(actor);
    if (bunch.closeReason === CLOSE_REASON.tearOff) return this.tearOff(actor);
    // A placed actor that stops being relevant stays, frozen.
    if (
      bunch.closeReason === CLOSE_REASON.destroyed || (bunch.closeReason === CLOSE_REASON.relevancy && !actor.isPlaced)
    ) this.world.destroy(actor);
  }

  connectionClosed(_: Connection, byPeer: boolean): void {
    if (byPeer) {
      this.log(
        "error",
        "LogNet: Error: UEngine::BroadcastNetworkFailure: FailureType = ConnectionLost, ErrorString = Your connection to the host has been lost.",
      );
    }
  }

  protected refusalOf(_: Connection, __: EngineObject, rpc: Rpc): string | undefined {
    return rpc.kind === "Server" ? "A client does not run Server RPCs." : undefined;
  }

  protected routeRpc(object: EngineObject, actor: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const { model, engine, recorder } = this.network;
    const drop = (reason: string): void => void this.noteRpc(object, rpc, "dropped", `${reason}.`, "server");
    if (rpc.kind !== "Server") {
      return this.runRpc(object, rpc, values, `A client called a ${rpc.kind} RPC, so it runs only here.`);
    }
    if (model.role(actor) === "authority") {
      const reason = actor.slots[model.slots.tornOff]
        ? `${actor.name} was torn off and this client`
        : `This client spawned ${actor.name} and`;
      return this.runRpc(object, rpc, values, `${reason} has authority over it, so it runs here.`);
    }
    if (!this.owningConnection(actor)) {
      const text = `No owning connection for actor ${actor.name}. Function ${rpc.name} will not be processed.`;
      this.log("warning", `LogNet: Warning: UNetDriver::ProcessRemoteFunction: ${text}`, engine.runtime.site);
      return drop(`${this.name} ${this.connection.isClosed ? "is not connected" : `does not own ${actor.name}`}`);
    }
    const [index, guid] = [
      this.channelsByActor.get(actor),
      object === actor ? undefined : this.guidCache.guidOf(object),
    ];
    if (index === undefined) return drop(`${actor.name} has no open channel: it is dormant, or no longer relevant`);
    if (object !== actor && (guid === undefined || !model.replicates(object))) {
      return drop(`${object.name} is not replicated to this client`);
    }
    if (!rpc.isReliable && this.connection.isSaturated) return drop("The connection is saturated");
    const call = this.noteRpc(object, rpc, "sent", "To the server.", "server");
    const [writer, name] = [new BitWriter(recorder.labelling), qualifiedName(object)];
    writeContentBlock(writer, name, false, { hasProperties: false, guid }, [
      this.encodeRpc(this.packageMap, "server", object, rpc, values),
    ]);
    this.connection.send({
      channel: index,
      isReliable: rpc.isReliable,
      payload: writer.finish(),
      title: actor.name,
      calls: [call],
      contents: [`${name}.${rpc.name}()`],
    });
  }

  /** The actor is now this client's own. */
  private tearOff(actor: EngineObject): void {
    const { world, network: { model } } = this;
    if (actor.isDestroyed) return;
    this.finishSpawning(actor);
    model.setRoles(actor, "authority", "none");
    [actor.slots[model.slots.tornOff], actor.slots[model.slots.replicates]] = [true, false];
    world.callVirtual(actor, model.methods.tornOff);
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
    return this.network.recorder.namesByGuid.get(guid) ?? `Object_${guid}`;
  }

  /** Finds, creates or deletes the object that a block is about. */
  private findObject(actor: EngineObject, { guid, creation, isDeletion }: BlockHeader): EngineObject | undefined {
    const { world, packageMap, network: { engine, model } } = this;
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
      object = world.construct(record, this.nameFor(guid), packageMap.resolve(creation.outerGuid ?? 0) ?? actor);
      actor.subobjects.push(object);
      if (model.isA(object, "UActorComponent")) object.slots[model.componentSlots.replicates] = true;
      this.guidCache.register(guid, object);
      this.objectsCameOrWent = true;
    }
    return object;
  }

  private registerIfComponent(object: EngineObject): void {
    const { engine, model } = this.network;
    if (object.isMadeAtRunTime && !object.isDestroyed && model.isA(object, "UActorComponent")) {
      this.world.callVirtual(object, engine.method("UActorComponent", "RegisterComponent"));
    }
  }

  /** Finds or spawns the actor that a new channel is for. */
  private openChannel({ channel, closeReason }: Bunch, reader: BitReader): boolean {
    const { world, network: { model } } = this;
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
    this.actorsByChannel.delete(this.channelsByActor.get(actor) ?? 0);
    this.actorsByChannel.set(channel, actor);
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
    const { world, network: { model } } = this;
    if (!actor.isPlaced && !actor.isDestroyed && !actor.slots[model.slots.begunPlay]) {
      world.callVirtual(actor, model.methods.postNetInit);
    }
    const isSignal = model.isA(actor, "AGameStateBase") &&
      !actor.slots[model.slotOf("AGameStateBase", "__bAwaitsPlay")];
    if (world.hasBegunPlay || !isSignal) return world.beginPlay(actor);
    this.refreshReferences();
    world.startPlay();
  }
}
