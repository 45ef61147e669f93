import type { Value } from "../../cpp/mod.ts";
import type { ConnectionView, EngineObject, NetMode, Rpc } from "../../unreal/mod.ts";
import { BitReader, type Bits } from "../../wire/mod.ts";
import { Machine } from "../machine/machine.ts";
import type { Network } from "../machine/network.ts";
import { Connection } from "../transport/connection.ts";
import type { Link } from "../transport/link.ts";
import { type Bunch, CLOSE_REASON } from "../transport/packet_format.ts";
import type { ActorChannel } from "./actor_channel.ts";
import { ClientConnection } from "./client_connection.ts";
import { irrelevanceTo } from "./relevancy.ts";
import { ReplicatedObject } from "./replicated_object.ts";
import { callPreReplication, isInitiallyDormant, isSendable, replicateActors } from "./replication_pass.ts";

export class Server extends Machine {
  /** Those who are connected. */
  clientConnections: ClientConnection[] = [];
  private readonly states = new Map<EngineObject, ReplicatedObject>();
  /** Placed actors that have been destroyed, which a client that joins later has loaded and must be told of. */
  private readonly removedFromLevel: EngineObject[] = [];

  constructor(network: Network, netMode: NetMode) {
    super(network, "server", netMode);
  }

  stateOf(object: EngineObject): ReplicatedObject {
    const { engine, model } = this.network;
    let state = this.states.get(object);
    if (!state) {
      this.states.set(object, state = new ReplicatedObject(this.network, object, this.guidCache.defaultsOf(object)));
      this.world.callVirtual(object, model.methods.customConditionState, [
        engine.record("FCustomPropertyConditionState"),
      ]);
    }
    return state;
  }

  /** For the observer, whose looking must change nothing. */
  peekAt(object: EngineObject): ReplicatedObject {
    return this.states.get(object) ?? new ReplicatedObject(this.network, object, this.guidCache.defaultsOf(object));
  }

  /** With no `number`, the connection is a replay's, which has no player. Returns why, if the player is turned away. */
  accept(name: string, number: number | undefined, outgoing: Link, incoming: Link): string | undefined {
    const connect = (controller?: EngineObject): void => {
      const client = new ClientConnection(
        this,
        new Connection(this.network, this, name, outgoing, incoming),
        controller,
      );
      this.clientConnections = [...this.clientConnections, client];
      for (const actor of this.removedFromLevel) client.closeChannel(client.openChannel(actor), CLOSE_REASON.destroyed);
      // Even an actor that is rarely updated reaches a new connection at once.
      for (const actor of this.world.actors) {
        client.statusOf(actor).isStarved = this.states.has(actor) && isSendable(this, actor);
      }
    };
    return number === undefined ? void connect() : this.game.login(number, connect);
  }

  tick(deltaSeconds: number): void {
    for (const client of this.clientConnections) client.connection.receivePackets(deltaSeconds);
    this.game.tick(deltaSeconds);
    replicateActors(this);
    for (const client of this.clientConnections) client.connection.sendPackets();
  }

  forceNetUpdate(actor: EngineObject, wakes: boolean): void {
    const state = this.states.get(actor);
    if (state) state.nextUpdateMs = -Infinity;
    if (!wakes) return;
    const wasNeverSent = this.world.hasBegunPlay && isInitiallyDormant(this, actor);
    for (const client of this.clientConnections) client.flushDormancy(actor, wasNeverSent);
  }

  objectDestroyed(object: EngineObject): void {
    if (object.isPlaced) this.removedFromLevel.push(object);
    for (const client of this.clientConnections) {
      const status = client.statusOf(object);
      status.isStarved = false;
      if (status.isTornOff) continue;
      const channel = status.channel ??
        (object.isPlaced || status.dormantReplicators ? client.openChannel(object) : undefined);
      if (channel) client.closeChannel(channel, CLOSE_REASON.destroyed);
    }
    this.clientConnections.find(({ controller }) => controller === object)?.connection.close();
  }

  owningConnection(actor: EngineObject): ConnectionView | undefined {
    return this.clientConnections.find((client) => client.owns(actor));
  }

  previewBunch(): void {}

