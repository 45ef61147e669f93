import type { RecordType, Value } from "../cpp/mod.ts";
import type { EngineObject, NetMode, Rpc, SpawnOptions } from "../unreal/mod.ts";
import { BitReader, ZERO_TRIPLE } from "../wire/mod.ts";
import type { ActorChannel } from "./actor_channel.ts";
import { Connection } from "./connection.ts";
import type { Link } from "./link.ts";
import { Machine } from "./machine.ts";
import type { Network } from "./network.ts";
import { PackageMap } from "./package_map.ts";
import { type Bunch, CLOSE_REASON } from "./packet_format.ts";
import { Player } from "./player.ts";
import { ReplicatedActor } from "./replicated_actor.ts";

const RELEVANCY_TIMEOUT_MS = 5000;

export interface FrameworkClasses {
  readonly playerController: RecordType;
  readonly pawn: RecordType;
  readonly playerState: RecordType;
  readonly gameState: RecordType;
}

export class Server extends Machine {
  /** Those who are connected. */
  players: Player[] = [];
  private readonly states = new Map<EngineObject, ReplicatedActor>();
  /** Placed actors that have been destroyed, which a client that joins later has loaded and must be told of. */
  private readonly removedFromLevel: ReplicatedActor[] = [];
  private hasBegunPlay = false;

  constructor(network: Network, netMode: NetMode, private readonly classes: FrameworkClasses) {
    super(network, "server", netMode);
  }

  stateOf(actor: EngineObject): ReplicatedActor {
    let state = this.states.get(actor);
    if (!state) {
      state = new ReplicatedActor(
        actor,
        this.network.layouts.of(actor.record),
        this.directory.classDefaults(actor.record),
      );
      this.states.set(actor, state);
    }
    return state;
  }

  spawn(record: RecordType, options: SpawnOptions): EngineObject {
    this.directory.classDefaults(record);
    const actor = this.world.spawn(record, options);
    if (this.hasBegunPlay) this.world.beginPlay(actor);
    return actor;
  }

  beginPlay(): void {
    this.hasBegunPlay = true;
    for (const actor of [...this.world.actors]) this.world.beginPlay(actor);
  }

  /** A controller, a player state and a possessed pawn. Number 0 is the host of a listen server. */
  spawnPlayer(number: number, connect?: (controller: EngineObject) => void): void {
    const { code, model } = this.network;
    const spawn = (record: RecordType, name: string, owner?: EngineObject): EngineObject => {
      this.directory.classDefaults(record);
      return this.world.spawn(record, { name: name + number, location: ZERO_TRIPLE, owner });
    };
    const controller = spawn(this.classes.playerController, "PC");
    controller.slots[code.slot("AController", "__bHasLocalPlayer")] = number === 0;
    if (connect) model.setRoles(controller, "authority", "autonomous proxy");
    connect?.(controller);
    const state = spawn(this.classes.playerState, "PlayerState", controller);
    model.setPointee(controller, code.slot("AController", "PlayerState"), state);
    const pawn = spawn(this.classes.pawn, "Pawn");
    // A pawn that is spawned during play begins play before it is possessed.
    if (this.hasBegunPlay) { for (const actor of [controller, state, pawn]) this.world.beginPlay(actor); }
    this.world.send(controller, code.method("AController", "Possess"), pawn.slots);
  }

  accept(name: string, number: number, outgoing: Link, incoming: Link): void {
    this.spawnPlayer(number, (controller) => {
      const connection = new Connection(this.network, this, name, outgoing, incoming);
      const player = new Player(
        this.network,
        this.directory,
        connection,
        new PackageMap(this.directory, this.world),
        controller,
      );
      this.players = [...this.players, player];
      for (const state of this.removedFromLevel) player.closeChannel(player.openChannel(state), CLOSE_REASON.destroyed);
    });
    // Even an actor that is rarely updated reaches a new connection at once.
    for (const state of this.states.values()) state.nextUpdateMs = -Infinity;
  }

  tick(deltaSeconds: number): void {
    for (const player of this.players) player.connection.receivePackets();
    this.world.tick(deltaSeconds);
    for (const actor of this.world.actors) if (this.network.model.replicates(actor)) this.update(this.stateOf(actor));
    for (const player of this.players) player.connection.sendPackets();
  }

  forceNetUpdate(actor: EngineObject): void {
    const state = this.states.get(actor);
    if (state) state.nextUpdateMs = -Infinity;
  }

