import type { LessonResult } from "../../core/course/format/lesson.ts";
import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import type { SerializerResult } from "../../core/serializer/mod.ts";
import type { ShownResult } from "./stream_shown_run.ts";
import type { RunFailure, RunOutcome } from "../worker/worker_client.ts";

/** What the runs of one set of files have given so far. */
export interface RunState {
  readonly failure?: RunFailure;
  readonly diagnostics: readonly Diagnostic[];
  /** The last result that ran to the end. It is stale when a later run did not. */
  readonly result?: ShownResult;
  readonly isStale: boolean;
  /** Kept apart from `result`: checks and a form are still to be had when only the page's own run fails. */
  readonly checks: LessonResult["checks"];
  readonly areChecksStale: boolean;
  /** The files that were last judged, or found not to compile. */
  readonly checkedFiles?: readonly SourceFile[];
  readonly struct?: SerializerResult["struct"];
}

export const NOT_RUN: RunState = { diagnostics: [], isStale: false, checks: [], areChecksStale: false };

export function afterRun(before: RunState, outcome: RunOutcome<LessonResult>): RunState {
  if (outcome.kind !== "result") {
    return { ...before, failure: outcome, diagnostics: [], isStale: true };
  }
  const { result } = outcome;
  const isStale = result.bitCount === undefined;
  if (isStale && outcome.isPartial) return before;
  return {
    ...before,
    failure: undefined,
    diagnostics: result.diagnostics,
    result: isStale ? before.result : result,
    isStale,
    struct: result.serializer?.struct ?? before.struct,
  };
}

/**
 * Records the verdicts. `checks` is undefined if the code did not compile, and the last verdicts then stay, marked as
 * stale.
 */
export function afterChecks(
  before: RunState,
  checkedFiles: readonly SourceFile[],
  checks: RunState["checks"] | undefined,
): RunState {
  return { ...before, checkedFiles, checks: checks ?? before.checks, areChecksStale: checks === undefined };
}
