import type { Field, FunctionEntity, Location, RecordType, Slots, Value } from "../cpp/mod.ts";
import type { Triple } from "../wire/mod.ts";
import type { ActorModel } from "./actor_model.ts";
import type { Engine } from "./engine.ts";
import { allocateObject, constructObject, type EngineObject, reflectedName } from "./objects.ts";
import type { Condition } from "./registrations.ts";
import type { Rpc } from "./rpcs.ts";

export type LogLevel = "error" | "warning" | "log";
export type NetMode = "dedicated server" | "listen server" | "client";

export const MOST_ACTORS = 20_000;

/** What a world needs from the network around it. */
export interface WorldDriver {
  readonly gameTimeMs: number;
  /** Where this machine's random numbers start. It follows from the scenario's seed. */
  readonly randomSeed: number;
  log(level: LogLevel, text: string, at?: Location): void;
  callRpc(object: EngineObject, rpc: Rpc, values: readonly Value[]): void;
  /** `wakes` also flushes dormancy. */
  forceNetUpdate(actor: EngineObject, wakes: boolean): void;
  /** `undefined` if the property is not registered, or if no object of this class has been replicated yet. */
  registeredCondition(object: EngineObject, field: Field): Condition | undefined;
  defaultObject(record: RecordType): EngineObject;
  objectDestroyed(object: EngineObject): void;
  /** The connection that owns `actor`, if there is one. It counts an actor's unacknowledged reliable bunches. */
  owningConnection(actor: EngineObject): ConnectionView | undefined;
}

export interface ConnectionView {
  /** `undefined` if the actor has no channel. */
  unacknowledgedBunches(actor: EngineObject): number | undefined;
}

export interface SpawnOptions {
  readonly name: string;
  readonly location: Triple;
  readonly owner?: EngineObject;
  readonly isPlaced?: boolean;
  /** This machine holds a copy of an actor that the server controls. */
  readonly isProxy?: boolean;
}

/** One machine's objects and static variables. Nothing in it is shared with another world. */
export class World {
  readonly globals: Slots = [];
  readonly object: EngineObject;
  readonly processors: EngineObject[] = [];
  /** The live actors that came with the level, by name. */
  readonly placed: Map<string, EngineObject> = new Map();
  /** Names such as `Pawn1`, each kept for the next object of its class that needs a name. */
  readonly reservedNames: Map<string, RecordType> = new Map();
  hasBegunPlay = false;
  /** Until one is made, a tick need not visit any component. */
  private hasTickingComponents = false;
  private readonly liveActors = new Set<EngineObject>();
  private actorList: readonly EngineObject[] | undefined;
  private spawnCount = 0;
  private readonly nameCounts = new Map<RecordType, number>();

  constructor(
    readonly engine: Engine,
    readonly model: ActorModel,
    readonly netMode: NetMode,
    readonly driver: WorldDriver,
  ) {
    this.object = allocateObject(engine, engine.record("UWorld"), "World", this);
  }

  /** A copy, in the order of spawning, so that code may spawn and destroy during a loop over it. */
  get actors(): readonly EngineObject[] {
    return this.actorList ??= [...this.liveActors];
  }

  get actorCount(): number {
    return this.liveActors.size;
  }

  log(level: LogLevel, text: string, at?: Location): void {
    this.driver.log(level, text, at);
  }

  /** Calls a virtual function on this machine. */
  send(object: EngineObject, method: FunctionEntity, ...values: readonly Value[]): Value {
    this.engine.enter(this);
    return this.engine.program.callVirtual(method, object.slots, ...values);
  }

  /** For a hook whose own body is empty. */
  sendIfOverridden(object: EngineObject, hook: FunctionEntity): void {
    if (this.model.overrides(object, hook)) this.send(object, hook);
  }

  /** A name such as `Door_0`. What a client makes for itself is told apart from what the server sends it. */
  newName(record: RecordType): string {
    for (const [name, wanted] of this.reservedNames) {
      if (!record.derivesFrom(wanted) || this.actors.some((actor) => actor.name === name)) continue;
      this.reservedNames.delete(name);
      return name;
    }
    const count = this.nameCounts.get(record) ?? 0;
    this.nameCounts.set(record, count + 1);
    return `${reflectedName(record)}_${this.netMode === "client" ? "Local" : ""}${count}`;
  }

