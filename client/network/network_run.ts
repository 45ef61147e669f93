import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import type { Detail, Trace } from "../../core/net/trace/trace.ts";
import type { Experiment, NetworkChange } from "../../core/scenario/mod.ts";

export interface Rerun {
  readonly diagnostics: readonly Diagnostic[];
  readonly trace?: Trace;
}

/** All that the network views need of a page. A lesson and the playground each give one. */
export interface NetworkRun {
  /** The latest trace. While the run is under way, it may be partial. */
  readonly trace: ReadonlySignal<Trace | undefined>;
  /** Whether `trace` is the whole run of the present code and experiment. */
  readonly isSettled: ReadonlySignal<boolean>;
  /** The scenario's own settings, before the experiment. */
  readonly network: ReadonlySignal<Required<NetworkChange> | undefined>;
  readonly experiment: Signal<Experiment>;
  /** Undefined stands for the end of the run. */
  readonly timeMs: Signal<number | undefined>;
  /**
   * Runs the same code in another worker, leaving the page's run alone. Resolves to nothing if it fails or a later call
   * replaces it.
   */
  rerun(experiment: Experiment, detail?: Detail): Promise<Rerun | undefined>;
  /** Ends what `rerun` started. */
  stop(): void;
}
