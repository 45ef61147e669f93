import type { EngineObject } from "../unreal/mod.ts";
import { mapTriple, type Triple } from "../wire/mod.ts";
import type { Player } from "./player.ts";

/** How long a new actor counts as having waited. */
const SPAWN_WAIT_SECONDS = 1;

function offsetFromViewer(player: Player, actor: EngineObject): Triple {
  const { model } = player.network;
  const viewpoint = model.location(player.pawn ?? player.controller!);
  return mapTriple(model.location(actor), (component, axis) => component - viewpoint[axis]);
}

function dot(first: Triple, second: Triple): number {
  return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}

/** Why the actor is not relevant to this player, or `undefined` if it is. The first rule that applies decides. */
export function irrelevantBecause(player: Player, actor: EngineObject, depth = 0): string | undefined {
  const { controller, pawn, network: { model } } = player;
  const { slots } = model;
  const ownerOnly = actor.slots[slots.onlyRelevantToOwner] ? "it is relevant only to its owner" : undefined;
  if (actor.slots[slots.alwaysRelevant]) return undefined;
  if (!controller) return ownerOnly;
  const chain = model.ownerChain(actor);
  if (
    chain.includes(controller) || (pawn && (chain.includes(pawn) || model.pointee(actor, slots.instigator) === pawn))
  ) return undefined;
  if (actor.slots[slots.usesOwnerRelevancy] && chain[1] && depth < 64) {
    return irrelevantBecause(player, chain[1], depth + 1);
  }
  if (ownerOnly) return ownerOnly;
  const parent = model.pointee(actor, slots.attachParent);
  if (parent && depth < 64) return irrelevantBecause(player, parent, depth + 1);
  if (actor.slots[slots.hidden] && !model.hasCollidingRoot(actor)) return "it is hidden, and its root does not collide";
  const offset = offsetFromViewer(player, actor);
  return dot(offset, offset) < (actor.slots[slots.cullDistanceSquared] as number)
    ? undefined
    : "it is beyond its cull distance";
}

function positionFactor(player: Player, actor: EngineObject): number {
  const { controller, pawn, network: { model } } = player;
  if (!controller) return 1;
  if (actor === controller || (pawn && (actor === pawn || model.pointee(actor, model.slots.instigator) === pawn))) {
    return 4;
  }
  const [pitch, yaw] = model.triple(pawn ?? controller, model.slots.rotation).map((degrees) => degrees * Math.PI / 180);
  const offset = offsetFromViewer(player, actor);
  const ahead = dot(offset, [Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch)]);
  const distance = Math.sqrt(dot(offset, offset));
  if (ahead < 0) return distance > 2000 ? 0.2 : distance > 500 ? 0.4 : 1;
  const isLookedAt = ahead * ahead > 0.5 * distance * distance;
  return isLookedAt && distance < 8000 ? 2 : distance > 3162 ? 0.4 : 1;
}

/** It grows with the time since the actor was last sent, so one that waits rises. */
export function priorityOf(player: Player, actor: EngineObject): number {
  const { model, nowMs } = player.network;
  const channel = player.channels.get(actor);
  const waited = channel ? (nowMs - channel.lastUpdateMs) / 1000 : SPAWN_WAIT_SECONDS;
  return (actor.slots[model.slots.priority] as number) * waited * positionFactor(player, actor);
}
