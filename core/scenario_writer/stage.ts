/**
 * Finds a set-up in which a class runs, by trying them. It adds what a Blueprint or a level would give: replication
 * switched on, the project's own framework classes, and actors for its pointers to point to.
 */
import type { RecordType, Type } from "../cpp/mod.ts";
import { type EngineObject, isMarkedReplicated, isSentMember, type Registration, rpcKinds } from "../unreal/mod.ts";
import type { Default, Setup } from "./draft.ts";
import { actorName, type Placement, placementsOf, pointeeOf, ROLE_ACTORS, roleOf, type Subject } from "./placements.ts";
import { gameLineage, isA, type Project, unlessMistaken } from "./project.ts";
import { elementOf, type SampleSource } from "./sample_values.ts";
import { type Fault, LATE_CLIENT, type Trial } from "./trial.ts";

export interface Stage extends Placement {
  /** What stops the run, or takes the subject away, before any step. */
  readonly problem?: Fault | "absent";
}

/** How long a set-up must run with no step to count as working. */
const IDLE_MS = 1000;
const MAX_EXTRA_ACTORS = 4;

/** The subject on one machine. */
export function objectOf(trial: Trial, { actor, className }: Subject, machine = "server"): EngineObject | undefined {
  const holder = trial.actor(actor, machine);
  const parts = holder ? [holder, ...holder.subobjects, ...trial.simulation.model.components(holder)] : [];
  return parts.find(({ record, isDestroyed }) => !isDestroyed && isA(record, className));
}

/** The registrations of the subject's class, by the property's name. */
export function registrationsOf(trial: Trial, subject: Subject): Map<string, Registration> {
  const object = objectOf(trial, subject);
  const { registrations = [] } = object ? trial.simulation.server.guidCache.classDefaults(object.record) : {};
  return new Map(registrations.flatMap((entry) => entry ? [[entry.field.name, entry]] : []));
}

export function withDefaults<Placed extends Placement>(placed: Placed, added: readonly Default[]): Placed {
  return { ...placed, setup: { ...placed.setup, defaults: [...placed.setup.defaults, ...added] } };
}

/** The defaults that would switch on replication for the subject and the scenario's actors. */
function missingSwitches(trial: Trial, { setup, subject }: Placement): Default[] {
  const { model } = trial.simulation;
  const object = objectOf(trial, subject);
  const actors = [subject.actor, ...setup.actors.map(({ name }) => name)].map((name) => trial.actor(name));
  const isOff = (it: EngineObject | undefined): it is EngineObject =>
    it !== undefined && (model.isActor(it) || model.isA(it, "UActorComponent")) && !model.replicates(it) &&
    !model.isA(it, "AGameModeBase");
  return [...new Set([...actors, object])].filter(isOff).map(({ record: { name } }) => ({
    className: name,
    member: "bReplicates",
    value: "true",
    why: `The C++ does not switch on replication for ${name}. Remove this if no Blueprint does either.`,
  })).filter(({ className }) =>
    !setup.defaults.some((other) => other.className === className && other.member === "bReplicates")
  );
}

/** Runs a placement with no steps but a late join. */
function tryOut(trial: Trial, placement: Placement): Stage {
  const { setup, subject } = placement;
  const atStart = trial.begin(setup);
  if (atStart) return { setup, subject, problem: atStart };
  const switches = missingSwitches(trial, placement);
  if (switches.length > 0) return tryOut(trial, withDefaults(placement, switches));
  const hasPushModel = [...registrationsOf(trial, subject).values()].some(({ isPushBased }) => isPushBased);
  if (hasPushModel && !setup.hasPushModel) return tryOut(trial, { subject, setup: { ...setup, hasPushModel } });
  const isPresent = (): boolean =>
    objectOf(trial, subject) !== undefined &&
    [...setup.actors.map(({ name }) => name), "Pawn1", "Pawn2"].every((name) => trial.actor(name));
  if (!isPresent()) return { setup, subject, problem: "absent" };
  const later = trial.attempt([{ join: LATE_CLIENT }, { waitMs: IDLE_MS }]);
  return { setup, subject, problem: later ?? (objectOf(trial, subject) ? undefined : "absent") };
}

/** The project's framework classes that the placed classes name, for the roles that are still free. */
function namedRoles(project: Project, users: readonly RecordType[], setup: Setup): Setup["classes"] {
  const found = [...setup.classes];
  for (const user of users) {
    for (const named of project.namedBy(user)) {
      const role = roleOf(named);
      if (!role || found.some((entry) => entry.role === role)) continue;
      found.push({ role, name: named.name, why: `${user.name} uses this class.` });
    }
  }
  return found.slice(setup.classes.length);
}

