/**
 * The steps of a scenario so far, with the trial that has run them. It decides what becomes of steps that stop the run:
 * a comment with the cause, or, where the cause is surely a mistake in game code, the scenario's last steps.
 */
import { type Diagnostic, diagnostic } from "../cpp/mod.ts";
import type { DraftStep, Line } from "./draft.ts";
import { describeFault, isSurelyMistake } from "./faults.ts";
import type { Placement, Subject } from "./placements.ts";
import type { Project } from "./project.ts";
import type { SampleSource } from "./sample_values.ts";
import { objectOf, sampleSource } from "./stage.ts";
import type { Fault, Trial } from "./trial.ts";

/** Long enough for a call to reach the server, and for what that changes to reach the clients. */
export const WAIT: DraftStep = { waitMs: 300 };

export class Script {
  readonly sections: Line[][] = [];
  /** The sections that end the run or destroy the subject. Only the first can be run. */
  readonly endings: Line[][] = [];
  /** A warning for each step that was left out because it faults. */
  readonly omissions: Diagnostic[] = [];
  readonly subject: Subject;

  constructor(readonly project: Project, readonly trial: Trial, readonly placement: Placement) {
    this.subject = placement.subject;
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

  samples(variant: number): SampleSource {
    return sampleSource(this.project, this.trial, this.placement, variant);
  }

  /** Adds a section whose steps are the trial's last attempt, with checks of how that ended. */
  add(lines: readonly Line[]): void {
    this.trial.keep();
    this.sections.push([...lines]);
  }

  /** Adds a section of comments. */
  remark(...lines: readonly Line[]): void {
    this.trial.undo();
    this.sections.push([...lines]);
  }

  /** Deals with `steps`, which stopped the run. `what` names them, as in "ServerFire". */
  setAside(title: string, what: string, steps: readonly DraftStep[], fault: Fault): void {
    const cause = describeFault(fault);
    if (isSurelyMistake(this.project, fault)) {
      this.endings.unshift([title, `This comes last, as it stops the run. ${cause}`, ...steps]);
      return;
    }
    this.omissions.push(
      diagnostic("warning", "left-out", `${what} is left out, as it stops the run. ${fault.message}`, fault),
    );
    this.remark(title, `Left out, as it stops the run. ${cause}`, ...steps.map((step) => ({ leftOut: step })));
  }
}
