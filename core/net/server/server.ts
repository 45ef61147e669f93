/**
 * The server's `UNetDriver`: it accepts clients, routes RPCs, and at the end of each tick sends the actors that its
 * `ReplicationPolicy` picks, until each connection is full.
 */
import { callPreReplication, type ConnectionView, type EngineObject, type NetMode } from "../../unreal/mod.ts";
import type { Bits } from "../../wire/mod.ts";
import type { CopyLimit } from "../machine/copy_limit.ts";
import { Machine, type MachineSetup } from "../machine/machine.ts";
import type { RpcCall } from "../machine/rpc_runner.ts";
import { entryOf } from "../trace/entry_of.ts";
import type { CallStop, Clause, Reason } from "../trace/reasons.ts";
import { Connection, type Endpoint } from "../transport/connection.ts";
import type { Link } from "../transport/link.ts";
import { type Bunch, CLOSE_REASON } from "../transport/packet_format.ts";
import type { ActorChannel } from "./actor_channel.ts";
import { ClientConnection } from "./client_connection.ts";
import { HeldBack } from "./held_back.ts";
import { inactivityOf, isActive, isInitiallyDormant, NetworkObjects } from "./network_objects.ts";
import { type PolicyClass, relevanceClause, type ReplicationPolicy } from "./replication_policy.ts";
import { SharedBits } from "./shared_bits.ts";
import { UpdatePool } from "./update_bunch.ts";

export class Server extends Machine implements Endpoint {
  /** The open connections. The list is replaced and never changed, so one may close during a loop over it. */
  clientConnections: readonly ClientConnection[] = [];
  readonly objects: NetworkObjects;
  readonly policy: ReplicationPolicy;
  readonly updatePool: UpdatePool = new UpdatePool();
  readonly sharedBits: SharedBits = new SharedBits();
  readonly copyLimit: CopyLimit;
  /** Placed actors that have been destroyed, which a client that joins later has loaded and must be told of. */
  private readonly removedFromLevel: EngineObject[] = [];
  private readonly heldBack = new Map<string, HeldBack>();
  /** Counts the moments, other than calls into game code, after which actors may have changed. */
  private interruptions = 0;

  constructor(setup: MachineSetup, netMode: NetMode, Policy: PolicyClass) {
    super(setup, "server", netMode);
    this.copyLimit = setup.copyLimit;
    this.objects = new NetworkObjects(this, this.world, this.guidCache);
    this.policy = new Policy(this);
  }

  /**
   * While the server sends, only two things change actors: game code, such as a serializer, and a connection that closes
   * and takes its pawn with it.
   */
  get stateVersion(): number {
    return this.engine.runtime.gameCodeCalls + this.interruptions;
  }

  /** The open connection to the machine called `name`. */
  connectionTo(name: string): ClientConnection | undefined {
    return this.clientConnections.find((client) => client.name === name);
  }

  /** The client need not have joined yet. */
  heldBackFrom(client: string): HeldBack {
    return entryOf(this.heldBack, client, () => new HeldBack());
  }

  /** Logs a player in, and returns the game mode's reason if it turns them away. A replay has no `playerNumber`. */
  accept(name: string, playerNumber: number | undefined, outgoing: Link, incoming: Link): string | undefined {
    const connect = (controller?: EngineObject): void => {
      const connection = new Connection(this, name, outgoing, incoming);
      const client = new ClientConnection(this, connection, controller, this.heldBackFrom(name));
      this.clientConnections = [...this.clientConnections, client];
      for (const actor of this.removedFromLevel) client.closeChannel(client.openChannel(actor), CLOSE_REASON.destroyed);
      this.policy.addConnection(client);
    };
    if (playerNumber !== undefined) return this.game.login(playerNumber, connect);
    connect();
    return undefined;
  }

  protected tick(deltaSeconds: number): void {
    for (const client of this.clientConnections) client.connection.receivePackets(deltaSeconds);
    this.game.tick(deltaSeconds);
    this.replicateActors();
    for (const client of this.clientConnections) client.connection.sendPackets();
  }