  receiveBunch(connection: Connection, bunch: Bunch): void {
    const { packageMap, channelsByIndex } = this.clientOn(connection);
    const actor = channelsByIndex.get(bunch.channel)?.actor;
    if (!actor) return;
    this.receiveBlocks(connection, packageMap, new BitReader(bunch.payload), actor, ({ guid }) => {
      const object = guid === undefined ? actor : packageMap.resolve(guid);
      return object && this.network.model.actorOf(object) === actor ? { object } : undefined;
    });
  }

  connectionClosed(connection: Connection): void {
    const { controller } = this.clientOn(connection);
    this.clientConnections = this.clientConnections.filter((client) => client.connection !== connection);
    if (controller) this.world.destroy(controller);
  }

  protected refusalOf(connection: Connection, actor: EngineObject, rpc: Rpc): string | undefined {
    if (rpc.kind !== "Server") return "A client may send only Server RPCs.";
    return this.clientOn(connection).owns(actor)
      ? undefined
      : `On the server, ${connection.peerName} does not own ${actor.name}.`;
  }

  protected routeRpc(object: EngineObject, actor: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const { model } = this.network;
    if (rpc.kind === "Server") return this.runRpc(object, rpc, values, "The server called it, so it runs here.");
    const silent = [actor, object].find((part) => !model.replicates(part));
    if (silent) return this.runRpc(object, rpc, values, `${silent.name} does not replicate, so it runs only here.`);
    if (rpc.kind === "NetMulticast") {
      for (const client of this.clientConnections) this.sendRpc(client, object, actor, rpc, values);
      return this.runRpc(object, rpc, values, "A multicast also runs on the server.");
    }
    const owner = this.clientConnections.find((client) => client.owns(actor));
    if (owner) this.sendRpc(owner, object, actor, rpc, values);
    else this.runRpc(object, rpc, values, `No remote client owns ${actor.name}, so it runs here.`);
  }

  private sendRpc(
    client: ClientConnection,
    object: EngineObject,
    actor: EngineObject,
    rpc: Rpc,
    values: readonly Value[],
  ): void {
    const drop = (reason: string): void =>
      void this.noteRpc(object, rpc, "dropped", `Not sent to ${client.name}: ${reason}.`, client.name);
    const existing = client.statusOf(actor).channel;
    const isTornOff = actor.slots[this.network.model.slots.tornOff];
    if (isTornOff && !existing) return drop(`${actor.name} has been torn off`);
    const irrelevance = rpc.kind === "NetMulticast" ? irrelevanceTo(client, actor) : undefined;
    if (irrelevance && !(existing && rpc.isReliable)) {
      return drop(`${actor.name} is not relevant there, as ${irrelevance}`);
    }
    if (rpc.kind === "Client" && !rpc.isReliable && client.connection.isSaturated) {
      return drop("the connection is saturated");
    }
    const channel = existing ?? this.introduce(client, actor);
    const withheld = channel.subobjects.find((subobject) => subobject.object === object)?.withheld;
    if (withheld) return drop(withheld);
    const encode = (): Bits => this.encodeRpc(client.packageMap, client.name, object, rpc, values);
    if (rpc.kind === "Client" || rpc.isReliable) {
      const call = this.noteRpc(object, rpc, "sent", `To ${client.name}.`, client.name);
      return channel.sendRpc(object, { rpc, call, field: encode() });
    }
    const replicator = channel.replicatorOf(object);
    if (!replicator.hasRoomFor(rpc)) return drop("too many unreliable calls within a single net update");
    const call = this.noteRpc(object, rpc, "sent", `To ${client.name}, with the actor's next update.`, client.name);
    replicator.queueMulticast({ rpc, call, field: encode() });
  }

  /** An RPC on an actor that has no channel first opens one, with the actor's present state. */
  private introduce(client: ClientConnection, actor: EngineObject): ActorChannel {
    const channel = client.openChannel(actor);
    callPreReplication(this, actor);
    channel.replicateActor();
    for (const { state } of channel.replicators.values()) state.forgetTick();
    return channel;
  }

  private clientOn(connection: Connection): ClientConnection {
    return this.clientConnections.find((client) => client.connection === connection)!;
  }
}
