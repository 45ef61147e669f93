/**
 * Finds a set-up in which a class runs, by trying them. It adds what a Blueprint or a level would give: replication
 * switched on, the project's own framework classes, and actors for its pointers to point to.
 */
import type { RecordType } from "../cpp/mod.ts";
import type { EngineObject, Registration } from "../unreal/mod.ts";
import type { Default, Setup } from "./draft.ts";
import { actorName, type Placement, placementsOf, pointedClasses, roleOf, type Subject } from "./placements.ts";
import { isA } from "../audit/mod.ts";
import { type Project } from "./project.ts";
import { freeRoles, repaired } from "./repairs.ts";
import { type Fault, LATE_CLIENT, type Trial } from "./trial.ts";

export interface Stage extends Placement {
  /** What stops the run, or takes the subject away, before any step. */
  readonly problem?: Fault | "absent";
  /** Whether the players have pawns, and all of the scenario's actors have lasted. */
  readonly isComplete?: boolean;
}

/** How long a set-up must run with no step to count as working. */
const IDLE_MS = 1000;
const MAX_EXTRA_ACTORS = 4;
const MAX_REPAIRS = 8;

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
  }));
}

function matchStart(trial: Trial): Default[] {
  const mode = trial.actor("GameMode")?.record;
  if (!mode || !isA(mode, "AGameMode") || trial.actor("Pawn1")) return [];
  const why = "Starts the match at once, so that players have pawns.";
  return [{ className: mode.name, member: "bDelayedStart", value: "false", why }];
}

/** Runs a placement with no steps but a late join. */
function tryOut(trial: Trial, placement: Placement): Stage {
  const { setup, subject } = placement;
  const again = (changed: Setup): Stage => tryOut(trial, { subject, setup: changed });
  const atStart = trial.begin(setup);
  if (atStart) return { setup, subject, problem: atStart };
  const switches = [...missingSwitches(trial, placement), ...matchStart(trial)].filter((added) =>
    !setup.defaults.some(({ className, member }) => className === added.className && member === added.member)
  );
  if (switches.length > 0) return again({ ...setup, defaults: [...setup.defaults, ...switches] });
  const hasPushModel = [...registrationsOf(trial, subject).values()].some(({ isPushBased }) => isPushBased);
  if (hasPushModel && !setup.hasPushModel) return again({ ...setup, hasPushModel });
  const later = objectOf(trial, subject) && trial.attempt([{ join: LATE_CLIENT }, { waitMs: IDLE_MS }]);
  if (later) return { setup, subject, problem: later };
  const isComplete = [...setup.actors.map(({ name }) => name), "Pawn1", "Pawn2"].every((name) => trial.actor(name));
  return { setup, subject, isComplete, problem: objectOf(trial, subject) ? undefined : "absent" };
}

export interface StageOptions {
  readonly server: Setup["server"];
  /** A fault that is wanted, and so is not repaired. */
  readonly isWanted?: (fault: Fault) => boolean;
}

export class StageFinder {
  constructor(
    private readonly project: Project,
    private readonly trial: Trial,
    private readonly record: RecordType,
    private readonly options: StageOptions,
  ) {}

  /** The first placement that works, or else the plainest. One that needs no function skipped is preferred. */
  find(): Stage {
    const tried: Stage[] = [];
    for (const placement of placementsOf(this.project, this.record, this.options.server)) {
      const roles = this.namedRoles(placement.setup);
      const whole = this.tryOut(placement, { classes: [...placement.setup.classes, ...roles] });
      if (this.isFinal(whole) && (whole.isComplete || whole.problem)) return this.withTargets(whole);
      const stage = this.repair(roles.length > 0 ? this.tryOut(placement) : whole, false);
      if (this.isFinal(stage)) return this.withTargets(this.withRoles(stage));
      tried.push(stage);
    }
    for (const stopped of tried) {
      const stage = this.repair(stopped, true);
      if (this.isFinal(stage)) return this.withTargets(this.withRoles(stage));
    }
    return tried.at(-1)!;
  }

  /** `stage` with what the faults of its steps suggest, if it still runs with that. */
  revised(stage: Stage, faults: readonly Fault[]): Stage | undefined {
    const setup = faults.reduce((last, fault) => repaired(this.project, last, fault, false) ?? last, stage.setup);
    const next = setup === stage.setup ? undefined : this.repair(this.tryOut(stage, setup), true);
    return next?.problem ? undefined : next;
  }

  private isFinal({ problem }: Stage): boolean {
    return !problem || (problem !== "absent" && this.options.isWanted?.(problem) === true);
  }

  private tryOut({ setup, subject }: Placement, changes: Partial<Setup> = {}): Stage {
    return tryOut(this.trial, { subject, setup: { ...setup, ...changes } });
  }

  /** `stage` with `changes`, unless they make it worse. */
  private improved(stage: Stage, changes: Partial<Setup>): Stage {
    const next = stage.problem ? stage : this.tryOut(stage, changes);
    return next.problem || (stage.isComplete && !next.isComplete) ? stage : next;
  }

  private repair(first: Stage, maySkip: boolean): Stage {
    let stage = first;
    for (let count = 0; count < MAX_REPAIRS && stage.problem !== "absent" && !this.isFinal(stage); count++) {
      const setup = repaired(this.project, stage.setup, stage.problem!, maySkip);
      if (!setup) break;
      stage = this.tryOut(stage, setup);
    }
    return stage;
  }

  /** The project's framework classes that the placed classes name, for the roles that are still free. */
  private namedRoles(setup: Setup): Setup["classes"] {
    const { project } = this;
    const placed = [...setup.classes.map(({ name }) => name), ...setup.actors.map(({ className }) => className)];
    const classes = [...setup.classes];
    for (const user of new Set([this.record, ...placed.flatMap((name) => project.find(name) ?? [])])) {
      classes.push(...freeRoles(project.namedIn(project.textOf(user)), user.name, { ...setup, classes }));
    }
    const characters = /\bACharacter\b/.test(project.textOf(this.record)) ? [project.engine.record("ACharacter")] : [];
    classes.push(...freeRoles(characters, this.record.name, { ...setup, classes }));
    return classes.slice(setup.classes.length);
  }

  private withRoles(first: Stage): Stage {
    return this.namedRoles(first.setup)
      .reduce((stage, role) => this.improved(stage, { classes: [...stage.setup.classes, role] }), first);
  }

  /** Adds an actor of each class that the subject's properties and RPCs point to. */
  private withTargets(first: Stage): Stage {
    const targets = pointedClasses(this.project, this.record).filter((target) => isA(target, "AActor"));
    return targets.slice(0, MAX_EXTRA_ACTORS).reduce((stage, target) => {
      const { actors, classes } = stage.setup;
      const isThere = classes.some(({ name }) => this.project.find(name)?.derivesFrom(target));
      if (isThere || (roleOf(target) && !isA(target, "APawn"))) return stage;
      const name = actorName(this.project, target.name, stage.setup);
      const location = [1000, 500 * (actors.length + 1), 0];
      const why = "Something for a pointer to point to.";
      return this.improved(stage, {
        actors: [...actors, { name, className: target.name, owner: "Pawn1", location, why }],
      });
    }, first);
  }
}
