import type { Diagnostic } from "../../core/cpp/mod.ts";
import { type RunProgress, within } from "../../core/input/mod.ts";
import type { Experiment } from "../../core/scenario/mod.ts";

/** `CONSOLE_FILE`, which is not imported because that would load the simulator for every lesson. */
const CONSOLE = "<console>";

/** A console line that the present code cannot run. It stays in the experiment, for code that can. */
export interface SetAsideLine {
  readonly code: string;
  readonly reason: string;
}

export interface WithSetAside {
  readonly setAside?: readonly SetAsideLine[];
}

export interface ExperimentRequest {
  readonly experiment?: Experiment;
  /** How many of the interventions have run before. A later console line is on trial, and its error is the result. */
  readonly acceptedCount?: number;
}

/** Runs the experiment, and again without each accepted console line that stops it. */
export function* withoutFaultyLines<Result extends { readonly diagnostics: readonly Diagnostic[] }>(
  { experiment = {}, acceptedCount = Infinity }: ExperimentRequest,
  run: (experiment: Experiment) => RunProgress<Result>,
): RunProgress<Result & WithSetAside> {
  const interventions = [...experiment.interventions ?? []];
  const setAside: SetAsideLine[] = [];
  for (;;) {
    const result = yield* within(run({ ...experiment, interventions }), (peek) => {
      const soFar = peek();
      return soFar && setAside.length > 0 ? { ...soFar, setAside } : soFar;
    });
    const fault = result.diagnostics.find(({ severity, code }) => severity === "error" && code !== "expectation");
    const index = fault?.file === CONSOLE ? fault.line - 1 : -1;
    const line = index + setAside.length < acceptedCount ? interventions[index] : undefined;
    if (!fault || line?.kind !== "console") return { ...result, setAside };
    setAside.push({ code: line.code, reason: fault.message });
    interventions.splice(index, 1);
  }
}
