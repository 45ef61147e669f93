/**
 * Applies what the user did on the page to a scenario: network settings, buttons, console lines and dropped packets.
 * Each becomes a part of a new scenario, which is run from the start, so rewinding and sharing need no saved state.
 */
import { inputError } from "../input/mod.ts";
import type { Experiment, Intervention } from "./experiment_schema.ts";
import { requireWithinLimits } from "./scenario_limits.ts";
import type { Scenario, Step } from "./scenario.ts";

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

interface TimedStep {
  readonly atMs: number;
  readonly step: Step;
}

/** Each step but the waits, with its time, and the time at which they end. */
function timed(steps: readonly Step[], startMs: number): { readonly steps: TimedStep[]; readonly endMs: number } {
  let atMs = startMs;
  const kept = steps.flatMap((step) => {
    if (step.kind !== "wait") return [{ atMs, step }];
    atMs += step.ms;
    return [];
  });
  return { steps: kept, endMs: atMs };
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
  scenario: Scenario,
  { network = {}, interventions = [] }: Experiment,
  actions: readonly Action[] = [],
): Scenario {
  const settings = { ...scenario.network, ...network };
  const own = timed(scenario.steps, 0);
  const added = interventions.flatMap((intervention, index) =>
    intervention.kind === "drop" ? [] : [timed(stepsOf(intervention, index, actions), intervention.atMs)]
  );
  const aftermathMs = AFTERMATH_MS + 2 * (settings.latencyMs + settings.jitterMs);
  const endMs = Math.max(own.endMs, ...added.map(({ endMs }) => endMs + aftermathMs));
  const ordered = [own, ...added].flatMap(({ steps }) => steps).sort((first, second) => first.atMs - second.atMs);

  const steps: Step[] = [];
  let nowMs = 0;
  const waitUntil = (ms: number): void => {
    if (ms > nowMs) steps.push({ kind: "wait", ms: ms - nowMs, at: scenario.at });
    nowMs = ms;
  };
  for (const { atMs, step } of ordered) {
    waitUntil(atMs);
    if (step.kind === "network") steps.push({ ...step, change: { ...step.change, ...network } });
    else steps.push(step.kind === "join" && added.length > 0 ? { ...step, rejoins: true } : step);
  }
  waitUntil(endMs);

  const droppedPackets = [...scenario.droppedPackets, ...interventions.filter((entry) => entry.kind === "drop")];
  const changed = { ...scenario, network: settings, droppedPackets, steps };
  requireWithinLimits(changed);
  return changed;
}
