import { CppError, didYouMean, type Location, type RecordType } from "../cpp/mod.ts";
import type { ActorSetup, FrameworkClasses } from "../net/mod.ts";
import type { Engine } from "../unreal/mod.ts";
import type { FrameworkRole, Scenario, ScenarioActor } from "./scenario.ts";

const FRAMEWORK_BASES: Readonly<Record<FrameworkRole, string>> = {
  playerController: "APlayerController",
  pawn: "APawn",
  playerState: "APlayerState",
  gameState: "AGameStateBase",
  gameMode: "AGameModeBase",
};

/** The classes and the actors of a scenario, and every name that its code can use. */
export interface Cast {
  readonly classes: FrameworkClasses;
  readonly actors: readonly ActorSetup[];
  readonly processors: readonly RecordType[];
  readonly names: ReadonlyMap<string, RecordType>;
}

function findClass(engine: Engine, name: string, baseName: string, at: Location): RecordType {
  const entity = engine.program.resolve(name, at);
  const type = entity.kind === "type" ? entity.declared.type : undefined;
  if (type?.kind === "record" && type.derivesFrom(engine.record(baseName))) return type;
  const missing = type?.kind === "record" ? type.lineage().find((ancestor) => ancestor.missing)?.missing : undefined;
  throw missing ?? new CppError("type", `${name} must be a class that derives from ${baseName}.`, at);
}

function copiesOf(actor: ScenarioActor): ScenarioActor[] {
  const { name, count, spacing, location: [x, y, z] } = actor;
  if (count === undefined) return [actor];
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, copy) => ({
    ...actor,
    name: `${name}${copy + 1}`,
    location: [x + copy % side * spacing, y + Math.floor(copy / side) * spacing, z],
  }));
}

export function castOf(engine: Engine, scenario: Scenario): Cast {
  const classFor = (role: FrameworkRole): RecordType => {
    const chosen = scenario.classes[role];
    return chosen
      ? findClass(engine, chosen.name, FRAMEWORK_BASES[role], chosen.at)
      : engine.record(FRAMEWORK_BASES[role]);
  };
  const classes = {
    playerController: classFor("playerController"),
    pawn: classFor("pawn"),
    playerState: classFor("playerState"),
    // The engine pairs AGameMode with AGameState.
    gameState: !scenario.classes.gameState && classFor("gameMode").derivesFrom(engine.record("AGameMode"))
      ? engine.record("AGameState")
      : classFor("gameState"),
    gameMode: classFor("gameMode"),
  };
  const playerNames = (number: number): [string, RecordType][] => [
    [`PC${number}`, classes.playerController],
    [`Pawn${number}`, classes.pawn],
    [`PlayerState${number}`, classes.playerState],
  ];
  const fromTheStart = Array.from({ length: scenario.clients + 1 }, (_, number) => number).slice(
    scenario.server === "listen" ? 0 : 1,
  );
  const names = new Map<string, RecordType>([
    ["GameState", classes.gameState],
    ["GameMode", classes.gameMode],
    ...fromTheStart.flatMap(playerNames),
  ]);

  const records = new Map<string, RecordType>();
  const actors = scenario.actors.flatMap(copiesOf).map(
    ({ name, className, owner, location, placed, entity, at }): ActorSetup => {
      if (names.has(name) || /^(PC|Pawn|PlayerState)\d+$/.test(name)) {
        throw new CppError("type", `The name ${name} is taken.`, at);
      }
      if (owner !== undefined && !names.has(owner)) {
        const message = `The owner ${owner} must be a player's actor or one that is listed earlier.${
          didYouMean(owner, names.keys())
        }`;
        throw new CppError("type", message, at);
      }
      const record = records.get(className) ?? findClass(engine, className, "AActor", at);
      records.set(className, record);
      names.set(name, record);
      return { name, record, owner, location, placed, entity };
    },
  );
  const lateNames = scenario.steps.flatMap((step) =>
    step.kind === "join" ? playerNames(Number(step.client.slice("client".length))) : []
  );
  const processors = scenario.processors.map(({ name, at }) => findClass(engine, name, "UMassProcessor", at));
  return { classes, actors, processors, names: new Map([...names, ...lateNames]) };
}
