/**
 * What a server and a client have in common: a world, its network ids and its RPCs. It is the part of Unreal's
 * `UNetDriver` that game code calls. Machines share code, real time and a recorder. Each has its own game state,
 * game time and frame rate.
 */
import type { Field, Location, RecordType, Value } from "../../cpp/mod.ts";
import {
  type ActorModel,
  type Condition,
  type ConnectionView,
  type Engine,
  type EngineObject,
  type FrameworkClasses,
  Game,
  type LogLevel,
  type MoveWitness,
  type NetMode,
  type Rpc,
  type ShotReport,
  World,
  type WorldDriver,
} from "../../unreal/mod.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";
import type { Clock } from "../trace/clock.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { TransportSettings } from "../transport/connection.ts";
import { seededRandom } from "../transport/link.ts";
import type { CopyLimit } from "./copy_limit.ts";
import { NetGuidCache } from "./net_guid_cache.ts";
import { RPC_COST, type RpcCall, RpcRunner } from "./rpc_runner.ts";
import type { RunLimits } from "./run_limits.ts";

/** What a scenario sets under `engine`. */
export interface EngineSettings extends TransportSettings {
  readonly pushModel: boolean;
  /** `Net.AutoRegisterReplicatedProperties`. */
  readonly autoRegister?: boolean;
}

/** The arguments from which every machine of a run is built. Only constructors take it. */
export interface MachineSetup {
  readonly engine: Engine;
  readonly model: ActorModel;
  readonly layouts: RepLayouts;
  /** The framework classes that the scenario chose. */
  readonly classes: FrameworkClasses;
  readonly settings: EngineSettings;
  readonly clock: Clock;
  readonly recorder: Recorder;
  readonly limits: RunLimits;
  readonly copyLimit: CopyLimit;
  /** False if the program never names ping. */
  readonly measuresPing: boolean;
  readonly moveTraffic: WorldDriver["moveTraffic"];
  /** The scenario's seed, which a step may change. */
  seed(): number;
  groundHeight(): number;
}

export abstract class Machine implements WorldDriver {
  readonly engine: Engine;
  readonly model: ActorModel;
  readonly layouts: RepLayouts;
  readonly settings: EngineSettings;
  readonly clock: Clock;
  readonly recorder: Recorder;
  readonly limits: RunLimits;
  readonly world: World;
  readonly game: Game;
  readonly guidCache: NetGuidCache;
  readonly rpcs: RpcRunner;
  /** True for a client that left of its own accord. */
  hasLeft = false;
  readonly frameRate: number;
  /** How many frames this machine has begun. */
  frameCount = 0;
  private readonly startedMs: number;

  constructor(private readonly setup: MachineSetup, readonly name: string, netMode: NetMode) {
    const { engine, model, layouts, clock, recorder } = setup;
    this.engine = engine;
    this.model = model;
    this.layouts = layouts;
    this.settings = setup.settings;
    this.clock = clock;
    this.recorder = recorder;
    this.limits = setup.limits;
    this.startedMs = clock.nowMs;
    this.frameRate = clock.schedule.rateOf(name);
    this.world = new World(engine, model, netMode, this);
    this.game = new Game(this.world, setup.classes);
    this.guidCache = new NetGuidCache(this.world, layouts, recorder.namesByGuid);
    this.rpcs = new RpcRunner(name, engine, layouts, recorder);
  }

  abstract objectDestroyed(object: EngineObject): void;
  abstract owningConnection(actor: EngineObject): ConnectionView | undefined;
  /** Receives, runs the game, and sends. */
  protected abstract tick(deltaSeconds: number): void;
  /** Runs, sends or drops a call on `actor` or one of its components: Unreal's `GetFunctionCallspace`. */
  protected abstract routeRpc(call: RpcCall, actor: EngineObject): void;

  get frameMs(): number {
    return 1000 / this.frameRate;
  }

  /** Whether this machine has a frame in the present tick. */
  get hasFrame(): boolean {
    return this.clock.schedule.hasFrame(this.clock.ticks, this.frameRate);
  }

  runFrame(): void {
    this.frameCount++;
    this.tick(this.frameMs / 1000);
  }

  get gameTimeMs(): number {
    return this.clock.nowMs - this.startedMs;
  }

  get scenarioTimeMs(): number {
    return this.clock.nowMs;
  }

  get randomSeed(): number {
    const identity = [...`${this.name} ${this.startedMs}`];
    const seed = identity.reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), this.setup.seed());
    return seededRandom(seed)() * 2 ** 32 | 0;
  }

  get labelsBits(): boolean {
    return this.recorder.labelling;
  }

  get moveTraffic(): WorldDriver["moveTraffic"] {
    return this.setup.moveTraffic;
  }

  get moveWitness(): MoveWitness {
    return this.recorder.moves;
  }

  get groundHeight(): number {
    return this.setup.groundHeight();
  }

  registeredCondition({ record }: EngineObject, field: Field): Condition | undefined {
    return this.guidCache.knownDefaults(record)?.registrations.find((entry) => entry?.field === field)?.condition;
  }

  defaultObject(record: RecordType): EngineObject {
    return this.guidCache.classDefaults(record).archetype;
  }

  log(level: LogLevel, text: string, at?: Location): void {
    this.recorder.log(this.name, level, text, at);
  }

  noteShot(shot: ShotReport): void {
    this.recorder.shots.add(this, shot, this.engine.runtime.site);
  }

  callRpc(object: EngineObject, rpc: Rpc, values: readonly Value[]): void {
    const { engine, model, layouts, rpcs } = this;
    if (!layouts.includes(rpc)) return;
    engine.runtime.charge(RPC_COST);
    this.limits.addCall();
    const call = { object, rpc, values };
    const actor = model.actorOf(object);
    if (object.isDestroyed) rpcs.drop(call, { kind: "callOnDestroyed" });
    else if (actor && (actor === object || model.isA(object, "UActorComponent"))) this.routeRpc(call, actor);
    else rpcs.run(call, "Only actors and their components route RPCs, so it runs here.");
  }

  protected updatePing(controller: EngineObject | undefined, roundTripMs: number): void {
    if (this.setup.measuresPing && controller && !controller.isDestroyed) this.game.updatePing(controller, roundTripMs);
  }
}
