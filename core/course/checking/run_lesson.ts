/**
 * Runs a lesson on the learner's code, for `lesson check`, grading and the exercises. The page takes the same steps, in
 * `lesson_steps.ts`, so all judge alike. The learner's mistakes come back as diagnostics.
 */
import type { SourceFile } from "../../cpp/mod.ts";
import { finished, type RunProgress } from "../../input/mod.ts";
import type { SerializerBench } from "../../serializer/mod.ts";
import type { JsonObject } from "../../unreal/mod.ts";
import type { CheckResult, Lesson, LessonRequest, LessonResult } from "../format/lesson.ts";
import { streamChecksWith, streamLessonWith } from "./lesson_steps.ts";
import { SCENARIO_RUNNER } from "./scenario_runner.ts";

/** The checks alone, without the run that the page shows. It pauses often, and has no early result. */
export function streamChecks(request: LessonRequest, bench?: SerializerBench): Generator<unknown, CheckResult[][]> {
  return streamChecksWith(SCENARIO_RUNNER, request, bench);
}

/** The result so far is the run that the page shows. The checks come only with the final result. */
export function streamLesson(request: LessonRequest): RunProgress<LessonResult> {
  return streamLessonWith(SCENARIO_RUNNER, request);
}

export function runLesson(request: LessonRequest): LessonResult {
  return finished(streamLesson(request));
}

export function runChecks(request: LessonRequest): CheckResult[][] {
  return finished(streamChecks(request));
}

/** The request that runs `lesson` on `files`, with the checks of all its stages. */
export function lessonRequest(lesson: Lesson, files: readonly SourceFile[], value?: JsonObject): LessonRequest {
  return { exercise: lesson.exercise, checks: lesson.stages.map(({ checks }) => checks), files, value };
}