  forceNetUpdate(actor: EngineObject, flushesDormancy: boolean): void {
    const state = this.objects.find(actor);
    if (state) state.nextUpdateMs = -Infinity;
    if (!flushesDormancy) return;
    const wasNeverSent = this.world.hasBegunPlay && isInitiallyDormant(this.model, actor);
    for (const client of this.clientConnections) client.flushDormancy(actor, wasNeverSent);
  }

  objectDestroyed(object: EngineObject): void {
    if (object.isPlaced) this.removedFromLevel.push(object);
    for (const client of this.clientConnections) {
      if (client.statuses.tornOff.has(object)) continue;
      const status = client.statusOf(object);
      // A client also has a copy of a placed or dormant actor that has no channel.
      const channel = status.channel ??
        (object.isPlaced || status.dormantReplicators ? client.openChannel(object) : undefined);
      if (channel) client.closeChannel(channel, CLOSE_REASON.destroyed);
    }
    for (const client of this.clientConnections) client.statuses.forget(object);
    this.clientConnections.find(({ controller }) => controller === object)?.connection.close();
  }

  /** How many clients would get `actor` if it were sent now, as far as can be told without running game code. */
  audienceOf(actor: EngineObject): number {
    if (!isActive(this.model, actor)) return 0;
    return this.clientConnections.filter((client) => this.policy.peekRelevance(client, actor)?.isRelevant).length;
  }

  /** For the observer: why `actor` is not being sent to `client` at this moment. */
  holdOn(client: ClientConnection, actor: EngineObject): Reason {
    const status = client.statusOf(actor);
    const values = { actor: actor.name };
    const kind = inactivityOf(this.model, actor) ?? (status.isDormant ? "dormant" : undefined);
    if (kind) return { kind, values };
    if (!status.channel && this.model.isTornOff(actor)) return { kind: "tornOff", values };
    if (status.isPassedOver || !status.channel) {
      // The actor may have moved or woken since its last verdict.
      const verdict = this.policy.peekRelevance(client, actor) ?? (status.isPassedOver ? status.relevance : undefined);
      if (verdict?.isRelevant === false) {
        return { kind: "notRelevant", values: { ...values, rule: relevanceClause(verdict) } };
      }
    }
    if (client.heldBack.has(actor.name)) return { kind: "heldBack", values: { name: actor.name } };
    if (status.channel?.isPaused) return { kind: "paused", values };
    return { kind: status.isStarved && client.hasHadTurn ? "saturated" : "notDue" };
  }

  owningConnection(actor: EngineObject): ConnectionView | undefined {
    return this.clientConnections.find((client) => client.owns(actor));
  }

  receiveBunch(connection: Connection, bunch: Bunch): void {
    this.clientOn(connection).receiveBunch(bunch);
  }

  roundTripMeasured(connection: Connection, roundTripMs: number): void {
    this.updatePing(this.clientOn(connection).controller, roundTripMs);
  }

  connectionClosed(connection: Connection): void {
    const closed = this.clientOn(connection);
    this.clientConnections = this.clientConnections.filter((client) => client !== closed);
    this.policy.removeConnection(closed);
    if (closed.controller) this.world.destroy(closed.controller);
    this.interruptions++;
  }

  protected routeRpc(call: RpcCall, actor: EngineObject): void {
    const { model, rpcs } = this;
    const { object, rpc } = call;
    if (rpc.kind === "Server") return rpcs.run(call, "The server called it, so it runs here.");
    const silent = [actor, object].find((part) => !model.replicates(part));
    if (silent) return rpcs.run(call, `${silent.name} does not replicate, so it runs only here.`);
    if (rpc.kind === "NetMulticast") {
      for (const client of this.clientConnections) this.sendRpc(client, call, actor);
      return rpcs.run(call, "A multicast also runs on the server.");
    }
    const owner = this.clientConnections.find((client) => client.owns(actor));
    if (owner) this.sendRpc(owner, call, actor);
    else rpcs.run(call, `No remote client owns ${actor.name}, so it runs here.`);
  }

