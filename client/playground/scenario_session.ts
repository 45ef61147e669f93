import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Pane } from "../../core/course/format/lesson.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import type { Detail, Trace } from "../../core/net/trace/trace.ts";
import type { Experiment } from "../../core/scenario/mod.ts";
import { MOVE_RPCS } from "../network/packet_choice.ts";
import type { ChosenPacket, NetworkRun, Rerun } from "../network/network_run.ts";
import { SideRunner } from "../worker/side_runner.ts";
import { type RunFailure, type RunOutcome, WorkerClient } from "../worker/worker_client.ts";
import { type Assumption, assumptionsOf } from "./assumptions.ts";
import { EditPause } from "./edit_pause.ts";
import type { PlayedScenario, ScenarioRequest } from "./stream_scenario.ts";
import { isScenarioFile } from "./workspace.ts";

/** The latest result, with the last good trace if it has none of its own. */
export interface ScenarioState extends Omit<PlayedScenario, "figures"> {
  readonly failure?: RunFailure;
  readonly isStale: boolean;
  /** While the result is partial, the state before it. */
  readonly lastGood?: ScenarioState;
}

export const NO_SCENARIO_RUN: ScenarioState = { diagnostics: [], outcomes: [], isStale: false };

/** The state after a run's outcome. If the run fails partway, its partial trace gives way to the last complete one. */
export function afterScenarioRun(before: ScenarioState, outcome: RunOutcome<PlayedScenario>): ScenarioState {
  const good = before.lastGood ?? before;
  if (outcome.kind !== "result") return { ...good, diagnostics: [], failure: outcome, isStale: true };
  const { result } = outcome;
  if (result.trace) return { ...result, isStale: false, lastGood: result.isPartial ? good : undefined };
  const { diagnostics, network = good.network, given = good.given } = result;
  return { ...good, diagnostics, network, given, failure: undefined, isStale: true };
}

function likelyView({ rpcs, properties, movement }: Trace): Pane {
  if (movement.corrections.length > 0) return "movement";
  const moves: readonly string[] = Object.values(MOVE_RPCS);
  return rpcs.some(({ name }) => !moves.includes(name)) ? "rpcs" : properties.length > 0 ? "properties" : "machines";
}

/** Where a scenario is opened. */
export interface ScenarioView {
  readonly experiment?: Experiment;
  readonly cursorMs?: number;
  readonly view?: Pane;
  readonly packet?: ChosenPacket;
}

/** Runs the first scenario file of the workspace, for as long as there is one. */
export class ScenarioSession implements NetworkRun {
  readonly file: ReadonlySignal<SourceFile | undefined> = computed(() => this.files.value.find(isScenarioFile));
  readonly experiment: Signal<Experiment> = signal({});
  readonly timeMs: Signal<number | undefined> = signal();
  readonly chosenPacket: Signal<ChosenPacket | undefined> = signal();
  readonly chosenView: Signal<Pane | undefined> = signal();
  readonly labelledTick: Signal<number | undefined> = signal();
  /** The pane to open on. The first run decides it, so that an edit never switches panes. */
  readonly leading: Signal<Pane | undefined> = signal();
  readonly isRunning: Signal<boolean> = signal(true);
  readonly state: Signal<ScenarioState> = signal(NO_SCENARIO_RUN);
  readonly trace: NetworkRun["trace"] = computed(() => this.state.value.trace);
  readonly network: NetworkRun["network"] = computed(() => this.state.value.network);
  readonly source: NetworkRun["source"] = computed(() =>
    this.file.value && { scenarioFile: this.file.value, files: this.files.value }
  );
  readonly playSetup: NetworkRun["playSetup"] = computed(() => this.state.value.play);
  readonly isSettled: ReadonlySignal<boolean> = computed(() => !this.isRunning.value && !this.state.value.isStale);
  readonly assumptions: ReadonlySignal<readonly Assumption[]> = computed(() =>
    assumptionsOf(this.state.value.diagnostics, this.state.value.given)
  );
  private readonly side: SideRunner<ScenarioRequest, PlayedScenario>;

  constructor(
    readonly createWorker: () => Worker,
    private readonly files: ReadonlySignal<readonly SourceFile[]>,
  ) {
    this.side = new SideRunner(createWorker);
  }

  /** Returns the function that stops it. */
  start(isHeld: ReadonlySignal<boolean>): () => void {
    const client = new WorkerClient<ScenarioRequest, PlayedScenario>(this.createWorker, (outcome) =>
      batch(() => {
        this.isRunning.value = outcome.kind === "result" && outcome.isPartial === true;
        this.state.value = afterScenarioRun(this.state.value, outcome);
        if (this.playSetup.value) this.leading.value ??= "play";
        if (this.trace.value && !this.isRunning.value) this.leading.value ??= likelyView(this.trace.value);
      }));
    const pause = new EditPause();
    const stopRunning = effect(() => {
      const scenarioFile = isHeld.value ? undefined : this.file.value;
      this.isRunning.value = true;
      if (!scenarioFile) return client.stop();
      const files = this.files.value;
      const detail = { tick: this.labelledTick.peek() };
      client.run({ scenarioFile, files, experiment: this.experiment.value, detail }, pause.msBefore(files));
    });
    return (): void => {
      stopRunning();
      client.stop();
    };
  }

  /** Forgets the last scenario, and all that was done to it. */
  open({ experiment = {}, cursorMs, view, packet }: ScenarioView): void {
    batch(() => {
      this.experiment.value = { ...experiment };
      this.timeMs.value = cursorMs;
      this.leading.value = view;
      this.chosenView.value = undefined;
      this.chosenPacket.value = packet;
      this.state.value = NO_SCENARIO_RUN;
    });
  }

  async rerun(experiment: Experiment, detail?: Detail): Promise<Rerun | undefined> {
    const scenarioFile = this.file.value;
    const acceptedCount = this.experiment.value.interventions?.length ?? 0;
    const request = { files: this.files.value, experiment, detail, acceptedCount };
    return scenarioFile && await this.side.run({ scenarioFile, ...request });
  }

  stop(): void {
    this.side.stop();
  }
}
