/**
 * The steps that change one replicated property on the server, and expect of each client what the property's condition
 * says. Where the game's own code makes a value differ, the step reads it and a comment says why.
 */
import { diagnostic, type Field, typeName } from "../cpp/mod.ts";
import { type Reason, REASONS, sentenceOf, withheldBecause } from "../net/mod.ts";
import type { Registration } from "../unreal/mod.ts";
import type { DraftStep, Line } from "./draft.ts";
import { type Check, type Sample, sampleOf, VARIANTS } from "./sample_values.ts";
import { type Script, type Trouble, WAIT } from "./script.ts";
import { registrationsOf } from "./stage.ts";
import type { Trial } from "./trial.ts";

/** A property that has been changed. */
export interface Change {
  readonly name: string;
  readonly registration: Registration | undefined;
  readonly checks: readonly Check[];
}

/** The reasons for a missing value that are mistakes in game code, so the expectation stays and fails. */
const MISTAKES: readonly Reason["kind"][] = ["notRegistered", "comparedEqual"];
/** Below this many updates a second, the wait after a change might end before the actor's next update. */
const SLOW_FREQUENCY = 10;

/** One condition, with each of its parts once. */
export function allOf(checks: readonly Check[]): string {
  return [...new Set(checks.flatMap(({ holds }) => holds.split(" && ")))].join(" && ");
}

function noneOf(checks: readonly Check[]): string {
  return checks[0].fails.replace(/^\((.*)\)$/, "$1");
}

function marked(name: string): string {
  return `${name} is marked as replicated.`;
}

function reads(trial: Trial, on: string, checks: readonly Check[]): DraftStep[] {
  return [...new Set(checks.map(({ shown }) => shown))].map((read) => ({ on, read })).filter((step) =>
    trial.holds(step)
  );
}

/** The statements that make the engine send a change of the subject's actor promptly. */
export function wakeUp({ trial, subject }: Script): string[] {
  const { model } = trial.simulation;
  const actor = trial.actor(subject.actor)!;
  if (!model.replicates(actor)) return [];
  return [
    ...["never", "awake"].includes(model.dormancy(actor)) ? [] : [`${subject.actor}->FlushNetDormancy();`],
    ...model.netUpdateFrequency(actor) < SLOW_FREQUENCY ? [`${subject.actor}->ForceNetUpdate();`] : [],
  ];
}

/** What `client` must have of a change. It has just got the actor if `isInitial`. */
export function expectChange(script: Script, change: Change, client: string, isInitial: boolean): Line[] {
  const { trial, subject } = script;
  const { name, registration, checks } = change;
  const flags = trial.simulation.server.connectionTo(client)!.flagsFor(trial.actor(subject.actor)!, isInitial);
  const holdsThere = ({ holds }: Check): boolean => trial.holds({ on: client, expect: holds });
  const clause = registration && withheldBecause(registration.condition, flags);
  const missing = trial.holds({ on: client, expect: allOf(checks) })
    ? []
    : checks.filter((check) => !holdsThere(check));
  const withheld = (because: string): Line[] => {
    const check = missing.length > 0 ? { on: client, expect: noneOf(missing), because } : undefined;
    if (check && trial.holds(check)) return [check];
    return [
      `${client} is not sent ${name}, though its value there cannot show that. ${because}`,
      ...reads(trial, client, checks),
    ];
  };
  if (clause) return withheld(`${registration.condition}: ${REASONS[clause]}.`);
  if (missing.length === 0) return [{ on: client, expect: allOf(checks) }];
  const why = trial.whyDifferent(client, subject.actor, name);
  if (why && MISTAKES.includes(why.kind)) return [{ on: client, expect: allOf(checks), because: marked(name) }];
  if (why?.kind === "condition" || why?.kind === "partWithheld") return withheld(sentenceOf(why));
  const arrived = checks.filter((check) => !missing.includes(check));
  return [
    ...arrived.length > 0 ? [{ on: client, expect: allOf(arrived) }] : [],
    `Not expected of ${client}: ${why ? sentenceOf(why) : "it does not have this value."}`,
    ...reads(trial, client, missing),
  ];
}

function titleOf({ name, declaration }: Field, registration: Registration | undefined): string {
  const notify = declaration.annotation?.specifiers.get("replicatedusing")?.value;
  const condition = registration ? registration.condition : "not registered";
  const facts = [condition, ...registration?.isPushBased ? ["push-based"] : [], ...notify ? [`calls ${notify}`] : []];
  return `${name} (${facts.join(", ")})`;
}

