/**
 * The C++ that a scenario has beside its files. What it names decides which of the engine's modules are loaded, and
 * which of their optional members replicate.
 */
import type { Scenario, Step } from "./scenario.ts";
import { steeringCode } from "./input/steering.ts";

export function codeOf(steps: readonly Step[]): string[] {
  const textsOf = (step: Step): string[] =>
    "code" in step ? [step.code.text] : step.kind === "press" ? steeringCode(step.input) : [];
  return [...new Set(steps.flatMap(textsOf))];
}

export function namedCode({ steps, actors, alsoNames = [] }: Scenario): string[] {
  // A character that is placed in the air falls, as one that code puts there does.
  const lifts = actors.some(({ location: [, , z] }) => z > 0) ? ["SetActorLocation"] : [];
  return [...new Set([...codeOf(steps), ...alsoNames, ...lifts, ...actors.map(({ className }) => className)])];
}
