import type { Field, FunctionEntity, RecordType, Slots } from "../cpp/mod.ts";
import { mapTriple, type Triple } from "../wire/mod.ts";
import type { Engine } from "./engine.ts";
import { type ClassFacts, type EngineObject, engineObject } from "./objects.ts";
import { WRAPPED_SLOT } from "./structs.ts";

/** In the order of `ENetRole`. */
const ROLES = ["none", "simulated proxy", "autonomous proxy", "authority"] as const;
export type NetRole = typeof ROLES[number];

/** In the order of `ENetDormancy`. */
const DORMANCIES = ["never", "awake", "all", "partial", "initial"] as const;

const FIELDS = {
  replicates: "bReplicates",
  replicatesMovement: "bReplicateMovement",
  movement: "ReplicatedMovement",
  role: "Role",
  remoteRole: "RemoteRole",
  owner: "Owner",
  instigator: "Instigator",
  location: "__Location",
  rotation: "__Rotation",
  velocity: "__Velocity",
  attachParent: "AttachParent",
  attachOffset: "AttachOffset",
  components: "__Components",
  initialized: "__bInitialized",
  componentsPlay: "__bComponentsPlay",
  begunPlay: "__bBegunPlay",
  tickFunction: "PrimaryActorTick",
  alwaysRelevant: "bAlwaysRelevant",
  onlyRelevantToOwner: "bOnlyRelevantToOwner",
  usesOwnerRelevancy: "bNetUseOwnerRelevancy",
  cullDistanceSquared: "NetCullDistanceSquared",
  updateFrequency: "NetUpdateFrequency",
  priority: "NetPriority",
  dormancy: "NetDormancy",
  hidden: "bHidden",
  enablesCollision: "bActorEnableCollision",
  root: "RootComponent",
  usesSubobjectList: "bReplicateUsingRegisteredSubObjectList",
} as const;

const COMPONENT_FIELDS = { replicates: "__bReplicates", usesSubobjectList: FIELDS.usesSubobjectList } as const;
const NONE: readonly EngineObject[] = [];

const METHODS = {
  lifetimeProperties: "GetLifetimeReplicatedProps",
  customConditionState: "GetReplicatedCustomConditionState",
  setOwner: "SetOwner",
  finishConstruction: "__FinishConstruction",
  preInitializeComponents: "PreInitializeComponents",
  postInitializeComponents: "PostInitializeComponents",
  beginPlay: "__BeginPlay",
  tick: "Tick",
  endPlay: "__EndPlay",
  preReplication: "PreReplication",
  replicateSubobjects: "ReplicateSubobjects",
  componentCondition: "AllowActorComponentToReplicate",
  preNetReceive: "PreNetReceive",
  postNetReceive: "PostNetReceive",
  postRepNotifies: "PostRepNotifies",
  postNetInit: "PostNetInit",
} as const;

const COMPONENT_METHODS = {
  tick: "__Tick",
  tickComponent: "TickComponent",
  preReplication: "PreReplication",
  replicateSubobjects: "ReplicateSubobjects",
} as const;

function mapValues<Key extends string, Result>(
  table: Record<Key, string>,
  map: (name: string) => Result,
): Record<Key, Result> {
  return Object.fromEntries(Object.entries<string>(table).map(([key, name]) => [key, map(name)])) as Record<
    Key,
    Result
  >;
}

function wrapped(object: EngineObject, slot: number): Slots[number] {
  return (object.slots[slot] as Slots)[WRAPPED_SLOT];
}

/** Reads and writes the members of the prelude's `AActor` from TypeScript. */
export class ActorModel {
  readonly slots: Record<keyof typeof FIELDS, number>;
  /** The functions that the engine calls. */
  readonly methods: Record<keyof typeof METHODS, FunctionEntity>;
  readonly componentMethods: Record<keyof typeof COMPONENT_METHODS, FunctionEntity>;
  readonly tickTimers: FunctionEntity;
  readonly componentSlots: Record<keyof typeof COMPONENT_FIELDS, number>;
  readonly pawnControllerSlot: number;
  readonly controllerPawnSlot: number;
  private readonly facts = new Map<RecordType, ClassFacts>();
  private readonly slotsByName = new Map<string, number>();

  constructor(private readonly engine: Engine) {
    this.slots = mapValues(FIELDS, (name) => engine.slot("AActor", name));
    this.componentSlots = mapValues(COMPONENT_FIELDS, (name) => engine.slot("UActorComponent", name));
    this.pawnControllerSlot = engine.slot("APawn", "Controller");
    this.controllerPawnSlot = engine.slot("AController", "Pawn");
    this.methods = mapValues(METHODS, (name) => engine.method("AActor", name));
    this.componentMethods = mapValues(COMPONENT_METHODS, (name) => engine.method("UActorComponent", name));
    this.tickTimers = engine.method("UWorld", "__Tick");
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
    const key = className + name;
    if (!this.slotsByName.has(key)) this.slotsByName.set(key, this.engine.slot(className, name));
    return this.slotsByName.get(key)!;
  }

