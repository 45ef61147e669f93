import type { RunFailure, RunOutcome } from "../worker/worker_client.ts";
import type { PlaygroundResult } from "./run_playground.ts";

/** The latest result, filled out with what earlier runs of the same struct gave. */
export interface PlaygroundRun extends PlaygroundResult {
  readonly failure?: RunFailure;
  /** The latest run gave no bits, so any `reception` is an older one. */
  readonly isStale: boolean;
}

export const NO_RUN: PlaygroundRun = { diagnostics: [], decodeProblems: [], isStale: false };

export function afterPlaygroundRun(before: PlaygroundRun, outcome: RunOutcome<PlaygroundResult>): PlaygroundRun {
  if (outcome.kind !== "result") return { ...before, ...NO_RUN, failure: outcome, isStale: true };
  const { result } = outcome;
  const kept = result.name === before.name ? before : NO_RUN;
  return {
    ...result,
    structs: result.structs ?? kept.structs,
    struct: result.struct ?? kept.struct,
    reception: result.reception ?? kept.reception,
    isStale: result.reception === undefined,
  };
}
