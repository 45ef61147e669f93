/**
 * Drives one machine's gameplay framework, as Unreal's `UEngine` and `UWorld` do when a map loads and a player logs in.
 * The steps themselves are C++, in `modules/engine/framework/Game.h`.
 */
import { type RecordType, type Slots, type Value } from "../../cpp/mod.ts";
import { ZERO_TRIPLE } from "../../wire/mod.ts";
import { WRAPPED_SLOT } from "../reflection/structs.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import { type EngineObject, engineObject } from "./objects.ts";
import type { World } from "./world.ts";

/** The classes that a scenario can choose, each with the class that it must derive from. */
export const FRAMEWORK_BASES = {
  playerController: "APlayerController",
  pawn: "APawn",
  playerState: "APlayerState",
  gameState: "AGameStateBase",
  gameMode: "AGameModeBase",
  gameInstance: "UGameInstance",
  inputComponent: "UInputComponent",
} as const;
export type FrameworkRole = keyof typeof FRAMEWORK_BASES;
export type FrameworkClasses = Readonly<Partial<Record<FrameworkRole, RecordType>>>;

/** The game mode's setting for each class that it spawns. */
const SETTINGS = {
  playerController: "PlayerControllerClass",
  pawn: "DefaultPawnClass",
  playerState: "PlayerStateClass",
  gameState: "GameStateClass",
} as const;
type SpawnedRole = keyof typeof SETTINGS;
/** The classes of `PC1`, `Pawn1`, `PlayerState1`, `GameState` and `GameMode`. */
export type NamedClasses = Readonly<Record<SpawnedRole | "gameMode", RecordType>>;

const STEPS = [
  "StartMachine",
  "InitGame",
  "StartPlay",
  "Login",
  "Welcome",
  "ReceiveController",
  "UpdatePing",
  "Tick",
] as const;

/** These are checked only when a scenario has input. */
type InputStep = "ListInputs" | "ListAxes" | "LocalPawn" | "QueueInput";

export function reachGame(engine: EngineForWorlds): void {
  for (const step of STEPS) engine.program.reach(engine.method("__FGame", step));
}

export class Game {
  /** Runs at the start of each frame, for input that a Blueprint would handle. */
  beforeInput: ((deltaSeconds: number) => void) | undefined;

  constructor(private readonly world: World, private readonly chosen: FrameworkClasses) {}

  /** The scenario's choice, or else the setting of the game mode's class default object, which this constructs. */
  namedClasses(): NamedClasses {
    const { engine, driver } = this.world;
    const gameMode = this.chosen.gameMode ?? engine.record(FRAMEWORK_BASES.gameMode);
    const classFor = (role: SpawnedRole): RecordType => {
      if (this.chosen[role]) return this.chosen[role];
      const value = this.setting(driver.defaultObject(gameMode), role)[WRAPPED_SLOT] as Slots | null;
      const record = value && engineObject(value).describes;
      const base = engine.record(FRAMEWORK_BASES[role]);
      return record?.derivesFrom(base) ? record : base;
    };
    return {
      playerController: classFor("playerController"),
      pawn: classFor("pawn"),
      playerState: classFor("playerState"),
      gameState: classFor("gameState"),
      gameMode,
    };
  }

  startMachine(hasLocalPlayer: boolean): void {
    const { engine } = this.world;
    const hasEnhancedInput = engine.modules.names.includes("EnhancedInput");
    const {
      gameInstance = engine.record("UGameInstance"),
      inputComponent = engine.record(hasEnhancedInput ? "UEnhancedInputComponent" : "UInputComponent"),
    } = this.chosen;
    this.run("StartMachine", hasLocalPlayer, this.classObject(gameInstance), this.classObject(inputComponent));
  }

