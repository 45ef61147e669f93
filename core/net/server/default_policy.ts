/**
 * Gathers and prioritizes as `UNetDriver::ServerReplicateActors` does without a Replication Graph: every actor that is
 * due is tested against every client. An actor that finds no room stays due for that client until it is sent.
 */
import {
  callPreReplication,
  type EngineObject,
  type NetViewer,
  type Relevance,
  RelevancyFacts,
  viewerFor,
} from "../../unreal/mod.ts";
import { randomAt } from "../transport/link.ts";
import { CLOSE_REASON } from "../transport/packet_format.ts";
import type { ClientConnection } from "./client_connection.ts";
import { isActive } from "./network_objects.ts";
import { PriorityQueue } from "./priority_queue.ts";
import type { PolicyMachine, ReplicationPolicy } from "./replication_policy.ts";

/** `RelevantTimeout`: how long a channel stays open after its actor stops being relevant. */
const RELEVANCY_TIMEOUT_MS = 5000;
/** `SpawnPrioritySeconds`: how long an actor with no channel counts as having waited. */
const SPAWN_WAIT_SECONDS = 1;
/** The set-up lasts until every client has its actors, so during it first bunches get this much more priority. */
const SET_UP_BOOST = 1e6;

/**
 * The random share of a frame that Unreal adds to each booking, which spreads out actors of one frequency. It follows from
 * the seed, the frame and the actor alone, so a change to one actor's frequency does not move another's updates.
 */
function randomDelay(frameSeed: number, actor: EngineObject): number {
  return randomAt(frameSeed, actor.serial);
}

/** Whether some client has the actor awake, and the actor is due or is still owed to a client. */
function isWanted(clients: readonly ClientConnection[], serial: number, isDue: boolean): boolean {
  let isAwake = false;
  let isOwed = isDue;
  for (const { statuses } of clients) {
    isAwake ||= !statuses.isDormant[serial];
    isOwed ||= statuses.isStarved[serial];
    if (isAwake && isOwed) return true;
  }
  return false;
}

export class DefaultPolicy implements ReplicationPolicy {
  /** The actors that are due, or that an earlier tick had no room for on some connection. */
  private readonly considerList: EngineObject[] = [];
  /** For each of those, whether it is due. */
  private readonly areDue: boolean[] = [];
  /** For each of those, its facts. They are read for the first client that needs them, and then shared. */
  private readonly facts: (RelevancyFacts | undefined)[] = [];
  private readonly queue = new PriorityQueue<EngineObject>();
  /** The server's `stateVersion` when the last client's turn began. */
  private factsVersion = -1;

  constructor(private readonly server: PolicyMachine) {}

  /** Every actor that the others have had becomes due, so that even one that is rarely updated arrives at once. */
  addConnection(client: ClientConnection): void {
    const { world, objects } = this.server;
    client.statuses.cover(world.spawnCount);
    for (const actor of world.actors) {
      client.statuses.isStarved[actor.serial] = objects.find(actor) !== undefined && isActive(world.model, actor);
    }
  }

  removeConnection(): void {}

  gather(clients: readonly ClientConnection[]): void {
    const { world, objects, recorder, frameMs, frameCount, clock: { nowMs } } = this.server;
    const { model } = world;
    const frameSeed = randomAt(world.driver.randomSeed, frameCount) * 2 ** 32;
    for (const client of clients) client.statuses.cover(world.spawnCount);
    let count = 0;
    for (const actor of world.actors) {
      if (!isActive(model, actor)) continue;
      const state = objects.findOrAdd(actor);
      const isDue = nowMs >= state.nextUpdateMs - 1e-6;
      if (!isWanted(clients, actor.serial, isDue)) continue;
      recorder.work.actorsConsidered++;
      callPreReplication(world, actor);
      if (isDue) {
        state.nextUpdateMs = nowMs + randomDelay(frameSeed, actor) * frameMs + 1000 / model.netUpdateFrequency(actor);
      }
      this.considerList[count] = actor;
      this.areDue[count] = isDue;
      this.facts[count++] = undefined;
    }
    this.considerList.length = this.areDue.length = this.facts.length = count;
  }

  prioritize(client: ClientConnection): Iterable<EngineObject> {
    const { queue, considerList, areDue, server: { world, clock: { nowMs, isSettingUp } } } = this;
    const { isStarved, isDormant, channel: channels, lastUpdateMs } = client.statuses;
    this.dropStaleFacts();
    const viewer = viewerFor(world, client.controller);
    queue.clear();
    for (let index = 0; index < considerList.length; index++) {
      const actor = considerList[index];
      const { serial } = actor;
      isStarved[serial] = (areDue[index] || isStarved[serial]) && !isDormant[serial] && !actor.isDestroyed;
      if (!isStarved[serial]) continue;
      const facts = this.facts[index] ??= new RelevancyFacts(world.model, actor);
      isStarved[serial] = this.keepIfRelevant(client, viewer, serial, facts);
      if (!isStarved[serial]) continue;
      const channel = channels[serial];
      const waitedSeconds = channel !== undefined ? (nowMs - lastUpdateMs[serial]) / 1000 : SPAWN_WAIT_SECONDS;
      const unacknowledged = facts.hasOwnPriority ? channel?.unacknowledged : undefined;
      const boost = isSettingUp && !channel ? SET_UP_BOOST : 0;
      queue.add(actor, viewer.priorityOf(facts, waitedSeconds, unacknowledged) + boost);
    }
    return queue.drain();
  }

  relevance(client: ClientConnection, actor: EngineObject, warns = true): Relevance {
    const { world } = this.server;
    const viewer = viewerFor(world, client.controller);
    viewer.warns = warns;
    return viewer.relevanceOf(new RelevancyFacts(world.model, actor));
  }

  peekRelevance(client: ClientConnection, actor: EngineObject): Relevance | undefined {
    const { runsGameCode } = new RelevancyFacts(this.server.world.model, actor);
    return runsGameCode ? undefined : this.relevance(client, actor, false);
  }

  /** Clients share an actor's facts, unless the last client's turn may have changed them. */
  private dropStaleFacts(): void {
    const { stateVersion } = this.server;
    if (stateVersion === this.factsVersion) return;
    this.factsVersion = stateVersion;
    this.facts.fill(undefined);
  }

  /** Whether the actor goes to this client. It closes the channel of one that has been irrelevant for too long. */
  private keepIfRelevant(client: ClientConnection, viewer: NetViewer, serial: number, facts: RelevancyFacts): boolean {
    const { statuses } = client;
    if (facts.isTornOff) return statuses.channel[serial] !== undefined;
    const { isRelevant } = statuses.relevance[serial] = viewer.relevanceOf(facts);
    const { nowMs } = this.server.clock;
    // `channel` is compared with `undefined`, since testing its truth would fetch the object from memory.
    const channel = statuses.channel[serial];
    const isPassedOver = statuses.isPassedOver[serial] = !isRelevant && (channel === undefined || facts.isOwnersOnly);
    if (isRelevant) {
      if (channel !== undefined) statuses.lastRelevantMs[serial] = nowMs;
      return true;
    }
    if (channel === undefined) return false;
    if (nowMs - statuses.lastRelevantMs[serial] < RELEVANCY_TIMEOUT_MS) return !isPassedOver;
    statuses.isPassedOver[serial] = true;
    client.closeChannel(channel, CLOSE_REASON.relevancy);
    return false;
  }
}
