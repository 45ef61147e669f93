/**
 * One machine's actors and static variables: Unreal's `UWorld`. Worlds share the program's code and no game state. What
 * a world needs of the network, it asks of its `WorldDriver`.
 */
import type { Field, FunctionEntity, Location, RecordType, Slots, Value } from "../../cpp/mod.ts";
import type { Triple } from "../../wire/mod.ts";
import type { ObjectMap } from "../archives/archive.ts";
import type { LogLevel } from "../engine_program.ts";
import type { Condition } from "../reflection/registrations.ts";
import type { Rpc } from "../reflection/rpcs.ts";
import { ActorLifecycle } from "./actor_lifecycle.ts";
import type { ActorModel } from "./actor_model.ts";
import type { ShotReport } from "./appearance.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import type { MoveWitness } from "./move_reports.ts";
import { allocateObject, constructObject, type EngineObject, reflectedName } from "./objects.ts";
import type { Placement } from "./scene_graph.ts";
import { Ticker } from "./ticker.ts";

export type NetMode = "dedicated server" | "listen server" | "client";

export const MAX_ACTORS = 20_000;
const GROUND_NAME = "LevelGround";

/** What a world needs from the network around it. */
export interface WorldDriver {
  /** Since this machine loaded the map. */
  readonly gameTimeMs: number;
  /** The length of each of this machine's frames. */
  readonly frameMs: number;
  /** Where this machine's random numbers start. It follows from the scenario's seed. */
  readonly randomSeed: number;
  /** The Z of the level's ground, which is the same on every machine. */
  readonly groundHeight: number;
  /** Unlike game time, this is the same on every machine. */
  readonly scenarioTimeMs: number;
  /** Whether the bits that are written now get labels. */
  readonly labelsBits: boolean;
  /** Whether players' characters have begun to send moves. All machines share it, and it is never unset. */
  readonly moveTraffic: { hasBegun: boolean };
  readonly moveWitness: MoveWitness;
  log(level: LogLevel, text: string, at?: Location): void;
  callRpc(object: EngineObject, rpc: Rpc, values: readonly Value[]): void;
  /** Told of each line trace and sweep that game code makes. */
  noteShot?(shot: ShotReport): void;
  /** Only a server has this. */
  forceNetUpdate?(actor: EngineObject, flushesDormancy: boolean): void;
  /** `undefined` if the property is not registered, or if no object of this class has been replicated yet. */
  registeredCondition(object: EngineObject, field: Field): Condition | undefined;
  defaultObject(record: RecordType): EngineObject;
  objectDestroyed(object: EngineObject): void;
  /** The connection that owns `actor`, if there is one. */
  owningConnection(actor: EngineObject): ConnectionView | undefined;
}

export interface ConnectionView {
  readonly packageMap: ObjectMap;
  /** `undefined` if the actor has no channel. */
  unacknowledgedBunches(actor: EngineObject): number | undefined;
}

/** The parts of the transform that are not given stay as the constructor left them. */
export interface SpawnOptions extends Placement {
  readonly name: string;
  readonly owner?: EngineObject;
  readonly instigator?: EngineObject;
  readonly isPlaced?: boolean;
  /** This machine holds a copy of an actor that the server controls. */
  readonly isProxy?: boolean;
}

export class World {
  readonly globals: Slots = [];
  readonly object: EngineObject;
  private readonly processors: EngineObject[] = [];
  /** The live actors that came with the level, by name. */
  readonly placed: Map<string, EngineObject> = new Map();
  /** Names such as `Pawn1`, each kept for the next object of its class that needs a name. */
  readonly reservedNames: Map<string, RecordType> = new Map();
  hasBegunPlay = false;
  /** How many actors have been given a serial number. */
  spawnCount = 0;
  readonly lifecycle: ActorLifecycle;
  readonly ticker: Ticker;
  private readonly tickHooks: readonly FunctionEntity[];
  private readonly liveActors = new Set<EngineObject>();
  private actorList: readonly EngineObject[] | undefined;
  private groundActor: EngineObject | undefined;
  private readonly nameCounts = new Map<RecordType, number>();
  private readonly copyCounts = new Map<RecordType, number>();

  constructor(
    readonly engine: EngineForWorlds,
    readonly model: ActorModel,
    readonly netMode: NetMode,
    readonly driver: WorldDriver,
  ) {
    this.object = allocateObject(engine, engine.record("UWorld"), "World", this);
    for (const name of ["TimeSeconds", "RealTimeSeconds", "UnpausedTimeSeconds"]) {
      const clock = { get: () => driver.gameTimeMs / 1000, set: () => {} };
      Object.defineProperty(this.object.slots, engine.slot("UWorld", name), clock);
    }
    this.object.slots[engine.slot("UWorld", "DeltaTimeSeconds")] = Math.fround(driver.frameMs / 1000);
    this.lifecycle = new ActorLifecycle(this);
    this.ticker = new Ticker(this);
    this.tickHooks = (engine.modules.tickHooks ?? []).map((name) =>
      engine.method(...name.split("::") as [string, string])
    );
  }

  /** The live actors, in the order of spawning. It is a copy, so code may spawn and destroy during a loop over it. */
  get actors(): readonly EngineObject[] {
    return this.actorList ??= [...this.liveActors];
  }

  /** The actor that a hit on the level's ground names. It is made at first use, and is in no list of actors. */
  get ground(): EngineObject {
    this.groundActor ??= this.construct(this.engine.record("AStaticMeshActor"), GROUND_NAME);
    this.groundActor.isPlaced = true;
    return this.groundActor;
  }

  /** An actor that came with the level. */
  findPlaced(name: string): EngineObject | undefined {
    return this.placed.get(name) ?? (name === GROUND_NAME ? this.ground : undefined);
  }

