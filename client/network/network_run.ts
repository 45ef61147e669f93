import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Pane } from "../../core/course/format/lesson.ts";
import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import type { Detail, Trace } from "../../core/net/trace/trace.ts";
import type { Action, Experiment, NetworkChange, PlaySetup, Scenario } from "../../core/scenario/mod.ts";
import type { PacketChoice } from "./packet_choice.ts";

/** A packet that the user picked. The choice lasts while the cursor stays at `cursorMs`. */
export interface ChosenPacket {
  readonly choice: PacketChoice;
  readonly cursorMs?: number;
}

export interface Rerun {
  readonly diagnostics: readonly Diagnostic[];
  readonly trace?: Trace;
}

/** What is run: the playground's scenario file among its files, or a lesson's scenario with the learner's. */
export type RunSource =
  & { readonly files: readonly SourceFile[] }
  & ({ readonly scenarioFile: SourceFile } | { readonly scenario: Scenario; readonly actions: readonly Action[] });

/** All that the network views need of a page. A lesson and the playground each give one. */
export interface NetworkRun {
  /** The latest trace. While the run is under way, it may be partial. */
  readonly trace: ReadonlySignal<Trace | undefined>;
  /** Whether `trace` is the whole run of the present code and experiment. */
  readonly isSettled: ReadonlySignal<boolean>;
  /** The scenario's own settings, before the experiment. */
  readonly network: ReadonlySignal<Required<NetworkChange> | undefined>;
  readonly source: ReadonlySignal<RunSource | undefined>;
  /** The scenario's `play` key. */
  readonly playSetup: ReadonlySignal<PlaySetup | undefined>;
  readonly experiment: Signal<Experiment>;
  /** Undefined stands for the end of the run. */
  readonly timeMs: Signal<number | undefined>;
  readonly chosenPacket: Signal<ChosenPacket | undefined>;
  readonly chosenView: Signal<Pane | undefined>;
  /** The tick of the packet on show in a large run. The next run labels it, which spares a `rerun`. */
  readonly labelledTick: Signal<number | undefined>;
  /**
   * Runs the same code in another worker, leaving the page's run alone. Resolves to nothing if it fails or a later call
   * replaces it.
   */
  rerun(experiment: Experiment, detail?: Detail): Promise<Rerun | undefined>;
  createWorker(): Worker;
  /** Ends what `rerun` started. */
  stop(): void;
}
