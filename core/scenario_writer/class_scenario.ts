/**
 * Writes the scenario that runs one class: it changes each replicated property, has a player join late, and calls each
 * RPC. Every step is run as it is written, so the scenario holds unless the class has a mistake.
 */
import {
  CppError,
  type Diagnostic,
  diagnostic,
  didYouMean,
  type Field,
  type Location,
  type RecordType,
  type SourceFile,
} from "../cpp/mod.ts";
import { InputError, inputError } from "../input/mod.ts";
import { sentenceOf } from "../net/mod.ts";
import { isMarkedReplicated, rpcsOf } from "../unreal/mod.ts";
import { type DraftStep, draftText, type Setup } from "./draft.ts";
import { describeFault } from "./faults.ts";
import { pointeeOf } from "./placements.ts";
import { canBeInAnActor, Project } from "./project.ts";
import { allOf, type Change, expectChange, writeProperty } from "./property_steps.ts";
import { writeRpc } from "./rpc_steps.ts";
import { EarlierCause, type LateTrouble, Script } from "./script.ts";
import { objectOf, type Stage, StageFinder } from "./stage.ts";
import { LATE_CLIENT, Trial } from "./trial.ts";

export interface ClassScenarioOptions {
  readonly server: Setup["server"];
  /** The scenario's `sources`, which must name the same files. With none, the key is left out. */
  readonly sources: readonly string[];
  /** The file that declares the class, for when several have one of that name. */
  readonly file?: string;
}

export interface ClassScenario {
  readonly text: string;
  /** What was left out because it stops the run, and the values that a serializer altered. The text has them too. */
  readonly warnings: readonly Diagnostic[];
}

const MAX_REWRITES = 5;
const OMISSIONS =
  'Some code stops the run, and is left out: search for "stops the run". Each cause is either a mistake, ' +
  "or something that a Blueprint, a level or earlier play provides. Read them.";
const NOWHERE: Location = { file: "", line: 0, column: 0 };

function omission(sentence: string, cause: Diagnostic): Diagnostic {
  return diagnostic("warning", "left-out", `${sentence} ${cause.message}`, cause);
}

/** Whether `client` has the subject, with the reason if it does not. */
function expectPresence({ trial, subject }: Script, client: string): DraftStep {
  const { actor, pointer } = subject;
  if (trial.actor(actor, client)) return { on: client, expect: actor === pointer ? actor : `${actor} && ${pointer}` };
  const [explanation] = trial.simulation.observer.explainPresence(client, actor);
  return { on: client, expect: `!${actor}`, because: explanation && sentenceOf(explanation.why) };
}

function writeArrival(script: Script): void {
  const { subject: { actor }, owner, trial } = script;
  const ownership = owner ? `${owner} owns it.` : "No client owns it.";
  const checks = script.clients.map((client) => expectPresence(script, client)).filter((check) => trial.holds(check));
  script.remark(`Which clients have ${actor}. ${ownership}`, ...checks);
  const title = "Its life span would end before the steps do.";
  const isMortal = trial.holds({ on: "server", expect: `${actor}->GetLifeSpan() > 0` });
  if (isMortal && !script.attempt(title, [{ on: "server", do: `${actor}->SetLifeSpan(0);` }])) script.add(title);
}

function writeLateJoin(script: Script, changes: readonly Change[]): void {
  const { trial, subject } = script;
  const title = "A player joins late, and gets the present values.";
  const steps = [{ join: LATE_CLIENT }, { waitMs: 500 }];
  const trouble = script.attempt(title, steps);
  if (trouble) return script.setAside(title, "The late join", steps, trouble);
  if (!script.clients.includes(LATE_CLIENT)) {
    return script.add(title, ["The game turns this player away.", { connected: { [LATE_CLIENT]: false } }]);
  }
  const lasting = objectOf(trial, subject, LATE_CLIENT)
    ? changes.filter(({ checks }) => trial.holds({ on: "server", expect: allOf(checks) }))
    : [];
  const checks = lasting.flatMap((change) => expectChange(script, change, LATE_CLIENT, true));
  script.add(title, [...[expectPresence(script, LATE_CLIENT)].filter((check) => trial.holds(check)), ...checks]);
}

function writeSteps(script: Script, prefersSmall: boolean): void {
  const { trial, subject } = script;
  const { record } = objectOf(trial, subject)!;
  const isPointer = (field: Field): number => Number(pointeeOf(field.declared.type) !== undefined);
  // Pointers come first, as the RepNotifies of other properties often follow them.
  const fields = record.fields.filter((field) => !field.owner.isEngine && isMarkedReplicated(field))
    .sort((first, second) => isPointer(second) - isPointer(first));
  const rpcs = rpcsOf(trial.simulation.engine, record).filter(({ stub }) => !stub.owner!.isEngine);
  writeArrival(script);
  if (fields.length + rpcs.length === 0) script.remark(`${record.name} declares no replicated property and no RPC.`);
  const changes = fields.flatMap((field) => writeProperty(script, field, prefersSmall) ?? []);
  for (const { made } of changes.flatMap(({ checks }) => checks)) if (made) script.made.set(...made);
  writeLateJoin(script, changes);
  for (const rpc of rpcs) writeRpc(script, rpc);
}