  get actorCount(): number {
    return this.liveActors.size;
  }

  /** The values from which everything that this world's code holds can be reached. */
  get roots(): Slots[] {
    return [this.globals, ...this.actors.map(({ slots }) => slots)];
  }

  log(level: LogLevel, text: string, at?: Location): void {
    this.driver.log(level, text, at);
  }

  /** Calls a virtual function on this machine. */
  callVirtual(object: EngineObject, method: FunctionEntity, ...values: readonly Value[]): Value {
    this.engine.enter(this);
    return this.engine.program.callVirtual(method, object.slots, ...values);
  }

  /** Calls a hook only if the object's class overrides it. It is for hooks whose engine body is empty. */
  callIfOverridden(object: EngineObject, hook: FunctionEntity): void {
    if (this.model.overrides(object, hook)) this.callVirtual(object, hook);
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

  /**
   * A client's copy of what the server made at run time. No name is sent, so the client makes one up, such as
   * `Door_Copy0`. In Unreal it may match the server's by chance. Here it never does, so code cannot rely on that.
   */
  constructCopy(record: RecordType, serverName: string, outer?: EngineObject): EngineObject {
    const count = this.copyCounts.get(record) ?? 0;
    this.copyCounts.set(record, count + 1);
    return this.construct(record, serverName, outer, `${reflectedName(record)}_Copy${count}`);
  }

  /** An object as its constructor leaves it, in no list. An `outer` makes it a run-time subobject. */
  construct(record: RecordType, name: string, outer?: EngineObject, localName?: string): EngineObject {
    const { engine, model } = this;
    engine.enter(this);
    const object = allocateObject(engine, record, name, this);
    object.localName = localName;
    object.outer = outer;
    object.isMadeAtRunTime = outer !== undefined;
    constructObject(engine, object);
    this.ticker.noteConstructed(object);
    if (model.isActor(object)) {
      this.callVirtual(object, model.methods.finishConstruction);
      model.setRoles(object, "authority", model.replicates(object) ? "simulated proxy" : "none");
    }
    return object;
  }

  /** The first half of spawning, after which `SpawnActorDeferred` returns. */
  create(record: RecordType, options: SpawnOptions): EngineObject {
    const { name, isProxy } = options;
    return this.admit(isProxy ? this.constructCopy(record, name) : this.construct(record, name), options);
  }

  /** Puts a constructed actor in the world. A placed one with `bNetLoadOnClient` off counts as spawned. */
  admit(actor: EngineObject, options: SpawnOptions): EngineObject {
    const { model } = this;
    if (this.liveActors.size >= MAX_ACTORS + 1000) throw this.engine.limitHere("20,000 actors");
    actor.isPlaced = options.isPlaced === true && actor.slots[model.slots.loadsOnClient] === true;
    if (actor.isPlaced) this.placed.set(actor.name, actor);
    model.scene.setWorld(model.root(actor)!, options);
    if (options.isProxy) model.setRoles(actor, model.remoteRole(actor), "authority");
    if (options.owner) this.callVirtual(actor, model.methods.setOwner, options.owner.slots);
    if (options.instigator) model.setPointee(actor, model.slots.instigator, options.instigator);
    actor.slots[model.slots.creationTime] = Math.fround(this.driver.gameTimeMs / 1000);
    actor.serial = this.spawnCount++;
    this.liveActors.add(actor);
    this.actorList = undefined;
    this.lifecycle.register(actor);
    return actor;
  }

  /**
   * The first half of spawning, for an actor that comes with the level. A client skips one with `bNetLoadOnClient` off.
   */
  load(record: RecordType, name: string, location: Triple): EngineObject | undefined {
    const actor = this.construct(record, name);
    const isProxy = this.netMode === "client";
    if (isProxy && !actor.slots[this.model.slots.loadsOnClient]) return undefined;
    return this.admit(actor, { name, location, isPlaced: true, isProxy });
  }

  /** The second half of spawning. A proxy does not begin play here, but once its first values have arrived. */
  initialize(actor: EngineObject): EngineObject {
    const { model } = this;
    if (model.isInitialized(actor) || actor.isDestroyed) return actor;
    this.lifecycle.initialize(actor);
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

  /** Makes a Mass processor, which runs after the actors' ticks. */
  addProcessor(record: RecordType): void {
    this.processors.push(this.construct(record, this.newName(record)));
  }

  /** Gives an actor a Mass entity. */
  addEntity(actor: EngineObject): void {
    const { engine } = this;
    engine.enter(this);
    engine.program.call(engine.method("UMassProcessor", "__AddEntity"), undefined, actor.slots);
  }

  beginPlay(actor: EngineObject): void {
    if (this.hasBegunPlay) this.lifecycle.dispatchBeginPlay(actor);
  }

  startPlay(): void {
    this.hasBegunPlay = true;
    for (const actor of this.actors) this.beginPlay(actor);
  }

  tick(deltaSeconds: number): void {
    const { engine } = this;
    const delta = Math.fround(deltaSeconds);
    if (this.hasBegunPlay) {
      this.ticker.tick(delta);
      for (const processor of this.processors) this.callVirtual(processor, engine.method("UMassProcessor", "__Run"));
    }
    engine.enter(this);
    for (const hook of this.tickHooks) engine.program.call(hook, undefined, delta);
  }

  destroy(actor: EngineObject): void {
    if (!this.liveActors.delete(actor)) return;
    this.actorList = undefined;
    if (actor.isPlaced) this.placed.delete(actor.name);
    this.lifecycle.destroy(actor);
    for (const object of [actor, ...actor.subobjects, ...this.model.components(actor)]) object.isDestroyed = true;
    this.driver.objectDestroyed(actor);
  }
}
