/**
 * A run that is fed its steps as the user plays. It has no clock: the caller says how far to go. It carries out the same
 * steps at the same times as a replay of the recording does, so the two send the same packets.
 */
import { type Diagnostic, DiagnosticList, type SourceFile } from "../cpp/mod.ts";
import type { MovementTrace } from "../net/trace/movement.ts";
import type { LogLine, MachineSnapshot } from "../net/trace/trace.ts";
import type { Machine } from "../net/mod.ts";
import {
  type Action,
  applyExperiment,
  describeFailure,
  engineOptions,
  type Experiment,
  isCheck,
  type NetworkChange,
  type Scenario,
  ScenarioRun,
  steeringNames,
  stepOfEvent,
  type Take,
  type TakeEvent,
  timed,
  type TimedStep,
  withWaits,
} from "../scenario/mod.ts";
import { Engine } from "../unreal/mod.ts";
import { MAX_PLAY_MS, withPlayed } from "./recording.ts";

/** How much of its past a live run remembers. */
const MEMORY_MS = 2000;
const LOG_LINES = 3;

export interface PlaySource {
  readonly scenario: Scenario;
  /** Compiled together with the scenario's own. */
  readonly files: readonly SourceFile[];
  readonly actions?: readonly Action[];
}

/** What a machine's player can press. */
export interface Bindings {
  /** Actions, axes and keys that the game binds. */
  readonly names: readonly string[];
  /** Those of them that were bound with `BindAxis`. */
  readonly axes: readonly string[];
  /** Such as `Pawn.Move`. */
  readonly steering: readonly string[];
}

/** The present moment of a live run. Its size does not depend on how long the run has been. */
export interface PlayFrame {
  readonly timeMs: number;
  readonly machines: readonly MachineSnapshot[];
  /** The corrections that were applied, and the shots that were fired, since the frame before. */
  readonly movement: Pick<MovementTrace, "corrections" | "shots">;
  /** The name of the player's pawn. */
  readonly pawn?: string;
  readonly bindings: Bindings;
  /** The player's link. If `isOwn`, a step gave it settings apart from the others'. */
  readonly link: Required<Pick<NetworkChange, "latencyMs" | "loss">> & { readonly isOwn: boolean };
  /** The last lines of the past few seconds, but for those about input. */
  readonly log: readonly LogLine[];
}

export class LiveRun {
  nowMs = 0;
  private readonly played: Scenario;
  private readonly take: Take;
  private readonly diagnostics = new DiagnosticList();
  /** The steps that are yet to run, in order. */
  private readonly waiting: TimedStep[];
  private shownMs = -Infinity;
  private engine: Engine | undefined;
  private run: ScenarioRun | undefined;

  /**
   * `experiment` comes from `withTakeFrom`. With `keepsPast` the run forgets nothing, and has a whole trace. Throws an
   * `InputError` as `applyExperiment` does.
   */
  constructor(private readonly source: PlaySource, experiment: Experiment, private readonly keepsPast = false) {
    this.take = experiment.interventions!.at(-1) as Take;
    this.played = applyExperiment(source.scenario, withPlayed(experiment, [], MAX_PLAY_MS), source.actions);
    this.waiting = [...timed(this.played.steps.slice(0, this.played.stepsToRun), 0).steps];
  }

  /** Runs up to the end of the open take, yielding after each tick. This and `advance` throw if game code faults. */
  *open(): Generator<void> {
    const { played } = this;
    const sources = [...this.source.files, ...played.files];
    this.engine = new Engine(sources, this.diagnostics.add, engineOptions(played, sources));
    this.run = new ScenarioRun(this.engine, played, { labels: false });
    yield* this.run.start();
    yield* this.advance([], this.take.untilMs);
  }

  /** `events` happen at their own times, which are from `nowMs` to `untilMs`. */
  *advance(events: readonly TakeEvent[], untilMs: number): Generator<void> {
    const { waiting, run, take } = this;
    const laterIndex = waiting.findIndex(({ atMs }) => atMs > untilMs);
    const steps = [
      ...waiting.splice(0, laterIndex < 0 ? waiting.length : laterIndex),
      ...events.map((event) => stepOfEvent(take.on, event)),
    ].sort((first, second) => first.atMs - second.atMs);
    const startMs = this.nowMs;
    this.nowMs = untilMs;
    yield* run!.runSteps(withWaits({ steps, endMs: untilMs }, startMs, this.played.at));
    // A check, such as one of a lesson's buttons has, may look at any of the past.
    if (this.keepsPast || waiting.some(({ step }) => isCheck(step))) return;
    run!.forgetBefore(run!.simulation.nowMs - MEMORY_MS);
  }

  frame(): PlayFrame {
    const { simulation } = this.run!;
    const { recorder } = simulation;
    const { on } = this.take;
    const own = simulation.links.get(on)?.down.settings ?? {};
    const { latencyMs, loss } = { ...simulation.link, ...own };
    const sinceMs = this.shownMs;
    const isNew = ({ timeMs }: { readonly timeMs: number }): boolean => timeMs > sinceMs;
    this.shownMs = this.nowMs;
    return simulation.aside(() => ({
      timeMs: this.nowMs,
      machines: simulation.observer.snapshots(),
      movement: {
        corrections: recorder.moves.corrections(recorder.relative, sinceMs),
        shots: recorder.shots.finish(recorder.relative).filter(isNew),
      },
      pawn: simulation.machine(on)?.game.localPawn()?.name,
      bindings: bindingsOn(simulation.machine(on)),
      link: { latencyMs, loss, isOwn: Object.keys(own).length > 0 },
      log: recorder.lines.filter(({ text }) => !text.startsWith("Input: ")).slice(-LOG_LINES)
        .map((line) => ({ ...line, timeMs: recorder.relative(line.timeMs) })),
    }));
  }

  /** How many records of the past it holds. */
  get recordCount(): number {
    return this.run!.simulation.recorder.recordCount;
  }

  /** Only with `keepsPast`. */
  trace(): ReturnType<ScenarioRun["trace"]> {
    return this.run!.trace();
  }

  /** The diagnostics for what `open`, `advance` or `frame` threw. An error that is not the game's is thrown again. */
  describe(error: unknown): Diagnostic[] {
    return describeFailure(error, this.played, this.run);
  }

  /** Hands the checked engine back for the next run. */
  close(): void {
    this.engine?.program.release();
    this.engine = undefined;
  }
}

function bindingsOn(machine: Machine | undefined): Bindings {
  if (!machine) return { names: [], axes: [], steering: [] };
  return { names: machine.game.inputNames(), axes: machine.game.axisNames(), steering: steeringNames(machine) };
}
