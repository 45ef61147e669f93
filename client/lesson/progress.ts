import type { CheckResult } from "../../core/course/format/lesson.ts";
import type { RenderedStage } from "../course/rendered_lesson.ts";

export interface LessonProgress {
  readonly passedChecks: number;
  readonly totalChecks: number;
  /** The first stage that does not pass, or the last if all do. */
  readonly currentStage: number;
  readonly isSolved: boolean;
}

export function progressOf(
  stages: readonly RenderedStage[],
  results: readonly (readonly CheckResult[])[],
): LessonProgress {
  const firstFailing = stages.findIndex((_, index) => !results[index]?.every(({ passed }) => passed));
  return {
    passedChecks: results.flat().filter(({ passed }) => passed).length,
    totalChecks: stages.flatMap(({ checks }) => checks).length,
    currentStage: firstFailing < 0 ? stages.length - 1 : firstFailing,
    isSolved: firstFailing < 0,
  };
}