  actorDestroyed(actor: EngineObject): void {
    if (actor.isPlaced) this.removedFromLevel.push(this.stateOf(actor));
    for (const player of this.players) {
      const channel = player.channels.get(actor) ??
        (actor.isPlaced ? player.openChannel(this.stateOf(actor)) : undefined);
      if (channel) player.closeChannel(channel, CLOSE_REASON.destroyed);
    }
    this.states.delete(actor);
  }

  previewBunch(): void {}

  receiveBunch(connection: Connection, bunch: Bunch): void {
    const player = this.playerOn(connection);
    const actor = player.channelsByIndex.get(bunch.channel)?.state.actor;
    if (actor) this.receiveBlocks(connection, player.packageMap, new BitReader(bunch.payload), actor);
  }

  connectionClosed(connection: Connection): void {
    const { code, model } = this.network;
    const { controller } = this.playerOn(connection);
    this.players = this.players.filter((player) => player.connection !== connection);
    const held = ["Pawn", "PlayerState"].map((name) => model.pointee(controller, code.slot("AController", name)));
    for (const actor of [...held, controller]) if (actor) this.world.destroy(actor);
  }

  protected refusalOf(connection: Connection, actor: EngineObject, rpc: Rpc): string | undefined {
    if (rpc.kind !== "Server") return "A client may send only Server RPCs.";
    return this.playerOn(connection).owns(actor)
      ? undefined
      : `On the server, ${connection.peerName} does not own ${actor.name}.`;
  }

  protected routeRpc(actor: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    if (rpc.kind === "Server") return this.runRpc(actor, rpc, values, "The server called it, so it runs here.");
    if (!this.network.model.replicates(actor)) {
      return this.runRpc(actor, rpc, values, `${actor.name} does not replicate, so it runs only here.`);
    }
    if (rpc.kind === "NetMulticast") {
      for (const player of this.players) this.sendRpc(player, actor, rpc, values);
      return this.runRpc(actor, rpc, values, "A multicast also runs on the server.");
    }
    const owner = this.players.find((player) => player.owns(actor));
    if (owner) this.sendRpc(owner, actor, rpc, values);
    else this.runRpc(actor, rpc, values, `No remote client owns ${actor.name}, so it runs here.`);
  }

  private sendRpc(player: Player, actor: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const existing = player.channels.get(actor);
    const irrelevance = rpc.kind === "NetMulticast" ? player.irrelevantBecause(actor) : undefined;
    if (irrelevance && !(existing && rpc.isReliable)) {
      return this.noteRpc(
        actor,
        rpc,
        "dropped",
        `Not sent to ${player.name}: ${actor.name} is not relevant there, as ${irrelevance}.`,
      );
    }
    const channel = existing ?? this.introduce(player, this.stateOf(actor));
    const encode = (): ReturnType<Server["encodeRpc"]> => this.encodeRpc(player.packageMap, actor, rpc, values);
    if (rpc.kind === "Client" || rpc.isReliable) {
      this.noteRpc(actor, rpc, "sent", `To ${player.name}.`);
      channel.sendRpc(rpc, encode());
    } else if (channel.queueMulticast(rpc, encode)) {
      this.noteRpc(actor, rpc, "sent", `To ${player.name}, with the actor's next update.`);
    } else {this.noteRpc(
        actor,
        rpc,
        "dropped",
        `Not sent to ${player.name}: too many unreliable calls within a single net update.`,
      );}
  }

  private introduce(player: Player, state: ReplicatedActor): ActorChannel {
    const channel = player.openChannel(state);
    state.compare();
    channel.replicate();
    return channel;
  }

  private playerOn(connection: Connection): Player {
    return this.players.find((player) => player.connection === connection)!;
  }

  private update(state: ReplicatedActor): void {
    const { nowMs, model, code } = this.network;
    const { actor } = state;
    if (nowMs < state.nextUpdateMs - 1e-6 || actor.isDestroyed) return;
    state.nextUpdateMs = nowMs + 1000 / (actor.slots[model.slots.updateFrequency] as number);
    code.enter(this.world);
    state.compare();
    for (const player of this.players) {
      const isRelevant = player.irrelevantBecause(actor) === undefined;
      const channel = player.channels.get(actor) ?? (isRelevant ? player.openChannel(state) : undefined);
      if (!channel) continue;
      if (isRelevant) channel.lastRelevantMs = nowMs;
      if (nowMs - channel.lastRelevantMs >= RELEVANCY_TIMEOUT_MS) player.closeChannel(channel, CLOSE_REASON.relevancy);
      else if (isRelevant || !actor.slots[model.slots.onlyRelevantToOwner]) channel.replicate();
    }
  }
}
