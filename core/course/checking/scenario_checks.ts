/**
 * Judges a scenario check by running its scenario on the learner's code. A failure carries its seed, and the machine
 * and time or the line, so that the page can show the same moment.
 */
import type { SourceFile } from "../../cpp/mod.ts";
import { phrase, sentences, worded } from "../../net/mod.ts";
import { applyExperiment, type EngineCache, type ScenarioResult, streamScenario } from "../../scenario/mod.ts";
import type { Check, LessonRequest } from "../format/lesson.ts";
import { type CheckVerdict, describeFailure } from "./failures.ts";

function failureOf(
  { diagnostics, outcomes, fault }: ScenarioResult,
  files: readonly SourceFile[],
): CheckVerdict | undefined {
  // A failed expectation came before any fault that ended the run.
  const missed = outcomes.find(({ passed }) => !passed);
  if (missed) return { ...worded(missed.phrase), failedAt: { machine: missed.machine, timeMs: missed.timeMs } };
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (!error) return undefined;
  const isInLearnerCode = files.some(({ name }) => name === error.file);
  return {
    ...worded(describeFailure(error, files, error.code === "runtime" ? fault : undefined)),
    failedAt: isInLearnerCode ? { file: error.file, line: error.line } : {},
    ...!isInLearnerCode && error.code !== "limit" && { checkError: error },
  };
}

/** Runs the check with each of its seeds, until one fails. Its bits and figures are those of the first. */
export function* runScenarioCheck(
  check: Check & { readonly kind: "scenario" },
  { files, exercise: { authored }, seed: drawSeed }: LessonRequest,
  engines: EngineCache,
): Generator<unknown, CheckVerdict> {
  const { seeds } = check;
  const scenario = { ...check.scenario, drawSeed };
  let measured: Pick<CheckVerdict, "bitCount" | "figures"> | undefined;
  for (const seed of seeds ?? [undefined]) {
    const seeded = seed === undefined ? scenario : applyExperiment(scenario, { network: { seed } });
    const result = yield* streamScenario(seeded, files, { keep: "verdict", engines, authored, pausesInSetUp: true });
    measured ??= { bitCount: result.bitCount, figures: result.figures };
    const failure = failureOf(result, files);
    if (!failure) continue;
    const said = sentences(failure.phrase, seed === undefined ? undefined : phrase("seed", { seed }));
    return { ...measured, ...failure, ...worded(said), failedAt: { ...failure.failedAt, seed } };
  }
  return { ...measured, message: "" };
}
