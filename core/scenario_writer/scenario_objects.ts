/** Finds C++ for the objects of a scenario, as they are in its trial now: for pointers to point to, and to call. */
import type { RecordType } from "../cpp/mod.ts";
import type { EngineObject } from "../unreal/mod.ts";
import { type Placement, ROLE_ACTORS, type Subject } from "./placements.ts";
import { isA } from "../audit/mod.ts";
import { overrides, type Project } from "./project.ts";
import type { Literal, SampleSource } from "./sample_values.ts";
import { objectOf } from "./stage.ts";
import type { Trial } from "./trial.ts";

export interface NamedObject extends Subject {
  readonly object: EngineObject;
}

/** The subject, then the scenario's actors and player 1's, and then their components. */
export function namedObjects(trial: Trial, { setup, subject }: Placement): NamedObject[] {
  const names = new Set([subject.actor, ...setup.actors.map(({ name }) => name), ...Object.values(ROLE_ACTORS)]);
  const actors = [...names].flatMap((actor) => {
    const object = trial.actor(actor);
    return object ? [{ actor, className: object.record.name, pointer: actor, object }] : [];
  });
  const components = actors.flatMap(({ actor, object: holder }) =>
    trial.simulation.model.components(holder).map((object) => {
      const className = object.record.name;
      return { actor, className, pointer: `${actor}->FindComponentByClass<${className}>()`, object };
    })
  );
  const object = objectOf(trial, subject);
  return [...object ? [{ ...subject, object }] : [], ...actors, ...components];
}

/** A new subobject, which is put on its holder's list if that is how the holder replicates them. */
function newSubobject(trial: Trial, subject: Subject, { name }: RecordType): Literal {
  const holder = objectOf(trial, subject)!;
  const { model } = trial.simulation;
  const hasList = (model.isActor(holder) || model.isA(holder, "UActorComponent")) && model.usesSubobjectList(holder);
  return {
    value: `NewObject<${name}>(${subject.actor})`,
    test: (place) => `${place} != nullptr`,
    makes: name,
    afterwards: hasList ? (place) => `${subject.pointer}->AddReplicatedSubObject(${place});` : undefined,
  };
}

/** With `made`, no subobject is made, and those that it lists by class are used. */
export function sampleSource(
  project: Project,
  trial: Trial,
  placement: Placement,
  variant: number,
  made?: ReadonlyMap<string, string>,
): SampleSource {
  const { setup, subject } = placement;
  // Player 2's come first, so that a pointer is not simply to the subject's own actor.
  const names = [
    "Pawn2",
    "PlayerState2",
    ...setup.actors.map(({ name }) => name).toReversed(),
    ...Object.values(ROLE_ACTORS),
  ]
    .filter((name) => name !== ROLE_ACTORS.gameMode);
  return {
    variant,
    objectOf: (target) => {
      if (target.missing) return undefined;
      const actors = names.filter((name) => trial.actor(name) && isA(trial.actor(name)!.record, target.name));
      if (actors.length > 0) return { value: actors[variant % actors.length] };
      if (isA(target, "AActor")) return undefined;
      const part = namedObjects(trial, placement).find(({ object }) => isA(object.record, target.name));
      if (part) return { value: part.pointer };
      if (isA(target, "UActorComponent")) return undefined;
      // Like an asset, a class default object has a path that every machine knows.
      if (!overrides(target, "IsSupportedForNetworking")) return { value: `GetMutableDefault<${target.name}>()` };
      if (!made) return newSubobject(trial, subject, target);
      return made.has(target.name) ? { value: made.get(target.name)! } : undefined;
    },
    classOf: (target) => {
      const fitting = project.classes.filter((record) => isA(record, target.name));
      return fitting.length > 0 ? fitting[variant % fitting.length].name : target.missing ? undefined : target.name;
    },
  };
}
