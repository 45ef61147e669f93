/**
 * Adds what the user plays to an experiment. The page keeps the recording, so this file imports nothing but types.
 * `docs/limits.md` lists its limits.
 */
import type { Experiment, Intervention, Take, TakeEvent } from "../scenario/mod.ts";

/** Play ends at this time in a run. */
export const MAX_PLAY_MS = 5 * 60_000;
/** Presses, releases and slider moves, in one take. */
export const MAX_TAKE_EVENTS = 10_000;

export function takesOf({ interventions = [] }: Experiment): Take[] {
  return interventions.filter((entry) => entry.kind === "play");
}

/** The releases, at `atMs`, of whatever `events` leave down. */
export function releasesAfter(events: readonly TakeEvent[], atMs: number): TakeEvent[] {
  const down = new Set<string>();
  for (const event of events) {
    if ("press" in event) down.add(event.press);
    if ("release" in event) down.delete(event.release);
  }
  return [...down].map((release) => ({ atMs, release }));
}

function cutAt(take: Take, untilMs: number): Take[] {
  if (take.untilMs <= untilMs) return [take];
  const events = take.events.filter(({ atMs }) => atMs < untilMs);
  return take.atMs < untilMs ? [{ ...take, untilMs, events: [...events, ...releasesAfter(events, untilMs)] }] : [];
}

/**
 * The experiment with an open take as its last intervention. What was played on that machine after `atMs` is dropped.
 * Other machines' takes go on, so that one player can be recorded against another, but they lose their later slider moves.
 */
export function withTakeFrom(experiment: Experiment, on: string, atMs: number): Experiment {
  const kept = (experiment.interventions ?? []).flatMap((entry): Intervention[] => {
    if (entry.kind !== "play") return [entry];
    if (entry.on === on) return cutAt(entry, atMs);
    return [{ ...entry, events: entry.events.filter((event) => !("network" in event) || event.atMs < atMs) }];
  });
  const last = kept.at(-1);
  const goesOn = last?.kind === "play" && last.on === on && last.untilMs === atMs;
  return {
    ...experiment,
    interventions: goesOn ? kept : [...kept, { kind: "play", on, atMs, untilMs: atMs, events: [] }],
  };
}

/** Lengthens the open take of an experiment that `withTakeFrom` gave. */
export function withPlayed(experiment: Experiment, events: readonly TakeEvent[], untilMs: number): Experiment {
  const interventions = experiment.interventions!;
  const take = interventions.at(-1) as Take;
  return {
    ...experiment,
    interventions: interventions.with(-1, { ...take, untilMs, events: [...take.events, ...events] }),
  };
}
