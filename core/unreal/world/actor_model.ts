/**
 * Reads and writes the members of `AActor` and `UActorComponent` from TypeScript, in place of their C++ getters. It
 * holds only slots and facts about classes, so one serves every world of a run.
 */
import type { Field, FunctionEntity, RecordType, Slots } from "../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../wire/mod.ts";
import { WRAPPED_SLOT } from "../reflection/structs.ts";
import { mapValues } from "../values/map_values.ts";
import { COMPONENT_FIELDS, COMPONENT_METHODS, FIELDS, METHODS } from "./actor_members.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import { type ClassFacts, type EngineObject, engineObject, NO_OBJECTS } from "./objects.ts";
import { SceneGraph } from "./scene_graph.ts";
import { IDENTITY, readTriple, type Transform } from "./transforms.ts";

/** In the order of `ENetRole`. */
const ROLES = ["none", "simulated proxy", "autonomous proxy", "authority"] as const;
export type NetRole = typeof ROLES[number];

/** In the order of `ENetDormancy`. */
const DORMANCIES = ["never", "awake", "all", "partial", "initial"] as const;

export class ActorModel {
  readonly slots: Record<keyof typeof FIELDS, number>;
  /** The functions that the engine calls. */
  readonly methods: Record<keyof typeof METHODS, FunctionEntity>;
  readonly componentMethods: Record<keyof typeof COMPONENT_METHODS, FunctionEntity>;
  readonly scene: SceneGraph;
  readonly componentSlots: Record<keyof typeof COMPONENT_FIELDS, number>;
  readonly pawnControllerSlot: number;
  readonly controllerPawnSlot: number;
  private readonly facts = new Map<RecordType, ClassFacts>();

  constructor(private readonly engine: EngineForWorlds) {
    this.slots = mapValues(FIELDS, (name) => engine.slot("AActor", name));
    this.componentSlots = mapValues(COMPONENT_FIELDS, (name) => engine.slot("UActorComponent", name));
    this.pawnControllerSlot = engine.slot("APawn", "Controller");
    this.controllerPawnSlot = engine.slot("AController", "Pawn");
    this.methods = mapValues(METHODS, (name) => engine.method("AActor", name));
    this.componentMethods = mapValues(COMPONENT_METHODS, (name) => engine.method("UActorComponent", name));
    this.scene = new SceneGraph(engine);
    for (const method of [...Object.values(this.methods), ...Object.values(this.componentMethods)]) {
      engine.program.reach(method);
    }
  }

  isA(object: EngineObject, className: string): boolean {
    return this.factsOf(object).ancestors.has(className);
  }

  isActor(object: EngineObject): boolean {
    return this.factsOf(object).isActor;
  }

  /** The actor that an object is, or is inside. */
  actorOf(object: EngineObject): EngineObject | undefined {
    return this.isActor(object) ? object : object.outer && this.actorOf(object.outer);
  }

  /** The slot of a field that the prelude's class `className` declares. */
  slotOf(className: string, name: string): number {
    return this.engine.slot(className, name);
  }

  /** Whether the object's class overrides `method`, which must be one of `methods` or `componentMethods`. */
  overrides(object: EngineObject, method: FunctionEntity): boolean {
    return this.factsOf(object).overridden.has(method);
  }

  isInitialized(actor: EngineObject): boolean {
    return actor.slots[this.slots.initialized] === true;
  }

  /** For an actor or a component. */
  replicates(object: EngineObject): boolean {
    return object.slots[(this.isActor(object) ? this.slots : this.componentSlots).replicates] === true;
  }

  replicatesMovement(actor: EngineObject): boolean {
    return Boolean(actor.slots[this.slots.replicatesMovement]);
  }

  isTornOff(actor: EngineObject): boolean {
    return Boolean(actor.slots[this.slots.tornOff]);
  }

  isOnlyRelevantToOwner(actor: EngineObject): boolean {
    return Boolean(actor.slots[this.slots.onlyRelevantToOwner]);
  }

  /** In updates a second. */
  netUpdateFrequency(actor: EngineObject): number {
    return actor.slots[this.slots.updateFrequency] as number;
  }

  /** For an actor or a component. */
  usesSubobjectList(holder: EngineObject): boolean {
    return holder.slots[(this.isActor(holder) ? this.slots : this.componentSlots).usesSubobjectList] === true;
  }

  components(actor: EngineObject): readonly EngineObject[] {
    const components = this.componentList(actor);
    return components.length === 0 ? NO_OBJECTS : components.map(engineObject);
  }

  replicatedComponents(actor: EngineObject): readonly EngineObject[] {
    let found = NO_OBJECTS;
    for (const slots of this.componentList(actor)) {
      if (slots[this.componentSlots.replicates] === true) found = [...found, engineObject(slots)];
    }
    return found;
  }

  dormancy(actor: EngineObject): typeof DORMANCIES[number] {
    return DORMANCIES[actor.slots[this.slots.dormancy] as number] ?? "awake";
  }

  role(actor: EngineObject): NetRole {
    return ROLES[actor.slots[this.slots.role] as number] ?? "none";
  }

  remoteRole(actor: EngineObject): NetRole {
    return ROLES[actor.slots[this.slots.remoteRole] as number] ?? "none";
  }

  setRoles(actor: EngineObject, local: NetRole, remote: NetRole): void {
    actor.slots[this.slots.role] = ROLES.indexOf(local);
    actor.slots[this.slots.remoteRole] = ROLES.indexOf(remote);
  }