/** The step that makes a change, with the marks that the engine needs. */
export function changeStep(script: Script, field: Field, { statements }: Sample): DraftStep {
  const { pointer } = script.subject;
  const mark = registrationsOf(script.trial, script.subject).get(field.name)?.isPushBased
    ? [`MARK_PROPERTY_DIRTY_FROM_NAME(${field.owner.name}, ${field.name}, ${pointer});`]
    : [];
  return { on: "server", do: [...wakeUp(script), ...statements, ...mark].join("\n") };
}

/** The different samples of a property that the server does not hold already. */
export function samplesOf(script: Script, { name, declared, bitWidth }: Field, prefersSmall = false): Sample[] {
  const place = `${script.subject.pointer}->${name}`;
  const all = Array.from(
    { length: VARIANTS },
    (_, variant) =>
      sampleOf(declared.type, place, script.samples(prefersSmall ? (variant + 1) % VARIANTS : variant), bitWidth),
  );
  return all.filter(({ checks }, index) =>
    checks.length > 0 && all.findIndex((other) => allOf(other.checks) === allOf(checks)) === index &&
    !script.trial.holds({ on: "server", expect: allOf(checks) })
  );
}

/** The checks for a change that the server's own code has overwritten. */
function overwritten({ trial, subject, holders }: Script, { name }: Field, checks: readonly Check[]): Line[] {
  const lacking = holders.filter((client) => trial.whyDifferent(client, subject.actor, name)?.kind === "notRegistered");
  return [
    "The server's own code changes this value again, so it is read and not expected.",
    ...["server", ...holders].flatMap((machine) => reads(trial, machine, checks)),
    ...lacking.map((on) => ({ on, sameAsServer: `${subject.pointer}->${name}`, because: marked(name) })),
  ];
}

/** One sample's steps, and how they ended. */
interface Outcome {
  readonly steps: readonly DraftStep[];
  readonly lines: readonly Line[];
  readonly change?: Change;
}

/** Adds the section for one property. Gives the change, if it was made and lasted. */
export function writeProperty(script: Script, field: Field, prefersSmall: boolean): Change | undefined {
  const { trial, subject } = script;
  const { name } = field;
  const registration = registrationsOf(trial, subject).get(name);
  const title = titleOf(field, registration);
  const samples = samplesOf(script, field, prefersSmall).map((sample) => ({
    checks: sample.checks,
    steps: [changeStep(script, field, sample), WAIT],
  }));
  const add = ({ lines, change }: Outcome): Change | undefined => {
    const altered = script.holders.map((client) => trial.whyDifferent(client, subject.actor, name))
      .find((why) => why?.kind === "altered" && lines.some((line) => typeof line === "string"));
    if (altered) script.doubts.push(diagnostic("warning", "altered", sentenceOf(altered), field.declaration.at));
    script.add(
      title,
      script.holders.length > 0 ? lines : [...lines, `No client has ${subject.pointer}, so none gets this.`],
    );
    return change;
  };
  let failed: { steps: DraftStep[]; trouble: Trouble } | undefined;
  let partial: Outcome | undefined;
  for (const { steps, checks } of samples) {
    const trouble = script.attempt(title, steps);
    if (trouble && script.isMistake(trouble)) return void script.setAside(title, name, steps, trouble);
    if (trouble) {
      failed ??= { steps, trouble };
      continue;
    }
    const lasting = checks.filter(({ holds }) => trial.holds({ on: "server", expect: holds }));
    const change = lasting.length > 0 ? { name, registration, checks: lasting } : undefined;
    const lines = change
      ? script.holders.flatMap((client) => expectChange(script, change, client, false))
      : overwritten(script, field, checks);
    if (samples.length === 1 || lines.every((line) => typeof line !== "string")) return add({ steps, lines, change });
    // A second value may fare better, as where the game clamps it. More would only take time.
    if (partial) break;
    partial = { steps, lines, change };
  }
  if (partial) {
    script.attempt(title, partial.steps);
    return add(partial);
  }
  const reason = `Not changed: this scenario has no other ${typeName(field.declared.type)} to give it.`;
  if (failed) script.setAside(title, `The change of ${name}`, failed.steps, failed.trouble);
  else script.remark(title, reason, ...unchanged(script, field));
  return undefined;
}

/** For a value that the game has set by itself, the clients that must have it too. */
function unchanged({ trial, subject, holders }: Script, { name }: Field): DraftStep[] {
  const value = `${subject.pointer}->${name}`;
  if (!trial.holds({ on: "server", expect: `${value} != nullptr` })) return [];
  return holders.map((on) => ({ on, sameAsServer: value })).filter((check) => trial.holds(check));
}
