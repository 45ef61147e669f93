/**
 * Runs a lesson on the learner's code: first the run that the page shows, and then every check. The page, `lesson
 * check`, grading and the exercises all come through here, so they judge alike. The learner's mistakes come back as
 * diagnostics.
 */
import { couldNotRun, type SourceFile } from "../../cpp/mod.ts";
import { finished, InputError, type RunProgress, within } from "../../input/mod.ts";
import { applyExperiment, EngineCache, type ScenarioResult, streamScenario } from "../../scenario/mod.ts";
import { inspectSerializer, type SerializerBench } from "../../serializer/mod.ts";
import type { JsonObject } from "../../unreal/mod.ts";
import type { Check, CheckResult, Exercise, Lesson, LessonRequest, LessonResult } from "../format/lesson.ts";
import { type CheckVerdict, describeFailure, runCases } from "./checks.ts";
import { runScenarioCheck } from "./scenario_checks.ts";

/** The checks alone, without the run that the page shows. It pauses often, and has no early result. */
export function* streamChecks(
  request: LessonRequest,
  bench?: SerializerBench,
): Generator<unknown, CheckResult[][]> {
  const { checks, exercise, files } = request;
  const engines = new EngineCache();
  // The lesson's struct is compiled when a check first needs it, unless the caller has done so.
  let own: SerializerBench | undefined;
  const judgeCases = ({ cases }: Check & { readonly kind: "serializer" }): CheckVerdict => {
    if (exercise.kind !== "serializer") return { message: "This lesson has no struct." };
    const ready = bench ?? own;
    if (ready) return runCases(ready, cases, files);
    const inspected = inspectSerializer({ files, struct: exercise.struct, value: exercise.examples[0]?.value });
    own = inspected.bench;
    return own ? runCases(own, cases, files) : { message: describeFailure(inspected.result.diagnostics[0], files) };
  };
  const results: CheckResult[][] = [];
  try {
    for (const stage of checks) {
      results.push([]);
      for (const check of stage) {
        const verdict = check.kind === "scenario" ? yield* runScenarioCheck(check, files, engines) : judgeCases(check);
        results.at(-1)!.push({ id: check.id, title: check.title, passed: verdict.message === "", ...verdict });
        yield;
      }
    }
    return results;
  } finally {
    engines.discard();
    own?.release();
  }
}

function* streamNetwork(
  { files, experiment, detail }: LessonRequest,
  { scenario, actions }: Exercise & { readonly kind: "network" },
): RunProgress<LessonResult> {
  const view = ({ diagnostics, bitCount, trace, isPartial }: ScenarioResult): LessonResult => ({
    diagnostics,
    bitCount,
    trace,
    isPartial,
    checks: [],
  });
  try {
    const played = experiment ? applyExperiment(scenario, experiment, actions) : scenario;
    return view(
      yield* within(streamScenario(played, files, { detail }), (peek) => {
        const soFar = peek();
        return soFar && view(soFar);
      }),
    );
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics, checks: [] };
    throw error;
  }
}

/** The result so far is the run that the page shows. The checks come only with the final result. */
export function* streamLesson(request: LessonRequest): RunProgress<LessonResult> {
  const { exercise, files, value, into } = request;
  let shown: LessonResult;
  let bench: SerializerBench | undefined;
  if (exercise.kind === "network") shown = yield* streamNetwork(request, exercise);
  else {
    const inspected = inspectSerializer({
      files,
      struct: exercise.struct,
      value: value ?? exercise.examples[0]?.value,
      into,
    });
    const { result } = inspected;
    shown = { diagnostics: result.diagnostics, bitCount: result.trip?.bitCount, serializer: result, checks: [] };
    bench = inspected.bench;
    if (!bench) return shown;
  }
  try {
    // The checks would only repeat such an error, and after a `limit` each would take as long again.
    if (couldNotRun(shown.diagnostics)) return shown;
    // The same object at every pause, so a caller can tell that there is nothing new.
    const soFar = { ...shown, isPartial: true };
    yield (): LessonResult => soFar;
    return { ...shown, checks: yield* within(streamChecks(request, bench), () => soFar) };
  } finally {
    bench?.release();
  }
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