  /** `level` has been constructed and not yet initialised, so `InitGame` can find its actors. */
  initGame(level: readonly EngineObject[]): void {
    const { world, chosen } = this;
    const { gameMode, playerController, pawn, playerState } = this.namedClasses();
    const mode = world.create(gameMode, { name: "GameMode", location: ZERO_TRIPLE });
    for (const role of Object.keys(SETTINGS) as SpawnedRole[]) {
      if (chosen[role]) this.setting(mode, role)[WRAPPED_SLOT] = this.classObject(chosen[role]);
    }
    this.run(
      "InitGame",
      mode.slots,
      ...[playerController, pawn, playerState].map((record) => this.classObject(record)),
    );
    for (const actor of [mode, ...level]) if (!actor.isDestroyed) world.initialize(actor);
  }

  startPlay(): void {
    const { engine, netMode } = this.world;
    this.run("StartPlay");
    if (netMode === "client" || this.world.hasBegunPlay) return;
    const message =
      "Play has not begun when StartPlay returns, so no BeginPlay or Tick runs on the server until the game begins it. " +
      "If that is not meant, a call of Super is missing.";
    engine.runtime.note("never-called", message, this.namedClasses().gameMode.declaration.at);
  }

  /** Number 0 is the host of a listen server. Returns the game mode's error message if it turns the player away. */
  login(number: number, connect?: (controller: EngineObject) => void): string | undefined {
    const error = this.world.engine.newString("");
    const controller = this.run("Login", number, error) as Slots | null;
    if (!controller) return error[WRAPPED_SLOT] as string;
    connect?.(engineObject(controller));
    this.run("Welcome", controller);
    return undefined;
  }

  /** Whether `actor` is a game state which says that the server has begun play. */
  announcesPlay(actor: EngineObject): boolean {
    const { model } = this.world;
    return model.isA(actor, "AGameStateBase") && !actor.slots[model.slotOf("AGameStateBase", "__bAwaitsPlay")];
  }

  receiveController(controller: EngineObject): void {
    this.run("ReceiveController", controller.slots);
  }

  /** Tells a player's controller of a round trip that its connection has measured. */
  updatePing(controller: EngineObject, roundTripMs: number): void {
    this.run("UpdatePing", controller.slots, Math.fround(roundTripMs / 1000));
  }

  /** The player's input comes before the actors' ticks. */
  tick(deltaSeconds: number): void {
    this.beforeInput?.(deltaSeconds);
    this.run("Tick", Math.fround(deltaSeconds));
    this.world.tick(deltaSeconds);
  }

  /** The actions, axes and keys that this machine's player has bindings for. */
  inputNames(): string[] {
    return this.names("ListInputs");
  }

  /** Those of `inputNames` that were bound with `BindAxis`. */
  axisNames(): string[] {
    return this.names("ListAxes");
  }

  /** The pawn of this machine's player. */
  localPawn(): EngineObject | undefined {
    const pawn = this.run("LocalPawn") as Slots | null;
    return pawn ? engineObject(pawn) : undefined;
  }

  /** Queues input for the next tick. With no `value` it is a button's press, and with one of all zeroes a release. */
  queueInput(name: string, value?: readonly number[]): void {
    const [x = 0, y = 0, z = 0] = value ?? [1];
    this.run("QueueInput", this.world.engine.newString(name), value?.length ?? 0, x, y, z);
  }

  private names(list: "ListInputs" | "ListAxes"): string[] {
    return ((this.run(list) as Slots)[WRAPPED_SLOT] as Slots[]).map((name) => name[WRAPPED_SLOT] as string);
  }

  private classObject(record: RecordType): Slots {
    return this.world.engine.classObjects.of(record).slots;
  }

  private setting(mode: EngineObject, role: SpawnedRole): Slots {
    return mode.slots[this.world.engine.slot("AGameModeBase", SETTINGS[role])] as Slots;
  }

  private run(step: typeof STEPS[number] | InputStep, ...values: readonly Value[]): Value {
    const { engine } = this.world;
    engine.enter(this.world);
    return engine.program.call(engine.method("__FGame", step), undefined, ...values);
  }
}