/** The project's actor classes that the replicated properties and RPCs of `record` point to. */
function pointedClasses(project: Project, record: RecordType): RecordType[] {
  const pointedTo = (type: Type, depth: number): RecordType[] => {
    const target = pointeeOf(type);
    const element = elementOf(type);
    if (target || element) return target ? [target] : pointedTo(element!, depth);
    if (type.kind !== "record" || type.isEngine || depth > 2) return [];
    return type.fields.filter(isSentMember).flatMap(({ declared }) => pointedTo(declared.type, depth + 1));
  };
  const types = unlessMistaken(() =>
    [
      ...record.fields.filter((field) => !field.owner.isEngine && isMarkedReplicated(field)),
      ...gameLineage(record).flatMap(({ members }) => members).flatMap((member) =>
        member.kind === "function" && rpcKinds(member.annotation).length > 0
          ? project.engine.program.methods(record, member.name.last.text).flatMap(({ parameters }) => parameters)
          : []
      ),
    ].flatMap(({ declared }) => pointedTo(declared.type, 0))
  );
  return [...new Set(types)].filter((target) => project.classes.includes(target) && isA(target, "AActor"));
}

/** Adds the project's classes around a placement, keeping each with which the world still runs. */
function furnish(project: Project, trial: Trial, record: RecordType, placement: Placement): Stage {
  const withRoles = (base: Placement, added: Setup["classes"]): Placement => ({
    subject: base.subject,
    setup: { ...base.setup, classes: [...base.setup.classes, ...added] },
  });
  const placed = [
    ...placement.setup.classes.map(({ name }) => name),
    ...placement.setup.actors.map((it) => it.className),
  ];
  const users = [...new Set([record, ...placed.flatMap((name) => project.find(name) ?? [])])];
  const roles = namedRoles(project, users, placement.setup);
  let stage = tryOut(trial, withRoles(placement, roles));
  if (stage.problem && roles.length > 0) {
    const bare = tryOut(trial, placement);
    if (!bare.problem) {
      stage = bare;
      for (const role of roles) {
        const next = tryOut(trial, withRoles(stage, [role]));
        if (!next.problem) stage = next;
      }
    } else {
      stage = bare;
      for (const left of roles.length > 1 ? roles : []) {
        const next = tryOut(trial, withRoles(placement, roles.filter((role) => role !== left)));
        if (!next.problem) return next;
      }
    }
  }
  if (stage.problem) return stage;
  const targets = pointedClasses(project, record).filter((target) => !roleOf(target)).slice(0, MAX_EXTRA_ACTORS);
  for (const { name: className } of targets) {
    const { setup, subject } = stage;
    const name = actorName(project, className, setup);
    const location = [1000, 500 * (setup.actors.length + 1), 0];
    const actor = { name, className, owner: "Pawn1", location, why: "Something for a pointer to point to." };
    const next = tryOut(trial, { subject, setup: { ...setup, actors: [...setup.actors, actor] } });
    if (!next.problem) stage = next;
  }
  return stage;
}

/** The first placement that works, or else the plainest. */
export function findStage(project: Project, trial: Trial, record: RecordType, server: Setup["server"]): Stage {
  let stage!: Stage;
  for (const placement of placementsOf(project, record, server)) {
    stage = furnish(project, trial, record, placement);
    if (!stage.problem) break;
  }
  return stage;
}

/** Where samples find objects: among the scenario's actors, as they are in the trial now. */
export function sampleSource(
  project: Project,
  trial: Trial,
  { setup, subject }: Placement,
  variant: number,
): SampleSource {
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
      const fitting = names.filter((name) => trial.actor(name) && isA(trial.actor(name)!.record, target.name));
      if (fitting.length > 0) return fitting[variant % fitting.length];
      const holder = isA(target, "UActorComponent") ? trial.actor(subject.actor) : undefined;
      const hasOne = holder && trial.simulation.model.components(holder).some(({ record }) => isA(record, target.name));
      return hasOne ? `${subject.actor}->FindComponentByClass<${target.name}>()` : undefined;
    },
    classOf: (target) => {
      const fitting = project.classes.filter((record) => isA(record, target.name));
      return fitting.length > 0 ? fitting[variant % fitting.length].name : target.missing ? undefined : target.name;
    },
  };
}
