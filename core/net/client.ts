import type { RecordType, Value } from "../cpp/mod.ts";
import type { EngineObject, Rpc, SpawnOptions } from "../unreal/mod.ts";
import { BitReader, BitWriter, isDynamicGuid, serializeSpawnHeader, ZERO_TRIPLE } from "../wire/mod.ts";
import { Connection } from "./connection.ts";
import { writeContentBlock } from "./content_blocks.ts";
import type { Link } from "./link.ts";
import { Machine } from "./machine.ts";
import type { Network } from "./network.ts";
import { PackageMap } from "./package_map.ts";
import { type Bunch, CLOSE_REASON } from "./packet_format.ts";
import { topOwner } from "./player.ts";
import { PropertyReceiver } from "./property_receiver.ts";

export class Client extends Machine {
  readonly connection: Connection;
  private readonly packageMap: PackageMap;
  private readonly channels = new Map<number, PropertyReceiver>();
  private controller: EngineObject | undefined;
  private objectsCameOrWent = false;

  constructor(network: Network, name: string, outgoing: Link, incoming: Link) {
    super(network, name, "client");
    this.connection = new Connection(network, this, "server", outgoing, incoming);
    this.packageMap = new PackageMap(this.directory, this.world);
  }

  loadPlacedActor(record: RecordType, options: SpawnOptions): void {
    this.world.spawn(record, { ...options, isPlaced: true, isProxy: true });
  }

  /** A client that has lost its connection keeps what it had, for the reader to look at. */
  tick(deltaSeconds: number): void {
    this.connection.receivePackets();
    if (this.connection.isClosed) return;
    if (this.objectsCameOrWent) { for (const receiver of this.channels.values()) receiver.refreshReferences(); }
    this.objectsCameOrWent = false;
    this.world.tick(deltaSeconds);
    this.connection.sendPackets();
  }

  forceNetUpdate(): void {}

  actorDestroyed(): void {
    this.objectsCameOrWent = true;
  }

  previewBunch(_: Connection, bunch: Bunch): void {
    if (bunch.hasExports) this.packageMap.readExports(new BitReader(bunch.payload));
  }

  receiveBunch(connection: Connection, bunch: Bunch): void {
    const reader = new BitReader(bunch.payload);
    if (bunch.hasExports) this.packageMap.readExports(reader);
    if (bunch.opens && !this.openChannel(bunch.channel, reader)) {
      return this.rejectBunch(
        connection,
        "LogNet: Error: UActorChannel::ProcessBunch: SerializeNewActor failed to find/spawn actor.",
      );
    }
    const receiver = this.channels.get(bunch.channel);
    if (!receiver) return;
    const { actor } = receiver;
    this.receiveBlocks(connection, this.packageMap, reader, actor, (archive) => receiver.read(archive));
    if (connection.isClosed) return;
    receiver.notify();
    if (bunch.opens) this.finishSpawning(actor);
    if (bunch.closeReason === undefined) return;
    this.channels.delete(bunch.channel);
    // A placed actor that stops being relevant stays, frozen.
    if (!actor.isPlaced || bunch.closeReason === CLOSE_REASON.destroyed) this.world.destroy(actor);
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

  protected routeRpc(actor: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    if (rpc.kind !== "Server") {
      return this.runRpc(actor, rpc, values, `A client called a ${rpc.kind} RPC, so it runs only here.`);
    }
    const [index] = [...this.channels].find(([, receiver]) => receiver.actor === actor) ?? [];
    if (this.connection.isClosed || index === undefined || topOwner(this.network, actor) !== this.controller) {
      const text = `No owning connection for actor ${actor.name}. Function ${rpc.name} will not be processed.`;
      this.log(
        "warning",
        `LogNet: Warning: UNetDriver::ProcessRemoteFunction: ${text}`,
        this.network.code.runtime.site,
      );
      const reason = this.connection.isClosed ? "is not connected" : `does not own ${actor.name}`;
      return this.noteRpc(actor, rpc, "dropped", `${this.name} ${reason}.`);
    }
    this.noteRpc(actor, rpc, "sent", "To the server.");
    const writer = new BitWriter(this.network.recorder.labelling);
    writeContentBlock(writer, actor.name, undefined, [this.encodeRpc(this.packageMap, actor, rpc, values)]);
    const contents = [`${actor.name}.${rpc.name}()`];
    this.connection.send({
      channel: index,
      isReliable: rpc.isReliable,
      payload: writer.finish(),
      title: actor.name,
      contents,
    });
  }

  /** Finds or spawns the actor that a new channel is for. */
  private openChannel(index: number, reader: BitReader): boolean {
    const { code, layouts, recorder } = this.network;
    const header = serializeSpawnHeader(reader);
    let actor = this.packageMap.resolve(header.actor);
    const record = (actor ?? this.packageMap.resolve(header.archetype ?? 0))?.record;
    if (reader.error || !record?.derivesFrom(code.record("AActor"))) return false;
    if (!actor && isDynamicGuid(header.actor)) {
      const name = recorder.namesByGuid.get(header.actor) ?? `Actor_${header.actor}`;
      actor = this.world.spawn(record, { name, location: header.location ?? ZERO_TRIPLE, isProxy: true });
      this.directory.register(header.actor, actor);
    }
    if (!actor) return false;
    if (!this.controller && record.derivesFrom(code.record("APlayerController"))) {
      this.controller = actor;
      actor.slots[code.slot("AController", "__bHasLocalPlayer")] = true;
    }
    // The channel that the actor had before it stopped being relevant may not have closed here yet.
    for (const [old, receiver] of this.channels) if (receiver.actor === actor) this.channels.delete(old);
    this.channels.set(
      index,
      new PropertyReceiver(
        actor,
        this.world,
        layouts.of(record),
        this.directory.classDefaults(record),
        this.packageMap,
      ),
    );
    return this.objectsCameOrWent = true;
  }

  /** Nothing begins play on a client until the game state has arrived. */
  private finishSpawning(actor: EngineObject): void {
    const { world } = this;
    if (!actor.isPlaced) world.send(actor, world.model.methods.postNetInit);
    if (!world.gameState) return;
    for (const waiting of actor === world.gameState ? [...world.actors] : [actor]) world.beginPlay(waiting);
  }
}
