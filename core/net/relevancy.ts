import type { ActorModel, EngineObject } from "../unreal/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../wire/mod.ts";
import type { ActorStatus, Player } from "./player.ts";

/** How long a new actor counts as having waited. */
const SPAWN_WAIT_SECONDS = 1;
const DEEPEST_CHAIN = 64;

/** What matters to one player, from where they stand at the moment that this is made. */
export class Viewer {
  private readonly model: ActorModel;
  private readonly controller: EngineObject | undefined;
  private readonly pawn: EngineObject | undefined;
  private readonly viewpoint: Triple;
  private readonly facing: Triple;
  private readonly nowMs: number;

  constructor({ controller, pawn, network: { model, nowMs } }: Player) {
    [this.model, this.controller, this.pawn, this.nowMs] = [model, controller, pawn, nowMs];
    const eye = pawn ?? controller;
    const [pitch, yaw] = (eye ? model.triple(eye, model.slots.rotation) : ZERO_TRIPLE).map((angle) =>
      angle * Math.PI / 180
    );
    this.viewpoint = eye ? model.location(eye) : ZERO_TRIPLE;
    this.facing = [Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch)];
  }

  /** Why the actor is not relevant, or `undefined` if it is. The first rule that applies decides. */
  irrelevantBecause(actor: EngineObject, depth = 0): string | undefined {
    const { model } = this;
    const { slots } = model;
    const ownerOnly = actor.slots[slots.onlyRelevantToOwner] ? "it is relevant only to its owner" : undefined;
    if (actor.slots[slots.alwaysRelevant]) return undefined;
    if (!this.controller) return ownerOnly;
    if (this.isTheirs(actor) || this.instigated(actor)) return undefined;
    const owner = actor.slots[slots.usesOwnerRelevancy] ? model.pointee(actor, slots.owner) : undefined;
    if (owner && depth < DEEPEST_CHAIN) return this.irrelevantBecause(owner, depth + 1);
    if (ownerOnly) return ownerOnly;
    const parent = model.pointee(actor, slots.attachParent);
    if (parent && depth < DEEPEST_CHAIN) return this.irrelevantBecause(parent, depth + 1);
    if (actor.slots[slots.hidden] && !model.hasCollidingRoot(actor)) {
      return "it is hidden, and its root does not collide";
    }
    const isNear = this.squaredDistanceTo(model.location(actor)) < (actor.slots[slots.cullDistanceSquared] as number);
    return isNear ? undefined : "it is beyond its cull distance";
  }

  /** It grows with the time since the actor was last sent, so one that waits rises. */
  priorityOf({ actor, channel }: ActorStatus): number {
    const waited = channel ? (this.nowMs - channel.lastUpdateMs) / 1000 : SPAWN_WAIT_SECONDS;
    return (actor.slots[this.model.slots.priority] as number) * waited * this.positionFactor(actor);
  }

  private isTheirs(actor: EngineObject): boolean {
    let link: EngineObject | undefined = actor;
    for (let depth = 0; link && depth < DEEPEST_CHAIN; depth++) {
      if (link === this.controller || link === this.pawn) return true;
      link = this.model.pointee(link, this.model.slots.owner);
    }
    return false;
  }

  private instigated(actor: EngineObject): boolean {
    return this.pawn !== undefined && this.model.pointee(actor, this.model.slots.instigator) === this.pawn;
  }

  private squaredDistanceTo(location: Triple): number {
    const { viewpoint } = this;
    return (location[0] - viewpoint[0]) ** 2 + (location[1] - viewpoint[1]) ** 2 + (location[2] - viewpoint[2]) ** 2;
  }

  private positionFactor(actor: EngineObject): number {
    const { viewpoint, facing } = this;
    if (!this.controller) return 1;
    if (actor === this.controller || actor === this.pawn || this.instigated(actor)) return 4;
    const location = this.model.location(actor);
    const distance = Math.sqrt(this.squaredDistanceTo(location));
    let ahead = 0;
    for (let axis = 0; axis < 3; axis++) ahead += (location[axis] - viewpoint[axis]) * facing[axis];
    if (ahead < 0) return distance > 2000 ? 0.2 : distance > 500 ? 0.4 : 1;
    const isLookedAt = ahead * ahead > 0.5 * distance * distance;
    return isLookedAt && distance < 8000 ? 2 : distance > 3162 ? 0.4 : 1;
  }
}
