/**
 * The steps of a scenario so far, with the trial that has run them. It decides what becomes of steps that stop the run:
 * a comment with the cause, or, where the cause is surely a mistake in game code, the scenario's last steps.
 */
import type { Diagnostic } from "../cpp/mod.ts";
import { type DraftStep, isStep, type Line } from "./draft.ts";
import { describeFault, isSurelyMistake } from "./faults.ts";
import type { Placement, Subject } from "./placements.ts";
import type { Project } from "./project.ts";
import type { SampleSource } from "./sample_values.ts";
import { sampleSource } from "./scenario_objects.ts";
import { objectOf } from "./stage.ts";
import type { Fault, Trial } from "./trial.ts";

/** Long enough for a call to reach the server, and for what that changes to reach the clients. */
export const WAIT: DraftStep = { waitMs: 300 };

/** Why no step can follow: a fault, or words such as "destroys Door". */
export type Trouble = Fault | string;

/** Trouble that comes some time after the steps that cause it, as from a timer. */
export interface LateTrouble {
  readonly trouble: Trouble;
  readonly afterMs: number;
}

/** Thrown when trouble turns out to come from an earlier section. With no `title`, it comes with time alone. */
export class EarlierCause extends Error {
  constructor(readonly title: string | undefined, readonly late: LateTrouble) {
    super("An earlier section causes this trouble.");
  }
}

function describeTrouble(trouble: Trouble): string {
  return typeof trouble === "string" ? `The game ${trouble}.` : describeFault(trouble);
}

function durationOf(steps: readonly DraftStep[]): number {
  return steps.reduce((sum, { waitMs = 0 }) => sum + Number(waitMs), 0);
}

export class Script {
  readonly sections: Line[][] = [];
  /** The sections that end the run or destroy the subject. Only the first can be run. */
  readonly endings: Line[][] = [];
  /** The sections that were left out because they fault. */
  readonly omissions: { readonly what: string; readonly fault: Fault }[] = [];
  /** Warnings of values that a serializer changed, which may be meant. */
  readonly doubts: Diagnostic[] = [];
  /** The subobjects that steps have made, by their class, as C++ that finds them again. */
  readonly made: Map<string, string> = new Map();
  readonly subject: Subject;
  /** The sections that have steps which change the world. */
  private readonly played: { readonly title: string; readonly steps: readonly DraftStep[] }[] = [];
  private attempted: readonly DraftStep[] = [];
  /** The troubles that are known not to come with time alone. */
  private readonly immediate = new Set<string>();

  /** `lateTroubles` are those that an earlier writing has found, by the title of the section that causes them. */
  constructor(
    readonly project: Project,
    readonly trial: Trial,
    readonly placement: Placement,
    private readonly lateTroubles: ReadonlyMap<string, LateTrouble> = new Map(),
  ) {
    this.subject = placement.subject;
    trial.begin(placement.setup);
  }

  /** The connected clients. */
  get clients(): string[] {
    const { simulation } = this.trial;
    return [...simulation.clients.keys()].filter((name) => simulation.isConnected(name));
  }

  /** The clients that have a copy of the subject. */
  get holders(): string[] {
    return this.clients.filter((client) => objectOf(this.trial, this.subject, client));
  }

  /** The client that owns the subject's actor, if any does. */
  get owner(): string | undefined {
    const actor = this.trial.actor(this.subject.actor);
    const { server } = this.trial.simulation;
    return actor && this.clients.find((client) => server.connectionTo(client)!.flagsFor(actor, false).isOwner);
  }

  /** A call takes subobjects that exist already, as a new one could not be sent. */
  samples(variant: number, forCall = false): SampleSource {
    return sampleSource(this.project, this.trial, this.placement, variant, forCall ? this.made : undefined);
  }

  /** Runs the steps of the section `title` after those so far. Throws `EarlierCause`. */
  attempt(title: string, steps: readonly DraftStep[]): Trouble | undefined {
    const trouble = this.lateTroubles.get(title)?.trouble ?? this.play(steps);
    this.attempted = steps;
    if (!trouble || this.lateTroubles.has(title) || this.immediate.has(describeTrouble(trouble))) return trouble;
    const idleMs = durationOf(steps);
    const anyway = this.play([{ waitMs: idleMs }]);
    if (anyway) throw this.blame(anyway, idleMs);
    this.trial.undo();
    this.immediate.add(describeTrouble(trouble));
    return trouble;
  }

  /** Adds a section that starts with the last attempt, and goes on with checks of how that ended. */
  add(title: string, checks: readonly Line[] = []): void {
    this.trial.keep();
    this.played.push({ title, steps: this.attempted });
    this.sections.push([title, ...this.attempted, ...checks]);
  }

  /** Adds a section that changes nothing. */
  remark(...lines: readonly Line[]): void {
    this.trial.undo();
    this.sections.push([...lines]);
  }

  /** Whether the class is surely at fault, so that no other value should be tried in the hope of avoiding it. */
  isMistake(trouble: Trouble): boolean {
    return typeof trouble !== "string" && isSurelyMistake(this.project, trouble);
  }

  /** Deals with a section whose `steps` lead to trouble. `what` names them, and `checks` hold after them. */
  setAside(
    title: string,
    what: string,
    steps: readonly DraftStep[],
    trouble: Trouble,
    checks: readonly DraftStep[] = [],
  ): void {
    const late = this.lateTroubles.get(title);
    const all = [...steps, ...checks, ...late ? [{ waitMs: late.afterMs }] : []];
    this.trial.undo();
    if (typeof trouble === "string") this.endings.push([title, `This comes last, as it ${trouble}.`, ...all]);
    else if (this.isMistake(trouble)) {
      this.endings.unshift([title, `This comes last, as it stops the run. ${describeFault(trouble)}`, ...all]);
    } else {
      this.omissions.push({ what, fault: trouble });
      this.remark(title, `Left out, as it stops the run. ${describeFault(trouble)}`, ...leftOut(all));
    }
  }

  /** The sections, and then the endings. */
  finish(): Line[][] {
    const others = this.endings.slice(1).map(([title, reason, ...steps]) => [
      title,
      `${reason} Only one section can, so swap this for the last one to run it.`,
      ...leftOut(steps),
    ]);
    return [...this.sections, ...others, ...this.endings.slice(0, 1)];
  }

  private play(steps: readonly DraftStep[]): Trouble | undefined {
    const { trial, subject } = this;
    trial.undo();
    const before = this.clients;
    const fault = trial.attempt(steps);
    if (fault) return fault;
    if (!objectOf(trial, subject)) return `destroys ${subject.pointer}`;
    const gone = before.find((client) => !this.clients.includes(client));
    return gone && `disconnects ${gone}`;
  }

  /** Bisects for the first section after which waiting is enough to bring trouble. */
  private blame(trouble: Trouble, idleMs: number): EarlierCause {
    const { played } = this;
    const stepsOf = (from: number, to?: number): DraftStep[] => played.slice(from, to).flatMap(({ steps }) => steps);
    const isTroubledAfter = (count: number): boolean => {
      this.trial.begin(this.placement.setup);
      return this.play([...stepsOf(0, count), { waitMs: durationOf(stepsOf(count)) + idleMs }]) !== undefined;
    };
    let [low, high] = [0, played.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isTroubledAfter(middle)) high = middle;
      else low = middle + 1;
    }
    return new EarlierCause(played[low - 1]?.title, { trouble, afterMs: durationOf(stepsOf(low)) + idleMs });
  }
}

export function leftOut(lines: readonly Line[]): Line[] {
  return lines.map((line) => isStep(line) ? { leftOut: line } : line);
}
