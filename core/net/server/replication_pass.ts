import type { Slots } from "../../cpp/mod.ts";
import { type EngineObject, WRAPPED_SLOT } from "../../unreal/mod.ts";
import { CLOSE_REASON } from "../transport/packet_format.ts";
import type { ActorStatus, ClientConnection } from "./client_connection.ts";
import { byPriority } from "./priority_queue.ts";
import { type NetViewer, RelevancyFacts, viewerOf } from "./relevancy.ts";
import type { Server } from "./server.ts";

const RELEVANCY_TIMEOUT_MS = 5000;
/** How long a new actor counts as having waited. */
const SPAWN_WAIT_SECONDS = 1;
const SET_UP_BOOST = 1e6;

/** A placed actor that starts dormant is not sent at all until it is flushed. */
export function isInitiallyDormant(server: Server, actor: EngineObject): boolean {
  return actor.isPlaced && server.network.model.dormancy(actor) === "initial";
}

export function isSendable(server: Server, actor: EngineObject): boolean {
  const { model } = server.network;
  return !actor.isDestroyed && model.replicates(actor) && model.isInitialized(actor) &&
    !isInitiallyDormant(server, actor);
}

/** Lets an actor and its components get ready to be compared. */
export function callPreReplication(server: Server, actor: EngineObject): void {
  const { world, network: { model, engine } } = server;
  const tracker = [engine.record("IRepChangedPropertyTracker")];
  const { preReplication } = model.methods;
  if (model.dormancy(actor) === "partial") throw engine.unsupportedHere("DORM_DormantPartial");
  const hasPlaceToSend = actor.slots[model.slots.replicatesMovement] || model.attachParent(actor) ||
    (actor.slots[model.slots.attachParent] as Slots)[WRAPPED_SLOT];
  if (hasPlaceToSend || model.overrides(actor, preReplication)) world.callVirtual(actor, preReplication, tracker);
  for (const component of model.replicatedComponents(actor)) {
    world.callVirtual(component, model.componentMethods.preReplication, tracker);
  }
}

/** An actor that is due, or that an earlier tick had no room for on some connection. */
interface Candidate {
  readonly actor: EngineObject;
  readonly isDue: boolean;
  /** Shared by the players, for as long as nothing can have changed it. */
  facts: RelevancyFacts | undefined;
}

/** Whether the actor goes to this player. It closes the channel of one that has been irrelevant for too long. */
function keepIfRelevant(
  client: ClientConnection,
  viewer: NetViewer,
  status: ActorStatus,
  facts: RelevancyFacts,
): boolean {
  const { nowMs } = client.network;
  if (facts.isTornOff) return status.channel !== undefined;
  status.irrelevance = viewer.irrelevantBecause(facts);
  if (status.irrelevance === undefined) {
    status.lastRelevantMs = nowMs;
    return true;
  }
  if (!status.channel) return false;
  if (nowMs - status.lastRelevantMs < RELEVANCY_TIMEOUT_MS) return !facts.isOwnersOnly;
  client.closeChannel(status.channel, CLOSE_REASON.relevancy);
  return false;
}

/** Those that go to this player, each marked as starved until it is sent. */
function prioritize(client: ClientConnection, candidates: readonly Candidate[]): ActorStatus[] {
  const viewer = viewerOf(client);
  const chosen: ActorStatus[] = [];
  const { model, nowMs, isSettingUp } = client.network;
  for (const candidate of candidates) {
    const { actor, isDue } = candidate;
    const status = client.statusOf(actor);
    status.isStarved = (isDue || status.isStarved) && !status.isDormant && !actor.isDestroyed &&
      keepIfRelevant(client, viewer, status, candidate.facts ??= new RelevancyFacts(model, actor));
    if (!status.isStarved) continue;
    const waitedSeconds = status.channel ? (nowMs - status.lastUpdateMs) / 1000 : SPAWN_WAIT_SECONDS;
    // The set-up must end, so in it no update holds up an actor's first bunch.
    status.priority = viewer.priorityOf(candidate.facts!, waitedSeconds, status.channel?.unacknowledged) +
      (isSettingUp && !status.channel ? SET_UP_BOOST : 0);
    chosen.push(status);
  }
  return chosen;
}

function sendUntilFull(client: ClientConnection, statuses: readonly ActorStatus[]): void {
  const { connection, network: { model } } = client;
  for (const status of byPriority(statuses)) {
    const { actor } = status;
    if (connection.isClosed || connection.isSaturated) return;
    status.isStarved = false;
    if (actor.isDestroyed) continue;
    const channel = status.channel ?? client.openChannel(actor);
    channel.replicateActor();
    const dormancy = model.dormancy(actor);
    if (actor.slots[model.slots.tornOff]) client.closeChannel(channel, CLOSE_REASON.tearOff);
    else if ((dormancy === "all" || dormancy === "initial") && channel.isReadyForDormancy) {
      client.closeChannel(channel, CLOSE_REASON.dormancy);
    }
  }
}

/** One server tick: collect the actors that are due, then for each connection filter, sort, and send until it is full. */
export function replicateActors(server: Server): void {
  const { clientConnections, network: { model, nowMs, recorder, engine } } = server;
  const candidates: Candidate[] = [];
  for (const actor of server.world.actors) {
    if (!isSendable(server, actor)) continue;
    const state = server.stateOf(actor);
    const isDue = nowMs >= state.nextUpdateMs - 1e-6;
    if (!isDue && !clientConnections.some((client) => client.statusOf(actor).isStarved)) continue;
    if (clientConnections.every((client) => client.statusOf(actor).isDormant)) continue;
    recorder.work.actorsConsidered++;
    callPreReplication(server, actor);
    if (isDue) state.nextUpdateMs = nowMs + 1000 / (actor.slots[model.slots.updateFrequency] as number);
    candidates.push({ actor, isDue, facts: undefined });
  }
  engine.enter(server.world);
  for (const client of clientConnections) {
    const [{ gameCodeCalls }, connected] = [engine.runtime, server.clientConnections];
    sendUntilFull(client, prioritize(client, candidates));
    // A serializer may move an actor, and a connection that closes takes its pawn with it.
    if (engine.runtime.gameCodeCalls === gameCodeCalls && server.clientConnections === connected) continue;
    for (const candidate of candidates) candidate.facts = undefined;
  }
}