  /** Whether `field` is an actor's `Role` or `RemoteRole`. */
  isRole(object: EngineObject, { slot }: Field): boolean {
    return (slot === this.slots.role || slot === this.slots.remoteRole) && this.isActor(object);
  }

  isRemoteRole(object: EngineObject, { slot }: Field): boolean {
    return slot === this.slots.remoteRole && this.isActor(object);
  }

  isReplicatedMovement(object: EngineObject, { slot }: Field): boolean {
    return slot === this.slots.movement && this.isActor(object);
  }

  /**
   * Swaps `Role` and `RemoteRole`. A client does so around reading either, as the server's `RemoteRole` is its `Role`.
   */
  swapRoles({ slots }: EngineObject): void {
    const role = slots[this.slots.role];
    slots[this.slots.role] = slots[this.slots.remoteRole];
    slots[this.slots.remoteRole] = role;
  }

  /** The live object that a `TObjectPtr` member points to. */
  pointee(actor: EngineObject, slot: number): EngineObject | undefined {
    const target = actor.slots[slot] as Slots | null;
    return target && !engineObject(target).isDestroyed ? engineObject(target) : undefined;
  }

  setPointee(actor: EngineObject, slot: number, target: EngineObject): void {
    actor.slots[slot] = target.slots;
  }

  /** The actor, its owner, that one's owner and so on. A loop, which only a direct write can make, is cut. */
  ownerChain(actor: EngineObject, longest = Infinity): EngineObject[] {
    const chain: EngineObject[] = [];
    for (
      let link: EngineObject | undefined = actor;
      link && chain.length < longest && !chain.includes(link);
      link = this.pointee(link, this.slots.owner)
    ) chain.push(link);
    return chain;
  }

  /** `GetNetOwner`: the controller of the first pawn in the owner chain, or else the top of the chain. */
  netOwner(actor: EngineObject): EngineObject {
    if (!this.pointee(actor, this.slots.owner) && !this.isA(actor, "APawn")) return actor;
    const chain = this.ownerChain(actor);
    const pawn = chain.find((link) => this.isA(link, "APawn"));
    return (pawn && this.pointee(pawn, this.pawnControllerSlot)) ?? chain[chain.length - 1];
  }

  pawnOf(controller: EngineObject): EngineObject | undefined {
    return this.pointee(controller, this.controllerPawnSlot);
  }

  capsuleHalfHeight(character: EngineObject): number {
    const capsule = this.pointee(character, this.slotOf("ACharacter", "CapsuleComponent"))!;
    return capsule.slots[this.slotOf("UCapsuleComponent", "CapsuleHalfHeight")] as number;
  }

  root(actor: EngineObject): EngineObject | undefined {
    const root = actor.slots[this.slots.root] as Slots | null;
    return root ? engineObject(root) : undefined;
  }

  location(actor: EngineObject): Triple {
    const root = this.root(actor);
    return root ? this.scene.location(root) : ZERO_TRIPLE;
  }

  /** Pitch, yaw and roll. */
  rotation(actor: EngineObject): Triple {
    const root = this.root(actor);
    return root ? this.scene.rotation(root) : ZERO_TRIPLE;
  }

  velocity(actor: EngineObject): Triple {
    if (this.overrides(actor, this.methods.velocity)) {
      return readTriple(actor.world!.callVirtual(actor, this.methods.velocity) as Slots);
    }
    const velocity = this.root(actor)?.slots[this.scene.slots.velocity] as Slots | null | undefined;
    return velocity ? readTriple(velocity) : ZERO_TRIPLE;
  }

  transform(actor: EngineObject): Transform {
    const root = this.root(actor);
    return root ? this.scene.transform(root) : IDENTITY;
  }

  /** The other actor that its root is attached to. */
  attachParent(actor: EngineObject): EngineObject | undefined {
    const parent = (actor.slots[this.slots.root] as Slots | null)?.[this.scene.slots.parent] as Slots | null;
    const holder = parent ? this.actorOf(engineObject(parent)) : undefined;
    return holder === actor ? undefined : holder;
  }

  hasCollidingRoot(actor: EngineObject): boolean {
    const root = this.root(actor);
    if (!root || !this.isA(root, "UPrimitiveComponent") || !actor.slots[this.slots.enablesCollision]) return false;
    const body = root.slots[this.slotOf("UPrimitiveComponent", "BodyInstance")] as Slots;
    return body[this.slotOf("FBodyInstance", "CollisionEnabled")] !== 0;
  }

  private componentList(actor: EngineObject): Slots[] {
    return (actor.slots[this.slots.components] as Slots)[WRAPPED_SLOT] as Slots[];
  }

  private factsOf(object: EngineObject): ClassFacts {
    return object.classFacts ??= this.facts.get(object.record) ?? this.learn(object.record);
  }

  private learn(record: RecordType): ClassFacts {
    const ancestors = new Set(record.lineage().map(({ name }) => name));
    const hooks = [...Object.values(this.methods), ...Object.values(this.componentMethods)];
    const overridden = hooks.filter((hook) =>
      record.derivesFrom(hook.owner!) && this.engine.program.override(hook, record) !== hook
    );
    const facts = { ancestors, isActor: ancestors.has("AActor"), overridden: new Set(overridden) };
    this.facts.set(record, facts);
    return facts;
  }
}
