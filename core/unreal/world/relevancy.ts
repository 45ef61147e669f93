/**
 * The bodies of `AActor::IsNetRelevantFor` and `AActor::GetNetPriority`, with the rule behind each answer. They are
 * TypeScript, as they run for every actor and client at every tick. Only a game's overrides run as C++.
 */
import { diagnostic } from "../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../wire/mod.ts";
import type { ActorModel } from "./actor_model.ts";
import type { EngineObject } from "./objects.ts";
import { vectorValue } from "./transform_values.ts";
import type { World } from "./world.ts";

const DEEPEST_CHAIN = 64;

/** An answer of `IsNetRelevantFor`, and the rule that gave it. */
export type Relevance =
  & { readonly isRelevant: boolean }
  & (
    | { readonly rule: "alwaysRelevant" | "ownActor" | "instigated" | "owned" | "near" | "replay" }
    | { readonly rule: "ownerOnly" | "hidden" | "far" }
    | { readonly rule: "override"; readonly className: string; readonly actor: EngineObject }
    | { readonly rule: "followsOwner" | "followsParent"; readonly leader: EngineObject; readonly ofLeader: Relevance }
    /** For a replication policy that has rules of its own. `text` is a clause. */
    | { readonly rule: "policy"; readonly text: string }
  );

const ALWAYS: Relevance = { isRelevant: true, rule: "alwaysRelevant" };
const OWN_ACTOR: Relevance = { isRelevant: true, rule: "ownActor" };
const INSTIGATED: Relevance = { isRelevant: true, rule: "instigated" };
const OWNED: Relevance = { isRelevant: true, rule: "owned" };
const NEAR: Relevance = { isRelevant: true, rule: "near" };
const REPLAY: Relevance = { isRelevant: true, rule: "replay" };
const OWNER_ONLY: Relevance = { isRelevant: false, rule: "ownerOnly" };
const HIDDEN: Relevance = { isRelevant: false, rule: "hidden" };
const FAR: Relevance = { isRelevant: false, rule: "far" };

/** A `Triple` as fields, which V8 reads without allocating however the triple's array is stored. */
class Point {
  x = NaN;
  y = NaN;
  z = NaN;

  constructor(triple: Triple) {
    this.x = triple[0];
    this.y = triple[1];
    this.z = triple[2];
  }
}

/** What relevancy and priority ask of an actor, as of the moment that this is made. It is the same for every viewer. */
export class RelevancyFacts {
  readonly isAlwaysRelevant: boolean;
  readonly isOwnersOnly: boolean;
  readonly isHidden: boolean;
  readonly isHiddenAndIntangible: boolean;
  readonly isTornOff: boolean;
  readonly hasOwnRelevancy: boolean;
  readonly hasOwnPriority: boolean;
  readonly instigator: EngineObject | undefined;
  /** Its owner, that one's owner and so on. */
  readonly owners: readonly EngineObject[] | undefined;
  /** The owner whose relevancy it uses, or else the actor that it is attached to. */
  readonly leader: RelevancyFacts | undefined;
  readonly followsOwner: boolean;
  readonly location: Point;
  readonly cullDistanceSquared: number;
  readonly priority: number;

  constructor(model: ActorModel, readonly actor: EngineObject, depth = 0) {
    const { slots } = model;
    const owner = model.pointee(actor, slots.owner);
    this.isAlwaysRelevant = Boolean(actor.slots[slots.alwaysRelevant]);
    this.isOwnersOnly = Boolean(actor.slots[slots.onlyRelevantToOwner]);
    this.isHidden = Boolean(actor.slots[slots.hidden]);
    this.isHiddenAndIntangible = this.isHidden && !model.hasCollidingRoot(actor);
    this.isTornOff = Boolean(actor.slots[slots.tornOff]);
    this.hasOwnRelevancy = model.overrides(actor, model.methods.isNetRelevantFor);
    this.hasOwnPriority = model.overrides(actor, model.methods.netPriority);
    this.instigator = model.pointee(actor, slots.instigator);
    this.owners = owner && model.ownerChain(owner, DEEPEST_CHAIN - 1);
    this.followsOwner = owner !== undefined && Boolean(actor.slots[slots.usesOwnerRelevancy]);
    const leader = this.followsOwner ? owner : this.isOwnersOnly ? undefined : model.attachParent(actor);
    this.leader = leader && depth < DEEPEST_CHAIN ? new RelevancyFacts(model, leader, depth + 1) : undefined;
    this.location = new Point(model.location(actor));
    this.cullDistanceSquared = actor.slots[slots.cullDistanceSquared] as number;
    this.priority = actor.slots[slots.priority] as number;
  }

