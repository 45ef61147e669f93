import type { Diagnostic, SourceFile } from "../cpp/mod.ts";
import type { JsonObject } from "../unreal/mod.ts";
import { runCheck } from "./checks.ts";
import type { Lesson, LessonRequest, LessonResult } from "./lesson.ts";
import { runScenario } from "./run_scenario.ts";
import { inspectSerializer } from "./run_serializer.ts";

/** Checks would only repeat these, and after a `limit` they would each take as long again. */
function stopsEverything(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity, code }) =>
    severity === "error" && /^(syntax|type|unsupported|limit)$/.test(code)
  );
}

/** The page and `deno test` both call this. The reader's mistakes come back as diagnostics. */
export function runLesson({ exercise, checks, files, value }: LessonRequest): LessonResult {
  if (exercise.kind === "network") {
    const { diagnostics, trace } = runScenario(exercise.scenario, files);
    const results = stopsEverything(diagnostics)
      ? []
      : checks.map((stage) => stage.map((check) => runCheck(check, files, undefined)));
    return { diagnostics, bitCount: trace?.totalBits, trace, checks: results };
  }
  const { result, bench } = inspectSerializer({
    files,
    struct: exercise.struct,
    value: value ?? exercise.examples[0]?.value,
  });
  const results = !bench || stopsEverything(result.diagnostics)
    ? []
    : checks.map((stage) => stage.map((check) => runCheck(check, files, bench)));
  return { diagnostics: result.diagnostics, bitCount: result.trip?.bitCount, serializer: result, checks: results };
}

export function lessonRequest(lesson: Lesson, files: readonly SourceFile[], value?: JsonObject): LessonRequest {
  return { exercise: lesson.exercise, checks: lesson.stages.map(({ checks }) => checks), files, value };
}
