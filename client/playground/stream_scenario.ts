import "../share/without_eval.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { InputError, type RunProgress, within } from "../../core/input/mod.ts";
import type { Detail } from "../../core/net/trace/trace.ts";
import {
  applyExperiment,
  type Experiment,
  MAX_SHOWN_MEGABYTES,
  type Scenario,
  type ScenarioResult,
  streamScenario,
} from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { type ExperimentRequest, withoutFaultyLines, type WithSetAside } from "../network/set_aside_lines.ts";
import { sourcesAmong } from "../project/workspace_sources.ts";

export interface ScenarioRequest extends ExperimentRequest {
  readonly scenarioFile: SourceFile;
  readonly files: readonly SourceFile[];
  readonly experiment: Experiment;
  readonly detail?: Detail;
}

export interface PlayedScenario extends ScenarioResult, WithSetAside {
  /** The scenario's own settings. Absent if its file could not be read. */
  readonly network?: Scenario["network"];
  readonly play?: Scenario["play"];
  /** The C++ of each entry of its `assume`. Absent if its file could not be read. */
  readonly given?: Readonly<Record<string, string>>;
}

/** Runs a scenario file as `deno task sim` does, with what the user has done to it on the page. */
export function* streamScenarioFile(request: ScenarioRequest): RunProgress<PlayedScenario> {
  const { scenarioFile, files, detail } = request;
  try {
    const scenario = parseScenario(scenarioFile, sourcesAmong(files, scenarioFile.name));
    const { network, play } = scenario;
    const given = Object.fromEntries(Object.entries(scenario.assume ?? {}).map(([key, { text }]) => [key, text]));
    const options = { detail, maxMegabytes: MAX_SHOWN_MEGABYTES, pausesInSetUp: true };
    const run = withoutFaultyLines(
      request,
      (tried) => streamScenario(applyExperiment(scenario, tried), [], options),
    );
    const result = yield* within(run, (peek) => {
      const soFar = peek();
      return soFar && { ...soFar, network, play, given };
    });
    return { ...result, network, play, given };
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics, outcomes: [], figures: {} };
    throw error;
  }
}