  /** Whether testing its relevancy can run a game's code. */
  get runsGameCode(): boolean {
    return this.hasOwnRelevancy || this.leader?.runsGameCode === true;
  }
}

/** The distance within which an actor is relevant, or `undefined` if its relevancy does not go by its distance. */
export function cullDistanceOf(model: ActorModel, actor: EngineObject): number | undefined {
  const { slots } = model;
  const ignoresDistance = actor.slots[slots.alwaysRelevant] || actor.slots[slots.onlyRelevantToOwner] ||
    model.attachParent(actor) || model.overrides(actor, model.methods.isNetRelevantFor) ||
    (actor.slots[slots.usesOwnerRelevancy] && model.pointee(actor, slots.owner));
  return ignoresDistance ? undefined : Math.sqrt(actor.slots[slots.cullDistanceSquared] as number);
}

/** For an actor that has reached the distance test, which in Unreal needs a root. */
function warnOfLentRoot({ engine, model }: World, actor: EngineObject): void {
  const { lentRoot, record: { name, declaration } } = actor;
  actor.lentRoot = undefined;
  if (model.root(actor) !== lentRoot) return;
  const message =
    `${name} has no root component, so in Unreal it is not relevant by distance: only its owner gets it. ` +
    "RepLab lends it a root, as a Blueprint subclass would. Create one in the constructor, or set bAlwaysRelevant.";
  engine.report(diagnostic("warning", "no-root", message, declaration.at));
}

/** Who is looking, and from where. */
export interface NetView {
  readonly viewer: EngineObject | undefined;
  readonly target: EngineObject | undefined;
  readonly location: Triple;
  readonly facing: Triple;
}

/** A player looks from their pawn, or from their controller while they have no pawn. */
export function viewerFor(world: World, controller: EngineObject | undefined): NetViewer {
  const { model } = world;
  const eye = (controller && model.pawnOf(controller)) ?? controller;
  const [pitch, yaw] = (eye ? model.rotation(eye) : ZERO_TRIPLE).map((angle) => angle * Math.PI / 180);
  return new NetViewer(world, {
    viewer: controller,
    target: eye,
    location: eye ? model.location(eye) : ZERO_TRIPLE,
    facing: [Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch)],
  });
}

/** `FNetViewer`: one player, where they stand at the moment that this is made. A replay has no controller. */
export class NetViewer {
  /** Off for a question that the game would not have asked. */
  warns = true;
  private readonly controller: EngineObject | undefined;
  private readonly pawn: EngineObject | undefined;
  private readonly viewpoint: Triple;
  private readonly facing: Triple;
  /** The same two, for arithmetic. */
  private readonly eye: Point;
  private readonly forward: Point;

  constructor(private readonly world: World, { viewer, target, location, facing }: NetView) {
    this.controller = viewer;
    this.pawn = target;
    this.viewpoint = location;
    this.facing = facing;
    this.eye = new Point(location);
    this.forward = new Point(facing);
  }

  /**
   * Whether the actor is relevant. A game's override decides, except that it cannot send an actor with
   * `bOnlyRelevantToOwner` to anyone else.
   */
  relevanceOf(facts: RelevancyFacts): Relevance {
    const { world, controller, pawn } = this;
    if (!controller) return facts.isOwnersOnly && !facts.isAlwaysRelevant ? OWNER_ONLY : REPLAY;
    if (!facts.hasOwnRelevancy) return this.byEngineRules(facts);
    const { actor } = facts;
    if (facts.isOwnersOnly && !facts.isAlwaysRelevant && !this.ownership(facts)) return OWNER_ONLY;
    const { isNetRelevantFor } = world.model.methods;
    const from = vectorValue(world.engine, this.viewpoint);
    const isRelevant = Boolean(world.callVirtual(actor, isNetRelevantFor, controller.slots, pawn?.slots ?? null, from));
    const { owner } = world.engine.program.override(isNetRelevantFor, actor.record);
    return { isRelevant, rule: "override", className: owner!.name, actor };
  }