  /** An object as its constructor leaves it, in no list. An `outer` makes it a run-time subobject. */
  construct(record: RecordType, name: string, outer?: EngineObject): EngineObject {
    const { engine, model } = this;
    engine.enter(this);
    const object = allocateObject(engine, record, name, this);
    [object.outer, object.isMadeAtRunTime] = [outer, outer !== undefined];
    constructObject(engine, object);
    this.noteConstructed(object);
    if (model.isActor(object)) {
      this.send(object, model.methods.finishConstruction);
      model.setRoles(object, "authority", model.replicates(object) ? "simulated proxy" : "none");
    }
    return object;
  }

  /** The first half of spawning, after which `SpawnActorDeferred` returns. */
  create(record: RecordType, { name, location, owner, isPlaced, isProxy }: SpawnOptions): EngineObject {
    const { model } = this;
    if (this.liveActors.size >= MOST_ACTORS + 1000) throw this.engine.limitHere("20,000 actors");
    const actor = this.construct(record, name);
    actor.isPlaced = isPlaced ?? false;
    if (isPlaced) this.placed.set(name, actor);
    model.setTriple(actor, model.slots.location, location);
    if (isProxy) model.setRoles(actor, model.remoteRole(actor), "authority");
    if (owner) this.send(actor, model.methods.setOwner, owner.slots);
    actor.serial = this.spawnCount++;
    this.liveActors.add(actor);
    this.actorList = undefined;
    return actor;
  }

  /** A proxy does not begin play here, but once its first values have arrived. */
  initialize(actor: EngineObject): EngineObject {
    const { model } = this;
    if (model.isInitialized(actor)) return actor;
    actor.slots[model.slots.initialized] = true;
    this.send(actor, model.methods.preInitializeComponents);
    this.send(actor, model.methods.postInitializeComponents);
    if (model.role(actor) === "authority") this.beginPlay(actor);
    return actor;
  }

  spawn(record: RecordType, options: SpawnOptions): EngineObject {
    return this.initialize(this.create(record, options));
  }

  /** Makes a live actor the last to be ticked and replicated. */
  moveToEnd(actor: EngineObject): void {
    if (this.liveActors.delete(actor)) this.liveActors.add(actor);
    this.actorList = undefined;
  }

  beginPlay(actor: EngineObject): void {
    const { model } = this;
    const isWaiting = this.hasBegunPlay && !actor.isDestroyed && model.isInitialized(actor) &&
      !actor.slots[model.slots.componentsPlay];
    if (isWaiting) this.send(actor, model.methods.beginPlay);
  }

  startPlay(): void {
    this.hasBegunPlay = true;
    for (const actor of this.actors) this.beginPlay(actor);
  }

  tick(deltaSeconds: number): void {
    const { engine, model } = this;
    const delta = Math.fround(deltaSeconds);
    if (!this.hasBegunPlay) return;
    for (const actor of this.actors) {
      if (!actor.isDestroyed && model.ticks(actor)) this.send(actor, model.methods.tick, delta);
      if (this.hasTickingComponents) this.tickComponents(actor, delta);
    }
    for (const processor of this.processors) this.send(processor, engine.method("UMassProcessor", "__Run"));
    engine.enter(this);
    engine.program.call(model.tickTimers, undefined, delta);
  }

  private noteConstructed(object: EngineObject): void {
    this.hasTickingComponents ||= this.model.overrides(object, this.model.componentMethods.tickComponent);
    for (const subobject of object.subobjects) this.noteConstructed(subobject);
  }

  private tickComponents(actor: EngineObject, delta: number): void {
    const { model } = this;
    for (const component of model.components(actor)) {
      if (!component.isDestroyed && model.overrides(component, model.componentMethods.tickComponent)) {
        this.send(component, model.componentMethods.tick, delta);
      }
    }
  }

  destroy(actor: EngineObject): void {
    if (!this.liveActors.delete(actor)) return;
    this.actorList = undefined;
    if (actor.isPlaced) this.placed.delete(actor.name);
    this.send(actor, this.model.methods.endPlay);
    for (const object of [actor, ...actor.subobjects, ...this.model.components(actor)]) object.isDestroyed = true;
    this.driver.objectDestroyed(actor);
  }
}
