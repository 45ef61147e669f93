/** The worker's side of play. It keeps one live run between requests. */
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { finished, InputError, type RunProgress, within } from "../../core/input/mod.ts";
import { LiveRun, type PlayFrame, type PlaySource } from "../../core/play/live_run.ts";
import { applyExperiment, type Experiment, type TakeEvent } from "../../core/scenario/mod.ts";
import type { RunSource } from "../network/network_run.ts";
import { withoutFaultyLines } from "../network/set_aside_lines.ts";

export type PlayRequest =
  /** Starts a live run, at the end of the experiment's open take. */
  | RunSource & { readonly playing: "open"; readonly experiment: Experiment }
  | { readonly playing: "advance"; readonly events: readonly TakeEvent[]; readonly untilMs: number }
  /** Asks for the experiment as a scenario file. */
  | RunSource & { readonly playing: "write"; readonly experiment: Experiment };

export interface PlayAnswer {
  /** If there are any, the run has ended. */
  readonly diagnostics: readonly Diagnostic[];
  readonly frame?: PlayFrame;
  readonly text?: string;
}

/** `named` is what a scenario file lists as its `sources`. */
export type NamedSource = PlaySource & { readonly named: readonly string[] };

let live: LiveRun | undefined;

function end(error: unknown): PlayAnswer {
  const run = live;
  live = undefined;
  try {
    if (error instanceof InputError) return { diagnostics: error.diagnostics };
    if (!run) throw error;
    return { diagnostics: run.describe(error) };
  } finally {
    run?.close();
  }
}

function* open(source: () => PlaySource, experiment: Experiment): RunProgress<PlayAnswer> {
  live?.close();
  live = undefined;
  try {
    live = new LiveRun(source(), experiment);
    yield* within(live.open(), () => undefined);
    return { diagnostics: [], frame: live.frame() };
  } catch (error) {
    return end(error);
  }
}

/** With no live run, as in a worker that has been replaced, the answer is empty. */
function advance(events: readonly TakeEvent[], untilMs: number): PlayAnswer {
  try {
    if (live) finished(live.advance(events, untilMs));
    return { diagnostics: [], frame: live?.frame() };
  } catch (error) {
    return end(error);
  }
}

/** A lesson's scenario comes parsed, so its page never downloads the parser. */
async function readerFor(source: RunSource): Promise<() => NamedSource> {
  if ("scenarioFile" in source) {
    const { readScenarioFile } = await import("./scenario_file.ts");
    return () => readScenarioFile(source.scenarioFile, source.files);
  }
  const { files, scenario, actions } = source;
  const named = [...files, ...scenario.files].filter(({ start }) => !start).map(({ name }) => name);
  return () => ({ scenario, files, actions, named });
}

export async function answerPlay(request: PlayRequest): Promise<PlayAnswer | RunProgress<PlayAnswer>> {
  if (request.playing === "advance") return advance(request.events, request.untilMs);
  const read = await readerFor(request);
  if (request.playing === "open") return withoutFaultyLines(request, (experiment) => open(read, experiment));
  const { scenarioText } = await import("../../core/play/scenario_text.ts");
  try {
    const { scenario, actions, named } = read();
    return { diagnostics: [], text: scenarioText(applyExperiment(scenario, request.experiment, actions), named) };
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics };
    throw error;
  }
}
