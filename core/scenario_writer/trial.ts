/**
 * Runs a scenario while it is being written. Steps are attempted on top of those that were kept. A run cannot go back,
 * so after an attempt that is not kept, the next one first replays the kept steps, which gives the same world again.
 */
import { CppError, type Diagnostic, type SourceFile } from "../cpp/mod.ts";
import type { Reason, RpcEvent, Simulation } from "../net/mod.ts";
import {
  describeFailure,
  engineOptions,
  type Scenario,
  ScenarioRun,
  type Step,
  type StepOutcome,
} from "../scenario/mod.ts";
import { parseScenario } from "../scenario/scenario_schema.ts";
import { Engine, type EngineObject } from "../unreal/mod.ts";
import { type DraftStep, type Setup, setupText, stepsText } from "./draft.ts";

/** The name of the scenario's file in a trial's diagnostics. */
export const TRIAL_FILE = "<scenario>";
export const LATE_CLIENT = "client3";

/** What ended a run. */
export interface Fault extends Diagnostic {
  readonly machine?: string;
}

export function parseDraft(text: string): Scenario {
  return parseScenario({ name: TRIAL_FILE, text }, () => []);
}

export class Trial {
  private scenario!: Scenario;
  private compiled: { readonly engine: Engine; readonly key: string } | undefined;
  /** Absent if the world has to be made again. */
  private run: ScenarioRun | undefined;
  private readonly mentioned = new Set<string>();
  private kept: Step[] = [];
  private pending: Step[] = [];

  constructor(private readonly files: readonly SourceFile[]) {}

  /** The world after the last attempt. If that faulted, it is the world after the kept steps. */
  get simulation(): Simulation {
    return this.current().simulation;
  }

  /** Starts again with no steps, and lets the world settle. */
  begin(setup: Setup): Fault | undefined {
    // The join is never run from here. It declares the late player's names.
    this.scenario = parseDraft(setupText(setup) + stepsText([[{ join: LATE_CLIENT }]]));
    this.kept = [];
    this.pending = [];
    this.run = undefined;
    return this.guarded(() => this.current());
  }

  /** Loads the engine's modules that `code` names from now on, for steps that use more of it than the game does. */
  mention(code: string): void {
    this.mentioned.add(code);
    this.run = undefined;
  }

  /** Runs `steps` after the kept ones. */
  attempt(steps: readonly DraftStep[]): Fault | undefined {
    this.undo();
    return this.guarded(() => {
      const parsed = parseDraft(stepsText([steps])).steps;
      for (const _tick of this.current().improvise(parsed));
      this.pending = [...parsed];
    });
  }

  keep(): void {
    this.kept.push(...this.pending);
    this.pending = [];
  }

  undo(): void {
    if (this.pending.length > 0) this.run = undefined;
    this.pending = [];
  }

  /** Whether a check holds now. One that cannot be evaluated does not. */
  holds(check: DraftStep): boolean {
    const run = this.current();
    const before = run.outcomes.length;
    try {
      for (const _tick of run.improvise(parseDraft(stepsText([[check]])).steps));
    } catch (error) {
      if (error instanceof CppError) return false;
      throw error;
    }
    return run.outcomes.splice(before).every(({ passed }) => passed);
  }

  /** The checks that have failed since the world was last made. */
  get failures(): StepOutcome[] {
    return this.current().outcomes.filter(({ passed }) => !passed);
  }

  actor(name: string, machine = "server"): EngineObject | undefined {
    const { simulation } = this;
    const found = simulation.machine(machine);
    return found && simulation.findActors(found).get(name);
  }

  eventsOf(rpc: string): RpcEvent[] {
    return this.current().eventsOf(rpc);
  }

  /** Why a client's copy of a member differs from the server's, if it does. */
  whyDifferent(client: string, actor: string, member: string): Reason | undefined {
    const found = this.simulation.observer.explain(client, actor, (name) => name === member);
    return (found.find(({ subject }) => subject.endsWith(`.${member}`)) ?? found[0])?.why;
  }

  release(): void {
    this.compiled?.engine.program.release();
    this.compiled = this.run = undefined;
  }

  private current(): ScenarioRun {
    if (this.run) return this.run;
    const { scenario } = this;
    const files = [...this.files, ...scenario.files];
    const defaults = scenario.defaults?.map(({ className, member, value }) => [className, member, value.text]);
    const mentioned = [...this.mentioned].map((text) => ({ name: TRIAL_FILE, text }));
    const options = engineOptions(scenario, [...files, ...mentioned]);
    const assumed = Object.entries(scenario.assume ?? {}).map(([name, { text }]) => [name, text]);
    const skipped = scenario.skip?.map(({ name }) => name);
    const key = JSON.stringify([options.modules, defaults, assumed, skipped, scenario.files.map(({ text }) => text)]);
    if (this.compiled?.key !== key) {
      this.release();
      this.compiled = { engine: new Engine(files, () => {}, options), key };
    }
    const { engine } = this.compiled!;
    engine.leave();
    const run = this.run = new ScenarioRun(engine, scenario, {
      labels: false,
      // Watching an actor lets the observer say why a client's value differs.
      expected: [...scenario.actors.map(({ name }) => name), "Pawn1", "PC1", "PlayerState1", "GameState"],
    });
    for (const _tick of run.start());
    for (const _tick of run.improvise(this.kept));
    return run;
  }

  private guarded(act: () => void): Fault | undefined {
    try {
      act();
      return undefined;
    } catch (error) {
      const machine = this.run?.runningMachineName;
      const [failure] = describeFailure(error, this.scenario, this.run);
      // Any other failure may have left the program half checked.
      if (failure.code !== "runtime" || this.compiled?.engine.underConstruction.length) this.release();
      this.run = undefined;
      this.pending = [];
      return { ...failure, machine };
    }
  }
}
