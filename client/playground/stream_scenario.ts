import "../share/without_eval.ts";
import { didYouMean, type SourceFile } from "../../core/cpp/mod.ts";
import { InputError, inputError, type RunProgress, within } from "../../core/input/mod.ts";
import type { Detail } from "../../core/net/trace/trace.ts";
import {
  applyExperiment,
  type Experiment,
  type Scenario,
  type ScenarioResult,
  streamScenario,
} from "../../core/scenario/mod.ts";
import { parseScenario, type ReadSource } from "../../core/scenario/scenario_schema.ts";
import { type ExperimentRequest, withoutFaultyLines, type WithSetAside } from "../network/set_aside_lines.ts";

export interface ScenarioRequest extends ExperimentRequest {
  readonly scenarioFile: SourceFile;
  readonly files: readonly SourceFile[];
  readonly experiment: Experiment;
  readonly detail?: Detail;
}

export interface PlayedScenario extends ScenarioResult, WithSetAside {
  /** The scenario's own settings. Absent if its file could not be read. */
  readonly network?: Scenario["network"];
}

/** The playground has no folders, so a path names the file that it ends in. */
function sourcesAmong(files: readonly SourceFile[]): ReadSource {
  return (path, at) => {
    const name = path.split(/[\\/]/).at(-1) ?? path;
    const file = files.find((candidate) => candidate.name === path) ??
      files.find((candidate) => candidate.name === name);
    if (file) return file;
    const suggestion = didYouMean(name, files.map((candidate) => candidate.name));
    throw inputError(`There is no file named ${name} here.${suggestion || " Drop it on the page, or make it."}`, at);
  };
}

/** Runs a scenario file as `deno task sim` does, with what the user has done to it on the page. */
export function* streamScenarioFile(request: ScenarioRequest): RunProgress<PlayedScenario> {
  const { scenarioFile, files, detail } = request;
  try {
    const scenario = parseScenario(scenarioFile, sourcesAmong(files));
    const { network } = scenario;
    const run = withoutFaultyLines(
      request,
      (tried) => streamScenario(applyExperiment(scenario, tried), [], { detail }),
    );
    const result = yield* within(run, (peek) => {
      const soFar = peek();
      return soFar && { ...soFar, network };
    });
    return { ...result, network };
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics, outcomes: [], figures: {} };
    throw error;
  }
}
