/**
 * The way into RepLab's core. Each `run` function is pure: sources and a request go in, and plain data comes out, with
 * the user's mistakes as diagnostics. Each has a `stream` form that pauses often.
 *
 * These earlier paths still work, as re-exports. RepLab's own code does not import them.
 * - In `core/course/`: `run_scenario.ts`, `run_serializer.ts`, `run_lesson.ts`, `scenario_schema.ts`, `step_schema.ts`,
 *   `experiment_schema.ts`, `check_schema.ts`, `lesson_schema.ts`, `scenario.ts`, `lesson.ts` and `input_error.ts`.
 * - `core/net/trace.ts`, `core/unreal/prelude/mod.ts` and `core/unreal/natives/mod.ts`.
 */
export { type AuditDiagnostic, auditProject, type AuditResult, streamAudit } from "./audit/mod.ts";
export { lessonRequest, runChecks, runLesson, streamLesson } from "./course/checking/run_lesson.ts";
export type { CheckResult, Lesson, LessonRequest, LessonResult } from "./course/format/lesson.ts";
export { parseLesson } from "./course/format/lesson_folder.ts";
export { decodeText, type Diagnostic, exitStatus, type Location, type SourceFile } from "./cpp/mod.ts";
export { InputError } from "./input/mod.ts";
export type { Trace } from "./net/mod.ts";
export { type RunOptions, runScenario, type Scenario, type ScenarioResult, streamScenario } from "./scenario/mod.ts";
export { parseScenario, type ReadSource } from "./scenario/scenario_schema.ts";
export { runSerializer, type SerializerRequest, type SerializerResult, streamSerializer } from "./serializer/mod.ts";
