import { type Runners, streamLessonWith } from "../../core/course/checking/lesson_steps.ts";
import type { LessonRequest, LessonResult } from "../../core/course/format/lesson.ts";
import type { RunProgress } from "../../core/input/mod.ts";
import { type ExperimentRequest, withoutFaultyLines, type WithSetAside } from "../network/set_aside_lines.ts";
import { fittedMembers } from "../values/form_values.ts";

export type ShownRequest = LessonRequest & ExperimentRequest;
export type ShownResult = LessonResult & WithSetAside;

/** The run that a lesson's page shows. Values and console lines that were made for other code do not stop it. */
export function* streamShownRun(runners: Runners, request: ShownRequest): RunProgress<ShownResult> {
  if (request.exercise.kind === "network") {
    return yield* withoutFaultyLines(request, (experiment) => streamLessonWith(runners, { ...request, experiment }));
  }
  const result = yield* streamLessonWith(runners, request);
  const shape = result.serializer?.struct?.shape;
  if (!shape || !result.diagnostics.some(({ code }) => code === "input")) return result;
  const { value, into } = request;
  return yield* streamLessonWith(runners, {
    ...request,
    value: fittedMembers(shape, value),
    into: fittedMembers(shape, into),
  });
}
