/**
 * Writes the scenario that runs one class: it changes each replicated property, has a player join late, and calls each
 * RPC. Every step is run as it is written, so the scenario holds unless the class has a mistake.
 */
import {
  CppError,
  type Diagnostic,
  diagnostic,
  didYouMean,
  type Location,
  type RecordType,
  type SourceFile,
} from "../cpp/mod.ts";
import { InputError, inputError } from "../input/mod.ts";
import { sentenceOf } from "../net/mod.ts";
import { isMarkedReplicated, rpcsOf } from "../unreal/mod.ts";
import { type DraftStep, draftText, isStep, type Line, type Setup } from "./draft.ts";
import { describeFault } from "./faults.ts";
import { kindOf, Project } from "./project.ts";
import { allOf, type Change, expectChange, writeProperty } from "./property_steps.ts";
import { writeRpc } from "./rpc_steps.ts";
import { Script } from "./script.ts";
import { findStage, objectOf, type Stage } from "./stage.ts";
import { LATE_CLIENT, Trial } from "./trial.ts";

export interface ClassScenarioOptions {
  readonly server: Setup["server"];
  /** The scenario's `sources`, which must name the same files. With none, the key is left out. */
  readonly sources: readonly string[];
}

export interface ClassScenario {
  readonly text: string;
  /** A warning for each step that was left out because it stops the run. The text lists them too. */
  readonly omissions: readonly Diagnostic[];
}

const NOWHERE: Location = { file: "", line: 0, column: 0 };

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
  script.add([`Which clients have ${actor}. ${ownership}`, ...checks]);
  if (!trial.holds({ on: "server", expect: `${actor}->GetLifeSpan() > 0` })) return;
  const step = { on: "server", do: `${actor}->SetLifeSpan(0);` };
  if (!trial.attempt([step])) script.add(["Its life span would end before the steps do.", step]);
}

function writeLateJoin(script: Script, changes: readonly Change[]): void {
  const { trial, subject } = script;
  const title = "A player joins late, and gets the present values.";
  const steps = [{ join: LATE_CLIENT }, { waitMs: 1000 }];
  const fault = trial.attempt(steps);
  if (fault) return script.setAside(title, "The late join", steps, fault);
  if (!script.clients.includes(LATE_CLIENT)) {
    return script.add(["The game turns away a player who joins late.", ...steps, {
      connected: { [LATE_CLIENT]: false },
    }]);
  }
  const lasting = objectOf(trial, subject, LATE_CLIENT)
    ? changes.filter(({ checks }) => trial.holds({ on: "server", expect: allOf(checks) }))
    : [];
  const checks = lasting.flatMap((change) => expectChange(script, change, LATE_CLIENT, true));
  script.add([title, ...steps, expectPresence(script, LATE_CLIENT), ...checks]);
}

function writeSteps(script: Script): void {
  const { trial, subject } = script;
  trial.begin(script.placement.setup);
  const { record } = objectOf(trial, subject)!;
  const fields = record.fields.filter((field) => !field.owner.isEngine && isMarkedReplicated(field));
  const rpcs = rpcsOf(trial.simulation.engine, record).filter(({ stub }) => !stub.owner!.isEngine);
  writeArrival(script);
  if (fields.length + rpcs.length === 0) script.remark(`${record.name} declares no replicated property and no RPC.`);
  writeLateJoin(script, fields.flatMap((field) => writeProperty(script, field) ?? []));
  for (const rpc of rpcs) writeRpc(script, rpc);
}

function sectionsOf({ sections, endings }: Script): Line[][] {
  const asComments = (lines: readonly Line[]): Line[] => [
    ...lines.map((line) => isStep(line) ? { leftOut: line } : line),
    "Only one such section can run, so these steps are left out.",
  ];
  return [...sections, ...endings.map((lines, index) => index === 0 ? lines : asComments(lines))];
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
    "If a Blueprint or a level provides what is missing, add that under defaults, classes or actors.",
  ];
  const sections = [[{ join: LATE_CLIENT }, { waitMs: 1000 }, { on: "server", expect: subject.actor }]];
  const message = `${record.name} does not get as far as its steps. ${cause.message}`;
  return {
    text: draftText({ heading, sources, setup, sections }),
    omissions: [diagnostic("warning", "left-out", message, cause)],
  };
}

function openProject(files: readonly SourceFile[]): Project {
  try {
    return new Project(files);
  } catch (error) {
    throw error instanceof CppError ? new InputError([error.toDiagnostic()]) : error;
  }
}

function findClass(project: Project, name: string): RecordType {
  // Unreal's editor shows a class without its prefix.
  const record = project.find(name) ?? project.find(`A${name}`) ?? project.find(`U${name}`);
  if (record) return record;
  const unreadable = project.engine.program.unreadableWith(name);
  if (unreadable) throw new InputError([unreadable.error.toDiagnostic()]);
  const advice = didYouMean(name, project.classes.map((other) => other.name));
  throw inputError(`These files have no actor, component or object class named ${name}.${advice}`, NOWHERE);
}

/** Throws an `InputError` if there is no such class, or the files cannot be indexed. */
export function draftClassScenario(
  files: readonly SourceFile[],
  className: string,
  { server, sources }: ClassScenarioOptions,
): ClassScenario {
  const project = openProject(files);
  const trial = new Trial(files);
  try {
    const record = findClass(project, className);
    const stage = findStage(project, trial, record, server);
    if (stage.problem) return stoppedScenario(record, stage, sources);
    const script = new Script(project, trial, stage);
    writeSteps(script);
    const { omissions } = script;
    const heading = [
      `Runs ${record.name} on a ${server} server: it changes each replicated property, has a player join late, and ` +
      `calls each RPC. In the steps, ${stage.subject.pointer} is the ${
        kindOf(record) === "component" ? "component" : record.name
      }. Edit it freely.`,
      ...omissions.length > 0
        ? [
          `${omissions.length === 1 ? "One section stops" : `${omissions.length} sections stop`} the run: search for ` +
          '"Left out". The cause is a mistake in the code, or something that a Blueprint, a level or earlier play provides.',
        ]
        : [],
    ];
    return { text: draftText({ heading, sources, setup: stage.setup, sections: sectionsOf(script) }), omissions };
  } finally {
    trial.release();
    project.release();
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
