/**
 * Runs code against a lesson's checks and keeps only the verdicts. `lesson check`, grading and the exercises all use
 * it, so they judge code as the page does.
 */
import type { Diagnostic } from "../../cpp/mod.ts";
import type { CheckResult, LessonRequest } from "../format/lesson.ts";
import { runChecks, runLesson } from "./run_lesson.ts";

/** What the page would say of some code, without the bits and the trace that it would draw. */
export interface LessonOutcome {
  /** The first error of the run that the page shows. */
  readonly error?: Diagnostic;
  /** Those of every stage. None if the error kept them from running. */
  readonly checks: readonly CheckResult[];
}

export interface Job {
  readonly request: LessonRequest;
  /** Leaves out the run that the page shows. */
  readonly isChecksOnly?: boolean;
}

export function outcomeOf({ request, isChecksOnly }: Job): LessonOutcome {
  if (isChecksOnly) return { checks: runChecks(request).flat() };
  const { diagnostics, checks } = runLesson(request);
  return { error: diagnostics.find(({ severity }) => severity === "error"), checks: checks.flat() };
}

export function describeError({ file, line, column, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** Why a check does not pass, or `undefined` if it does. */
export function failureOf({ error, checks }: LessonOutcome, id: string): string | undefined {
  const result = checks.find((check) => check.id === id);
  if (result) return result.passed ? undefined : result.message;
  return error ? describeError(error) : "The check did not run.";
}