  /** `AActor::IsNetRelevantFor`, whatever the class overrides. The first rule that applies decides. */
  byEngineRules(facts: RelevancyFacts): Relevance {
    const own = facts.isAlwaysRelevant ? ALWAYS : this.ownership(facts);
    if (own) return own;
    if (facts.leader) {
      const ofLeader = this.relevanceOf(facts.leader);
      const rule = facts.followsOwner ? "followsOwner" : "followsParent";
      return { isRelevant: ofLeader.isRelevant, rule, leader: facts.leader.actor, ofLeader };
    }
    if (facts.isOwnersOnly) return OWNER_ONLY;
    if (facts.isHiddenAndIntangible) return HIDDEN;
    if (facts.actor.lentRoot && this.warns) warnOfLentRoot(this.world, facts.actor);
    const isNear = this.squaredDistanceTo(facts.location) < facts.cullDistanceSquared;
    return isNear ? NEAR : FAR;
  }

  /**
   * The actor's priority, by its override if it has one. `unacknowledged` is its channel's `NumOutRec`, if it has a
   * channel.
   */
  priorityOf(facts: RelevancyFacts, waitedSeconds: number, unacknowledged?: number): number {
    const { world, controller, pawn } = this;
    if (!controller) return facts.priority * waitedSeconds;
    if (!facts.hasOwnPriority) return this.enginePriority(facts, waitedSeconds);
    const { engine, model } = world;
    const channel = unacknowledged === undefined
      ? undefined
      : world.construct(engine.record("UActorChannel"), "ActorChannel");
    if (channel) channel.slots[model.slotOf("UActorChannel", "NumOutRec")] = unacknowledged;
    const view = [vectorValue(engine, this.viewpoint), vectorValue(engine, this.facing), controller.slots];
    const rest = [pawn?.slots ?? null, channel?.slots ?? null, Math.fround(waitedSeconds), false];
    return world.callVirtual(facts.actor, model.methods.netPriority, ...view, ...rest) as number;
  }

  /** `AActor::GetNetPriority`. It grows with the time since the actor was last sent, so an actor that waits rises. */
  enginePriority(facts: RelevancyFacts, waitedSeconds: number): number {
    if (facts.followsOwner && facts.leader) return this.priorityOf(facts.leader, waitedSeconds);
    return facts.priority * waitedSeconds * this.positionFactor(facts);
  }

  private ownership(facts: RelevancyFacts): Relevance | undefined {
    if (this.isOwn(facts)) return this.isSelf(facts.actor) ? OWN_ACTOR : INSTIGATED;
    return facts.owners?.some(this.isSelf, this) ? OWNED : undefined;
  }

  private isSelf(actor: EngineObject): boolean {
    return actor === this.controller || actor === this.pawn;
  }

  /** The player's controller, their pawn, or what that pawn instigated. */
  private isOwn({ actor, instigator }: RelevancyFacts): boolean {
    return this.isSelf(actor) || (instigator !== undefined && instigator === this.pawn);
  }

  private squaredDistanceTo({ x, y, z }: Point): number {
    const { eye } = this;
    return (x - eye.x) * (x - eye.x) + (y - eye.y) * (y - eye.y) + (z - eye.z) * (z - eye.z);
  }

  /**
   * Favours the player's own actors and those that they look at, and lowers those that are far or behind, unless they
   * are hidden. Distances are in cm.
   */
  private positionFactor(facts: RelevancyFacts): number {
    const { eye, forward } = this;
    if (this.isOwn(facts)) return 4;
    if (facts.isHidden) return 1;
    const { location } = facts;
    const distance = Math.sqrt(this.squaredDistanceTo(location));
    const ahead = (location.x - eye.x) * forward.x + (location.y - eye.y) * forward.y +
      (location.z - eye.z) * forward.z;
    if (ahead < 0) return distance > 2000 ? 0.2 : distance > 500 ? 0.4 : 1;
    const isLookedAt = ahead * ahead > 0.5 * distance * distance;
    return isLookedAt && distance < 8000 ? 2 : distance > 3162 ? 0.4 : 1;
  }
}
