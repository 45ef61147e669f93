import type { EngineObject } from "../unreal/mod.ts";
import { CLOSE_REASON } from "./packet_format.ts";
import type { Player } from "./player.ts";
import { irrelevantBecause, priorityOf } from "./relevancy.ts";
import type { Server } from "./server.ts";

const RELEVANCY_TIMEOUT_MS = 5000;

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
export function prepareActor(server: Server, actor: EngineObject): void {
  const { world, network: { model, code } } = server;
  const tracker = [code.record("IRepChangedPropertyTracker")];
  const { preReplication } = model.methods;
  if (model.dormancy(actor) === "partial") throw code.unsupportedHere("DORM_DormantPartial");
  if (actor.slots[model.slots.replicatesMovement] || model.overrides(actor, preReplication)) {
    world.send(actor, preReplication, tracker);
  }
  for (const component of model.components(actor)) {
    if (model.replicates(component)) world.send(component, model.componentMethods.preReplication, tracker);
  }
}

/** Those of `actors` that go to this player. It closes the channels of those that have been irrelevant for too long. */
function keepRelevant(player: Player, actors: Iterable<EngineObject>): EngineObject[] {
  const { nowMs, model } = player.network;
  return [...actors].filter((actor) => {
    if (player.dormant.has(actor) || actor.isDestroyed) return false;
    const channel = player.channels.get(actor);
    if (irrelevantBecause(player, actor) === undefined) {
      if (channel) channel.lastRelevantMs = nowMs;
      return true;
    }
    if (!channel) return false;
    if (nowMs - channel.lastRelevantMs < RELEVANCY_TIMEOUT_MS) return !actor.slots[model.slots.onlyRelevantToOwner];
    player.closeChannel(channel, CLOSE_REASON.relevancy);
    return false;
  });
}

function sendByPriority(player: Player, actors: readonly EngineObject[]): void {
  const { connection, network: { model } } = player;
  const ranked = actors.map((actor) => ({ actor, priority: priorityOf(player, actor) })).sort((first, second) =>
    second.priority - first.priority
  );
  player.starved = new Set();
  for (const { actor } of ranked) {
    if (connection.isClosed || actor.isDestroyed) continue;
    if (connection.isSaturated) {
      player.starved.add(actor);
      continue;
    }
    const channel = player.channels.get(actor) ?? player.openChannel(actor);
    channel.replicate();
    const wantsSleep = model.dormancy(actor) === "all" || model.dormancy(actor) === "initial";
    if (wantsSleep && channel.isSettled) player.closeChannel(channel, CLOSE_REASON.dormancy);
  }
}

/** One server tick: collect the actors that are due, then for each connection filter, sort, and send until it is full. */
export function replicateActors(server: Server): void {
  const { players, network: { model, nowMs, recorder, code } } = server;
  const due: EngineObject[] = [];
  for (const actor of server.world.actors) {
    if (!isSendable(server, actor)) continue;
    const state = server.stateOf(actor);
    const isDue = nowMs >= state.nextUpdateMs - 1e-6;
    if (!isDue && !players.some(({ starved }) => starved.has(actor))) continue;
    if (players.every(({ dormant }) => dormant.has(actor))) continue;
    recorder.work.actorsConsidered++;
    prepareActor(server, actor);
    if (!isDue) continue;
    state.nextUpdateMs = nowMs + 1000 / (actor.slots[model.slots.updateFrequency] as number);
    due.push(actor);
  }
  code.enter(server.world);
  for (const player of players) {
    sendByPriority(
      player,
      keepRelevant(player, player.starved.size === 0 ? due : new Set([...player.starved, ...due])),
    );
  }
}