  /** `method` is one of `methods` or `componentMethods`. */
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

  /** For an actor or a component. */
  usesSubobjectList(holder: EngineObject): boolean {
    return holder.slots[(this.isActor(holder) ? this.slots : this.componentSlots).usesSubobjectList] === true;
  }

  components(actor: EngineObject): readonly EngineObject[] {
    const components = wrapped(actor, this.slots.components) as Slots[];
    return components.length === 0 ? NONE : components.map(engineObject);
  }

  replicatedComponents(actor: EngineObject): readonly EngineObject[] {
    let found = NONE;
    for (const slots of wrapped(actor, this.slots.components) as Slots[]) {
      if (slots[this.componentSlots.replicates] === true) found = [...found, engineObject(slots)];
    }
    return found;
  }

  dormancy(actor: EngineObject): typeof DORMANCIES[number] {
    return DORMANCIES[wrapped(actor, this.slots.dormancy) as number] ?? "awake";
  }

  role(actor: EngineObject): NetRole {
    return ROLES[wrapped(actor, this.slots.role) as number] ?? "none";
  }

  remoteRole(actor: EngineObject): NetRole {
    return ROLES[wrapped(actor, this.slots.remoteRole) as number] ?? "none";
  }

  setRoles(actor: EngineObject, local: NetRole, remote: NetRole): void {
    (actor.slots[this.slots.role] as Slots)[WRAPPED_SLOT] = ROLES.indexOf(local);
    (actor.slots[this.slots.remoteRole] as Slots)[WRAPPED_SLOT] = ROLES.indexOf(remote);
  }

  /** Whether `field` is an actor's `Role` or `RemoteRole`. */
  isRole(object: EngineObject, { slot }: Field): boolean {
    return (slot === this.slots.role || slot === this.slots.remoteRole) && this.isActor(object);
  }

  /** The server's `RemoteRole` is a client's `Role`. */
  swapRoles({ slots }: EngineObject): void {
    const local = slots[this.slots.role] as Slots;
    const remote = slots[this.slots.remoteRole] as Slots;
    const role = local[WRAPPED_SLOT];
    local[WRAPPED_SLOT] = remote[WRAPPED_SLOT];
    remote[WRAPPED_SLOT] = role;
  }

  /** The live object that a `TObjectPtr` member points to. */
  pointee(actor: EngineObject, slot: number): EngineObject | undefined {
    const target = wrapped(actor, slot) as Slots | null;
    return target && !engineObject(target).isDestroyed ? engineObject(target) : undefined;
  }

  setPointee(actor: EngineObject, slot: number, target: EngineObject): void {
    (actor.slots[slot] as Slots)[WRAPPED_SLOT] = target.slots;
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

  /** A vector or a rotator member. */
  triple(actor: EngineObject, slot: number): Triple {
    const components = actor.slots[slot] as number[];
    return [components[1], components[2], components[3]];
  }

  setTriple(actor: EngineObject, slot: number, value: Triple): void {
    const components = actor.slots[slot] as Slots;
    for (let axis = 0; axis < 3; axis++) components[axis + 1] = value[axis];
  }

  location(actor: EngineObject, depth = 0): Triple {
    const parent = depth < 64 ? this.pointee(actor, this.slots.attachParent) : undefined;
    if (!parent) return this.triple(actor, this.slots.location);
    const offset = this.triple(actor, this.slots.attachOffset);
    return mapTriple(this.location(parent, depth + 1), (component, axis) => component + offset[axis]);
  }

  /** There is no collision here, so any shape or mesh at the root is taken to have it, as a character's capsule does. */
  hasCollidingRoot(actor: EngineObject): boolean {
    const root = this.pointee(actor, this.slots.root);
    const isSolid = this.isA(actor, "ACharacter") || (root !== undefined && this.isA(root, "UPrimitiveComponent"));
    return isSolid && actor.slots[this.slots.enablesCollision] === true;
  }

  /** Whether ticking is on, and the reader's class has a `Tick` to run. */
  ticks(actor: EngineObject): boolean {
    if (!this.overrides(actor, this.methods.tick) || actor.slots[this.slots.begunPlay] !== true) return false;
    const flags = actor.slots[this.slots.tickFunction] as Slots;
    return flags[1] === true && flags[2] === true;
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
