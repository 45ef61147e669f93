/**
 * Applies what the user did on the page to a scenario: network settings, buttons, console lines, drops and play.
 * Each becomes a part of a new scenario, which is run from the start, so rewinding and sharing need no saved state.
 */
import { inputError } from "../input/mod.ts";
import { withDraws } from "./draws.ts";
import type { Experiment, Intervention } from "./experiment_schema.ts";
import { codeOf } from "./named_code.ts";
import { requireWithinLimits } from "./scenario_limits.ts";
import type { Scenario, Step } from "./scenario.ts";
import { STEERING_NAMES, steeringCode } from "./input/steering.ts";
import { scriptBeside, stepOfEvent } from "./takes.ts";
import { timed, withWaits } from "./timed_steps.ts";

export type { Experiment, Intervention };

/** Diagnostics about a console line have this file, and the line `index in interventions + 1`. */
export const CONSOLE_FILE = "<console>";
/** The run goes on for this long after an intervention, and a round trip more, so that its effects show. */
const AFTERMATH_MS = 600;

/** A lesson's button. Pressing it adds its steps to the run, at the time cursor. */
export interface Action {
  readonly label: string;
  readonly steps: readonly Step[];
}

function stepsOf(
  intervention: Intervention & { kind: "action" | "console" },
  index: number,
  actions: readonly Action[],
): readonly Step[] {
  const at = { file: CONSOLE_FILE, line: index + 1, column: 1 };
  if (intervention.kind === "console") {
    return [{ kind: "do", on: intervention.on, code: { text: intervention.code.replaceAll("\n", " "), at }, at }];
  }
  const action = actions[intervention.action];
  if (!action) throw inputError("This lesson has no such button any more.", at);
  return action.steps;
}

/** Merges the interventions into the steps by time. Throws an `InputError` for an unknown button, or past a limit. */
export function applyExperiment(
  written: Scenario,
  { network = {}, interventions = [] }: Experiment,
  actions: readonly Action[] = [],
): Scenario {
  const settings = { ...written.network, ...network };
  const scenario = withDraws({ ...written, network: settings });
  const takes = interventions.filter((entry) => entry.kind === "play");
  const own = takes.length === 0
    ? timed(scenario.steps, 0)
    : { steps: scriptBeside(scenario, takes), endMs: Math.max(...takes.map(({ untilMs }) => untilMs)) };
  const added = interventions.flatMap((entry, index) =>
    entry.kind === "drop" || entry.kind === "play" ? [] : [timed(stepsOf(entry, index, actions), entry.atMs)]
  );
  const aftermathMs = AFTERMATH_MS + 2 * (settings.latencyMs + settings.jitterMs);
  const endMs = Math.max(own.endMs, ...added.map(({ endMs }) => endMs + aftermathMs));
  const adapted = (step: Step): Step => {
    if (step.kind === "network") return { ...step, change: { ...step.change, ...network } };
    return step.kind === "join" && added.length + takes.length > 0 ? { ...step, rejoins: true } : step;
  };
  const ordered = [
    ...[own, ...added].flatMap(({ steps }) => steps).map(({ atMs, step }) => ({ atMs, step: adapted(step) })),
    ...takes.flatMap(({ on, events }) => events.map((event) => stepOfEvent(on, event))),
  ].sort((first, second) => first.atMs - second.atMs);

  const steps = withWaits({ steps: ordered, endMs }, 0, scenario.at);
  const changed: Scenario = {
    ...scenario,
    droppedPackets: [...scenario.droppedPackets, ...interventions.filter((entry) => entry.kind === "drop")],
    steps: [...steps, ...ordered.filter(({ atMs }) => atMs > endMs).map(({ step }) => step)],
    ...takes.length > 0 && {
      stepsToRun: steps.length,
      alsoNames: [...codeOf(scenario.steps), ...STEERING_NAMES.flatMap(steeringCode)],
    },
  };
  requireWithinLimits(changed);
  return changed;
}