  /** `ServerReplicateActors`. */
  private replicateActors(): void {
    const { clientConnections } = this;
    this.sharedBits.startFrame();
    this.policy.gather(clientConnections);
    this.interruptions++;
    this.engine.enter(this.world);
    for (const client of clientConnections) this.sendUntilFull(client);
  }

  private sendUntilFull(client: ClientConnection): void {
    const { connection, statuses } = client;
    client.hasHadTurn = true;
    for (const actor of this.policy.prioritize(client)) {
      const { serial } = actor;
      if (connection.isClosed || connection.isSaturated) return;
      statuses.isStarved[serial] = false;
      if (actor.isDestroyed) continue;
      const channel = statuses.channel[serial] ?? client.openChannel(actor);
      if (channel.replicateActor()) statuses.lastUpdateMs[serial] = this.clock.nowMs;
      const { isTornOff, wantsDormancy } = channel.facts;
      if (isTornOff) client.closeChannel(channel, CLOSE_REASON.tearOff);
      else if (wantsDormancy && channel.isReadyForDormancy) client.closeChannel(channel, CLOSE_REASON.dormancy);
    }
  }

  /** `ProcessRemoteFunction`, for one client. An unreliable multicast waits for the actor's next update. */
  private sendRpc(client: ClientConnection, call: RpcCall, actor: EngineObject): void {
    const { rpcs } = this;
    const { object, rpc } = call;
    const drop = (rule: CallStop | Clause): void =>
      rpcs.drop(call, { kind: "callNotSent", values: { peer: client.name, rule } }, client.name);
    const existing = client.channelOf(actor);
    if (this.model.isTornOff(actor) && !existing) return drop({ kind: "callTornOff", values: { actor: actor.name } });
    const relevance = rpc.kind === "NetMulticast" ? this.policy.relevance(client, actor) : undefined;
    if (relevance?.isRelevant === false && !(existing && rpc.isReliable)) {
      return drop({ kind: "callNotRelevant", values: { actor: actor.name, rule: relevanceClause(relevance) } });
    }
    if (rpc.kind === "Client" && !rpc.isReliable && client.connection.isSaturated) {
      return drop({ kind: "callNoRoom" });
    }
    const channel = existing ?? this.openChannelForRpc(client, actor);
    const listed = channel.subobjects.find((subobject) => subobject.object === object);
    if (listed?.withheld && !(listed.isMerelyUnlisted && (rpc.kind === "Client" || rpc.isReliable))) {
      return drop(listed.withheld);
    }
    const encode = (event: number): Bits => rpcs.encode(call, client.packageMap, event);
    if (rpc.kind === "Client" || rpc.isReliable) {
      const event = rpcs.note(call, "sent", `To ${client.name}.`, client.name);
      return channel.sendRpc(object, { rpc, call: event, field: encode(event) });
    }
    const replicator = channel.replicatorOf(object);
    if (!replicator.hasRoomFor(rpc)) return drop({ kind: "callTooMany" });
    const event = rpcs.note(call, "sent", `To ${client.name}, with the actor's next update.`, client.name);
    replicator.queueMulticast({ rpc, call: event, field: encode(event) });
  }

  /** An RPC on an actor that has no channel first opens one, with the actor's present state. */
  private openChannelForRpc(client: ClientConnection, actor: EngineObject): ActorChannel {
    const channel = client.openChannel(actor);
    callPreReplication(this.world, actor);
    this.interruptions++;
    channel.replicateActor();
    this.interruptions++;
    for (const { state } of channel.all()) state.forgetTick();
    return channel;
  }

  private clientOn(connection: Connection): ClientConnection {
    return this.clientConnections.find((client) => client.connection === connection)!;
  }
}
