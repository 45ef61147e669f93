/**
 * A take is a stretch of a run in which the user played one machine. This file turns its keys and slider moves into
 * steps, and decides which of the scenario's own steps go on meanwhile. A live run and its replay both use it.
 */
import type { Location } from "../cpp/mod.ts";
import type { Take, TakeEvent } from "./experiment_schema.ts";
import type { Scenario, Step } from "./scenario.ts";
import { timed, type TimedStep } from "./timed_steps.ts";

const RECORDED: Location = { file: "<play>", line: 1, column: 1 };

/** A recorded key never stops a run, since the code may have changed and no longer bind it. */
export function stepOfEvent(on: string, event: TakeEvent): TimedStep {
  const { atMs } = event;
  if ("network" in event) {
    return { atMs, step: { kind: "network", change: event.network, client: event.client, at: RECORDED } };
  }
  const common = { on, isLenient: true, at: RECORDED };
  return "press" in event
    ? { atMs, step: { ...common, kind: "press", input: event.press, value: event.value } }
    : { atMs, step: { ...common, kind: "release", input: event.release } };
}

export function isCheck({ kind }: Step): boolean {
  return [
    "expect",
    "read",
    "sameAsServer",
    "logged",
    "ran",
    "sent",
    "called",
    "neverSent",
    "connected",
    "measure",
    "budget",
  ].includes(kind);
}

/** The machine whose player a step stands in for. A `do` on a listen server belongs to the world, not to its host. */
function playerOf(step: Step): string | undefined {
  if (step.kind === "press" || step.kind === "release") return step.on;
  if (step.kind === "do") return step.on === "server" ? undefined : step.on;
  return step.kind === "leave" ? step.client : undefined;
}

/** The steps before their `stopMs`. An input that one of them leaves down is released then. */
function until(steps: readonly TimedStep[], stopMs: (step: Step) => number): TimedStep[] {
  const kept = steps.filter(({ atMs, step }) => atMs < stopMs(step));
  const releases = new Map(kept.flatMap(({ step }): [string, TimedStep][] => {
    const atMs = stopMs(step);
    if (step.kind !== "press" || atMs === Infinity) return [];
    return [[`${step.on} ${step.input}`, stepOfEvent(step.on, { atMs, release: step.input })]];
  }));
  return [...kept, ...releases.values()];
}

/** What is left of a scenario's script once the user has made `takes`, of which there is at least one. */
export function scriptBeside({ steps, play }: Scenario, takes: readonly Take[]): TimedStep[] {
  const startOf = (some: readonly Take[]): number => Math.min(...some.map(({ atMs }) => atMs));
  const firstMs = startOf(takes);
  const stopMs = (step: Step, isReplaced: boolean): number => {
    if (step.duringPlay !== undefined) return step.duringPlay ? Infinity : firstMs;
    // The sliders take over the network, from the settings that it has at that moment.
    if (step.kind === "network" || step.kind === "mishap") return firstMs + 1e-6;
    return isReplaced || isCheck(step) ? firstMs : startOf(takes.filter(({ on }) => on === playerOf(step)));
  };
  const forPlay = (step: Step): number => playerOf(step) === undefined ? Infinity : stopMs(step, false);
  return [
    ...until(timed(steps, 0).steps, (step) => stopMs(step, play?.steps !== undefined)),
    ...until(timed(play?.steps ?? [], firstMs).steps, forPlay),
  ];
}
