/**
 * Runs a lesson on the learner's code, for `lesson check`, grading and the exercises. The page takes the same steps, in
 * `lesson_steps.ts`, so all judge alike. The learner's mistakes come back as diagnostics.
 */
import type { SourceFile } from "../../cpp/mod.ts";
import { finished, type RunProgress } from "../../input/mod.ts";
import type { SerializerBench } from "../../serializer/mod.ts";
import type { JsonObject } from "../../unreal/mod.ts";
import type { CheckResult, Lesson, LessonRequest, LessonResult } from "../format/lesson.ts";
import { SERIALIZER_RUNNER } from "./checks.ts";
import { type Runners, streamChecksWith, streamLessonWith } from "./lesson_steps.ts";
import { SCENARIO_RUNNER } from "./scenario_runner.ts";

const RUNNERS: Runners = { scenarios: SCENARIO_RUNNER, serializer: SERIALIZER_RUNNER };

/** The checks alone, without the run that the page shows. It pauses often, and has no early result. */
export function streamChecks(request: LessonRequest, bench?: SerializerBench): Generator<unknown, CheckResult[][]> {
  return streamChecksWith(RUNNERS, request, bench);
}

/** The result so far is the run that the page shows. The checks come only with the final result. */
export function streamLesson(request: LessonRequest): RunProgress<LessonResult> {
  return streamLessonWith(RUNNERS, request);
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
