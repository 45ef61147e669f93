/** Turns steps with waits between them into steps with times, and back, so that several lists can be merged. */
import type { Location } from "../cpp/mod.ts";
import type { Step } from "./scenario.ts";

export interface TimedStep {
  readonly atMs: number;
  readonly step: Step;
}

/** Each step but the waits, with its time, and the time at which they end. */
export interface Timeline {
  readonly steps: readonly TimedStep[];
  readonly endMs: number;
}

export function timed(steps: readonly Step[], startMs: number): Timeline {
  let atMs = startMs;
  const kept = steps.flatMap((step) => {
    if (step.kind !== "wait") return [{ atMs, step }];
    atMs += step.ms;
    return [];
  });
  return { steps: kept, endMs: atMs };
}

/** The steps must be in the order of their times. Those after the end are left out. The waits are placed `at`. */
export function withWaits({ steps, endMs }: Timeline, startMs: number, at: Location): Step[] {
  const written: Step[] = [];
  let nowMs = startMs;
  const waitUntil = (ms: number): void => {
    if (ms > nowMs) written.push({ kind: "wait", ms: ms - nowMs, at });
    nowMs = ms;
  };
  for (const { atMs, step } of steps) {
    if (atMs > endMs) break;
    waitUntil(atMs);
    written.push(step);
  }
  waitUntil(endMs);
  return written;
}
