/**
 * Writes out `hold` steps as the presses and releases that they stand for. A hold lets no time pass, so several can
 * overlap, and its release falls inside whichever wait reaches its end.
 */
import { inputError } from "../../input/mod.ts";
import type { Step } from "../scenario.ts";

type Press = Step & { readonly kind: "press" | "release" };

/** A press that ends by itself after `forMs`. */
export type HeldStep = Step & { readonly forMs?: number };

/** If a hold outlasts the steps, a wait is added for it. A later step on the same input takes over from a hold. */
export function withReleases(steps: readonly HeldStep[]): Step[] {
  const written: Step[] = [];
  let due: { readonly atMs: number; readonly press: Press }[] = [];
  let nowMs = 0;
  const releaseUntil = (endMs: number): void => {
    while (due.length > 0 && due[0].atMs <= endMs) {
      const { atMs, press: { on, input, at, duringPlay } } = due.shift()!;
      if (atMs > nowMs) written.push({ kind: "wait", ms: atMs - nowMs, at });
      nowMs = atMs;
      written.push({ kind: "release", on, input, at, isLenient: true, duringPlay });
    }
  };
  for (const step of steps) {
    if (step.kind === "wait") {
      if (step.drawnMs && due.length > 0) {
        throw inputError("A drawn wait cannot fall within a 'hold'. Use 'press' and 'release'.", step.at);
      }
      const [startMs, endMs] = [nowMs, nowMs + step.ms];
      releaseUntil(endMs);
      if (nowMs === startMs) written.push(step);
      else if (nowMs < endMs) written.push({ ...step, ms: endMs - nowMs });
      nowMs = endMs;
    } else if (step.kind === "press" || step.kind === "release") {
      const { forMs, ...press } = step;
      due = due.filter(({ press: { on, input } }) =>
        on !== step.on || input.toLowerCase() !== step.input.toLowerCase()
      );
      if (forMs !== undefined) due.push({ atMs: nowMs + forMs, press });
      due.sort((first, second) => first.atMs - second.atMs);
      written.push(press);
    } else written.push(step);
  }
  releaseUntil(Infinity);
  return written;
}
