import type { ActorModel, EngineObject } from "../unreal/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../wire/mod.ts";
import type { Player } from "./player.ts";

const DEEPEST_CHAIN = 64;

/** What relevancy and priority ask of an actor, as of the moment that this is made. It is the same for every player. */
export class Presence {
  readonly isAlwaysRelevant: boolean;
  readonly isOwnersOnly: boolean;
  readonly isHiddenAndIntangible: boolean;
  readonly instigator: EngineObject | undefined;
  /** Its owner, that one's owner and so on. */
  readonly owners: readonly EngineObject[] | undefined;
  /** The owner whose relevancy it uses, or else the actor that it is attached to. */
  readonly leader: Presence | undefined;
  readonly location: Triple;
  readonly cullDistanceSquared: number;
  readonly priority: number;

  constructor(model: ActorModel, readonly actor: EngineObject, depth = 0) {
    const { slots } = model;
    const owner = model.pointee(actor, slots.owner);
    this.isAlwaysRelevant = Boolean(actor.slots[slots.alwaysRelevant]);
    this.isOwnersOnly = Boolean(actor.slots[slots.onlyRelevantToOwner]);
    this.isHiddenAndIntangible = Boolean(actor.slots[slots.hidden]) && !model.hasCollidingRoot(actor);
    this.instigator = model.pointee(actor, slots.instigator);
    this.owners = owner && model.ownerChain(owner, DEEPEST_CHAIN - 1);
    const leader = (actor.slots[slots.usesOwnerRelevancy] ? owner : undefined) ??
      (this.isOwnersOnly ? undefined : model.pointee(actor, slots.attachParent));
    this.leader = leader && depth < DEEPEST_CHAIN ? new Presence(model, leader, depth + 1) : undefined;
    this.location = model.location(actor);
    this.cullDistanceSquared = actor.slots[slots.cullDistanceSquared] as number;
    this.priority = actor.slots[slots.priority] as number;
  }
}

/** Why an actor is not relevant to a player now, or `undefined` if it is. */
export function irrelevanceTo(player: Player, actor: EngineObject): string | undefined {
  return new Viewer(player).irrelevantBecause(new Presence(player.network.model, actor));
}

/** What matters to one player, from where they stand at the moment that this is made. */
export class Viewer {
  private readonly controller: EngineObject | undefined;
  private readonly pawn: EngineObject | undefined;
  private readonly viewpoint: Triple;
  private readonly facing: Triple;

  constructor({ controller, pawn, network: { model } }: Player) {
    [this.controller, this.pawn] = [controller, pawn];
    const eye = pawn ?? controller;
    const [pitch, yaw] = (eye ? model.triple(eye, model.slots.rotation) : ZERO_TRIPLE).map((angle) =>
      angle * Math.PI / 180
    );
    this.viewpoint = eye ? model.location(eye) : ZERO_TRIPLE;
    this.facing = [Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch)];
  }

  /** The first rule that applies decides. */
  irrelevantBecause(presence: Presence): string | undefined {
    const ownerOnly = presence.isOwnersOnly ? "it is relevant only to its owner" : undefined;
    if (presence.isAlwaysRelevant) return undefined;
    if (!this.controller) return ownerOnly;
    if (this.isOwn(presence) || presence.owners?.some((owner) => this.isSelf(owner))) return undefined;
    if (presence.leader) return this.irrelevantBecause(presence.leader);
    if (ownerOnly) return ownerOnly;
    if (presence.isHiddenAndIntangible) return "it is hidden, and its root does not collide";
    const isNear = this.squaredDistanceTo(presence.location) < presence.cullDistanceSquared;
    return isNear ? undefined : "it is beyond its cull distance";
  }

  /** It grows with the time since the actor was last sent, so one that waits rises. */
  priorityOf(presence: Presence, waitedSeconds: number): number {
    return presence.priority * waitedSeconds * this.positionFactor(presence);
  }

  private isSelf(actor: EngineObject): boolean {
    return actor === this.controller || actor === this.pawn;
  }

  /** The player's controller, their pawn, or what that pawn instigated. */
  private isOwn({ actor, instigator }: Presence): boolean {
    return this.isSelf(actor) || (instigator !== undefined && instigator === this.pawn);
  }

  private squaredDistanceTo(location: Triple): number {
    const { viewpoint } = this;
    return (location[0] - viewpoint[0]) ** 2 + (location[1] - viewpoint[1]) ** 2 + (location[2] - viewpoint[2]) ** 2;
  }

  private positionFactor(presence: Presence): number {
    const { viewpoint, facing } = this;
    if (!this.controller) return 1;
    if (this.isOwn(presence)) return 4;
    const { location } = presence;
    const distance = Math.sqrt(this.squaredDistanceTo(location));
    let ahead = 0;
    for (let axis = 0; axis < 3; axis++) ahead += (location[axis] - viewpoint[axis]) * facing[axis];
    if (ahead < 0) return distance > 2000 ? 0.2 : distance > 500 ? 0.4 : 1;
    const isLookedAt = ahead * ahead > 0.5 * distance * distance;
    return isLookedAt && distance < 8000 ? 2 : distance > 3162 ? 0.4 : 1;
  }
}