/** Starts again whenever a section turns out to cause trouble later on. */
function writeScript(project: Project, trial: Trial, stage: Stage, prefersSmall = false): Script {
  const lateTroubles = new Map<string, LateTrouble>();
  for (;;) {
    const script = new Script(project, trial, stage, lateTroubles);
    try {
      writeSteps(script, prefersSmall);
      return script;
    } catch (error) {
      if (!(error instanceof EarlierCause)) throw error;
      const { title, late } = error;
      if (title === undefined || lateTroubles.has(title) || lateTroubles.size >= MAX_REWRITES) {
        script.endings.length = 0;
        script.setAside("The steps end here, as waiting any longer is enough to end the run.", "The rest", [{
          waitMs: late.afterMs,
        }], late.trouble);
        return script;
      }
      lateTroubles.set(title, late);
    }
  }
}

/** For a class that does not get as far as its first step. */
function stoppedScenario(
  record: RecordType,
  { setup, subject, problem }: Stage,
  sources: readonly string[],
): ClassScenario {
  const cause = problem === "absent"
    ? diagnostic(
      "warning",
      "left-out",
      `The server destroys ${subject.actor}, or never makes it.`,
      record.declaration.at,
    )
    : problem!;
  const heading = [
    `Runs ${record.name}.`,
    `It does not get as far as its steps. ${describeFault(cause)}`,
    ...problem === "absent" || cause.code === "runtime"
      ? ["If a Blueprint or a level provides what is missing, add that under defaults, classes or actors."]
      : [],
  ];
  const sections = [[{ join: LATE_CLIENT }, { waitMs: 1000 }, { on: "server", expect: subject.actor }]];
  return {
    text: draftText({ heading, sources, setup, sections }),
    warnings: [omission(`${record.name} does not get as far as its steps.`, cause)],
  };
}

function findClass(project: Project, name: string, file: string | undefined): RecordType {
  // Unreal's editor shows a class without its prefix.
  const record = project.find(name, file) ?? project.find(`A${name}`) ?? project.find(`U${name}`);
  if (record && canBeInAnActor(record)) return record;
  if (record) {
    const message = `${record.name} is not an actor, a component or a subobject of one, so it does not replicate.`;
    throw inputError(message, record.declaration.at);
  }
  const unreadable = project.engine.program.unreadableWith(name);
  if (unreadable) throw new InputError([unreadable.error.toDiagnostic()]);
  const advice = didYouMean(name, project.classes.map((other) => other.name));
  throw inputError(`These files have no actor, component or object class named ${name}.${advice}`, NOWHERE);
}

function draftIn(
  project: Project,
  trial: Trial,
  className: string,
  { server, sources, file }: ClassScenarioOptions,
): ClassScenario {
  const record = findClass(project, className, file);
  const finder = new StageFinder(project, trial, record, { server });
  const stage = finder.find();
  if (stage.problem) return stoppedScenario(record, stage, sources);
  const first = writeScript(project, trial, stage);
  const revised = finder.revised(stage, first.omissions.map(({ fault }) => fault));
  // A property that got a 7 may be an index.
  const prefersSmall = first.omissions.some(({ fault }) => /out of range/.test(fault.message));
  const second = (revised || prefersSmall) && writeScript(project, trial, revised ?? stage, prefersSmall);
  const script = second && second.omissions.length < first.omissions.length ? second : first;
  const { setup, subject } = script.placement;
  const omissions = [
    ...setup.skipped.map(({ name, fault }) => omission(`${name} is skipped, as it stops the run.`, fault)),
    ...script.omissions.map(({ what, fault }) => omission(`${what} is left out, as it stops the run.`, fault)),
  ];
  const heading = [
    `Runs ${record.name} on a ${server} server: it changes each replicated property, has a player join late, and ` +
    `calls each RPC. In the steps, ${subject.pointer} is the ${record.name}. Edit it freely.`,
    ...omissions.length > 0 ? [OMISSIONS] : [],
  ];
  return {
    text: draftText({ heading, sources, setup, sections: script.finish() }),
    warnings: [...omissions, ...script.doubts],
  };
}

/** Throws an `InputError` if there is no such class, or its declarations cannot be read. */
export function draftClassScenario(
  files: readonly SourceFile[],
  className: string,
  options: ClassScenarioOptions,
): ClassScenario {
  const trial = new Trial(files);
  let project: Project | undefined;
  try {
    project = new Project(files);
    return draftIn(project, trial, className, options);
  } catch (error) {
    throw error instanceof CppError ? new InputError([error.toDiagnostic()]) : error;
  } finally {
    trial.release();
    project?.release();
  }
}

/** The text of `draftClassScenario`. */
export function writeClassScenario(
  files: readonly SourceFile[],
  className: string,
  options: ClassScenarioOptions,
): string {
  return draftClassScenario(files, className, options).text;
}
