import type { CheckResult } from "../../core/course/format/lesson.ts";
import type { RenderedStage } from "../course/rendered_lesson.ts";

export interface LessonProgress {
  readonly passedChecks: number;
  readonly totalChecks: number;
  /** The first stage that does not pass, or the last if all do. */
  readonly currentStage: number;
  readonly isSolved: boolean;
}

/** `lastStage` stands in while there are no results, as when a page opens on code that does not compile. */
export function progressOf(
  stages: readonly RenderedStage[],
  results: readonly (readonly CheckResult[])[],
  lastStage: number = 0,
): LessonProgress {
  const firstFailing = stages.findIndex((_, index) => !results[index]?.every(({ passed }) => passed));
  const currentStage = results.length === 0 ? lastStage : firstFailing < 0 ? Infinity : firstFailing;
  return {
    passedChecks: results.flat().filter(({ passed }) => passed).length,
    totalChecks: stages.flatMap(({ checks }) => checks).length,
    currentStage: Math.min(currentStage, stages.length - 1),
    isSolved: firstFailing < 0,
  };
}
