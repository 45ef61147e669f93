/**
 * Finds the C++ classes that a scenario names, and lists its actors with their copies written out. Each name that a
 * step can use, such as `Door`, `Pawn1` or `GameState`, stands for one actor and has one class.
 */
import { CppError, didYouMean, type Location, type RecordType } from "../cpp/mod.ts";
import type { ActorSetup } from "../net/mod.ts";
import {
  type Engine,
  FRAMEWORK_BASES,
  type FrameworkClasses,
  type FrameworkRole,
  type NamedClasses,
} from "../unreal/mod.ts";
import type { Scenario, ScenarioActor } from "./scenario.ts";

/** A class, or the role whose class the game mode may choose. */
type NamedClass = RecordType | keyof NamedClasses;

/** The classes and the actors of a scenario, and every name that its code can use. */
export interface Cast {
  readonly classes: FrameworkClasses;
  readonly actors: readonly ActorSetup[];
  readonly processors: readonly RecordType[];
  readonly names: ReadonlyMap<string, NamedClass>;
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
  const classes = Object.fromEntries(
    Object.entries(scenario.classes)
      .map(([role, { name, at }]) => [role, findClass(engine, name, FRAMEWORK_BASES[role as FrameworkRole], at)]),
  );
  const playerNames = (number: number): [string, NamedClass][] => [
    [`PC${number}`, "playerController"],
    [`Pawn${number}`, "pawn"],
    [`PlayerState${number}`, "playerState"],
  ];
  // Player 0 is a listen server's host.
  const fromTheStart = Array.from({ length: scenario.clients + 1 }, (_, number) => number)
    .slice(scenario.server === "listen" ? 0 : 1);
  const names = new Map<string, NamedClass>([
    ["GameState", "gameState"],
    ["GameMode", "gameMode"],
    ...fromTheStart.flatMap(playerNames),
  ]);

  const records = new Map<string, RecordType>();
  const actors = scenario.actors.flatMap(copiesOf).map(
    ({ name, className, owner, location, placed, entity, at }): ActorSetup => {
      if (names.has(name) || /^(PC|Pawn|PlayerState)\d+$/.test(name)) {
        throw new CppError("type", `The name ${name} is taken.`, at);
      }
      if (owner !== undefined && !names.has(owner)) {
        const message = `The owner ${owner} must be a player's actor or one that is listed earlier.`;
        throw new CppError("type", message + didYouMean(owner, names.keys()), at);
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
