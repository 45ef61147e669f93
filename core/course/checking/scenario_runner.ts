/**
 * Everything that a lesson needs of the simulator: the run that a network lesson shows, and scenario checks. A page
 * downloads it only for a lesson that has either.
 */
import { InputError, type RunProgress, within } from "../../input/mod.ts";
import {
  applyExperiment,
  EngineCache,
  MAX_SHOWN_MEGABYTES,
  type ScenarioResult,
  streamScenario,
} from "../../scenario/mod.ts";
import type { Exercise, LessonRequest, LessonResult } from "../format/lesson.ts";
import { runScenarioCheck } from "./scenario_checks.ts";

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
    const options = { detail, maxMegabytes: MAX_SHOWN_MEGABYTES, pausesInSetUp: true };
    return view(
      yield* within(streamScenario(played, files, options), (peek) => {
        const soFar = peek();
        return soFar && view(soFar);
      }),
    );
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics, checks: [] };
    throw error;
  }
}

export const SCENARIO_RUNNER = { streamNetwork, runScenarioCheck, EngineCache } as const;
