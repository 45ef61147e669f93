/**
 * The steps of running a lesson: first the run that the page shows, and then every check. The simulator and the
 * serializer's bench are handed in, so that a page downloads only what it needs. `run_lesson.ts` hands in both.
 */
import { couldNotRun, diagnostic } from "../../cpp/mod.ts";
import { type RunProgress, within } from "../../input/mod.ts";
import { phrase, textOf, worded } from "../../net/trace/phrases.ts";
import type { SerializerBench } from "../../serializer/mod.ts";
import type { Check, CheckResult, LessonRequest, LessonResult } from "../format/lesson.ts";
import type { SERIALIZER_RUNNER } from "./checks.ts";
import { type CheckVerdict, describeFailure, findRedefinition, intrusionVerdict } from "./failures.ts";
import type { SCENARIO_RUNNER } from "./scenario_runner.ts";

export interface Runners {
  readonly scenarios?: typeof SCENARIO_RUNNER;
  /** Needed for a serializer lesson. */
  readonly serializer?: typeof SERIALIZER_RUNNER;
}

/** Whether the functions below need `Runners.scenarios` for this request. */
export function runsScenarios({ exercise, checks }: LessonRequest): boolean {
  return exercise.kind === "network" || checks.flat().some(({ kind }) => kind === "scenario");
}

/** The checks alone, without the run that the page shows. It pauses often, and has no early result. */
export function* streamChecksWith(
  { scenarios, serializer }: Runners,
  request: LessonRequest,
  bench?: SerializerBench,
): Generator<unknown, CheckResult[][]> {
  const { checks, exercise, files, seed } = request;
  const { authored } = exercise;
  const engines = scenarios && new scenarios.EngineCache();
  // The lesson's struct is compiled when a check first needs it, unless the caller has done so.
  let own: SerializerBench | undefined;
  const judgeCases = function* ({ cases }: Check & { readonly kind: "serializer" }): Generator<void, CheckVerdict> {
    if (exercise.kind !== "serializer") return worded(phrase("noStruct"));
    const ready = bench ?? own;
    if (ready) return yield* serializer!.streamCases(ready, cases, files, seed);
    const inspected = serializer!.inspectSerializer({
      files,
      authored,
      struct: exercise.struct,
      value: exercise.examples[0]?.value,
    });
    own = inspected.bench;
    return own
      ? yield* serializer!.streamCases(own, cases, files, seed)
      : worded(describeFailure(inspected.result.diagnostics[0], files));
  };
  const results: CheckResult[][] = [];
  try {
    for (const stage of checks) {
      results.push([]);
      for (const check of stage) {
        let verdict = check.kind === "scenario"
          ? yield* scenarios!.runScenarioCheck(check, request, engines!)
          : yield* judgeCases(check);
        const engine = check.kind === "scenario" ? engines!.engine : (bench ?? own)?.engine;
        const intrusion = engine ? engine.program.takeIntrusion() : findRedefinition(request);
        if (intrusion) verdict = { ...verdict, ...intrusionVerdict(intrusion) };
        const warning = check.mustBuild && verdict.message === "" && engine?.buildWarnings[0];
        if (warning) {
          const failedAt = { file: warning.file, line: warning.line };
          verdict = { ...verdict, ...worded(describeFailure(warning, files)), failedAt };
        }
        results.at(-1)!.push({ id: check.id, title: check.title, passed: verdict.message === "", ...verdict });
        yield;
      }
    }
    return results;
  } finally {
    engines?.discard();
    own?.release();
  }
}

/** Puts a redefinition of the engine's name ahead of the errors that it led to. */
function withCause(shown: LessonResult, request: LessonRequest): LessonResult {
  const found = findRedefinition(request);
  if (!found) return shown;
  const cause = diagnostic("error", "type", textOf(phrase("ownName", { name: found.name })), found.at);
  return { ...shown, diagnostics: [cause, ...shown.diagnostics] };
}

/** The result so far is the run that the page shows. The checks come only with the final result. */
export function* streamLessonWith(
  { scenarios, serializer }: Runners,
  request: LessonRequest,
): RunProgress<LessonResult> {
  const { exercise, files, value, into } = request;
  let shown: LessonResult;
  let bench: SerializerBench | undefined;
  if (exercise.kind === "network") shown = yield* scenarios!.streamNetwork(request, exercise);
  else {
    const inspected = serializer!.inspectSerializer({
      files,
      authored: exercise.authored,
      struct: exercise.struct,
      value: value ?? exercise.examples[0]?.value,
      into,
    });
    const { result } = inspected;
    shown = { diagnostics: result.diagnostics, bitCount: result.trip?.bitCount, serializer: result, checks: [] };
    bench = inspected.bench;
    if (!bench) return withCause(shown, request);
  }
  try {
    // The checks would only repeat such an error, and after a `limit` each would take as long again.
    if (couldNotRun(shown.diagnostics)) return withCause(shown, request);
    // The same object at every pause, so a caller can tell that there is nothing new.
    const soFar = { ...shown, isPartial: true };
    yield (): LessonResult => soFar;
    return {
      ...shown,
      checks: yield* within(streamChecksWith({ scenarios, serializer }, request, bench), () => soFar),
    };
  } finally {
    bench?.release();
  }
}
