/** The schema of a `draw` key, in a scenario or a serializer's case, and of the places that take a drawn number. */
import * as z from "zod";
import { didYouMean } from "../cpp/mod.ts";
import { inputError } from "../input/mod.ts";
import type { Draw, Scenario } from "./scenario.ts";

const rule = z.union(
  [
    z.tuple([z.int(), z.int()]).transform(([from, to]) => ({ from, to, step: 1 })),
    z.strictObject({ from: z.number(), to: z.number(), step: z.number().positive() }),
    z.strictObject({ oneOf: z.array(z.union([z.number(), z.string()])).min(1) }),
    z.strictObject({ letters: z.int().min(1).max(64) }),
  ],
  "it must be [least, most] in whole numbers, { from, to, step }, { oneOf: [...] } or { letters: N }",
).refine((given) => !("from" in given) || given.from <= given.to, "its least is above its most");

export const drawSchema = z.record(z.string().regex(/^[A-Za-z_]\w*$/, "it must be a C++ name"), rule)
  .describe("Values that are drawn from the seed. Write $Name to use one.");

/** Lets `$Name` stand where `number` is wanted. */
export function orDrawn(number: z.ZodNumber): z.ZodUnion<[z.ZodNumber, z.ZodString]> {
  const rule = "it must be a number, or a drawn one such as $Name";
  return z.union([number, z.string().regex(/^\$\w+$/, rule)], rule);
}

/** Numbers among which are the least and the most that can be drawn. Text gives NaN. */
function extremesOf(given: Draw): number[] {
  if ("letters" in given) return [NaN];
  return "from" in given ? [given.from, given.to] : given.oneOf.map((item) => typeof item === "number" ? item : NaN);
}

/** The scenario with each drawn wait at its longest, to be held against the limits. */
export function atItsLongest(scenario: Scenario): Scenario {
  const steps = scenario.steps.map((step) =>
    step.kind === "wait" && step.drawnMs
      ? { ...step, ms: Math.max(...extremesOf(scenario.draws![step.drawnMs.slice(1)])) }
      : step
  );
  return { ...scenario, steps };
}

/** Throws an `InputError` if a wait, a location or a secret names a value that is not drawn, or that does not fit. */
export function requireDrawn({ draws = {}, actors, steps }: Scenario): void {
  const uses = [
    ...actors.flatMap(({ drawnLocation = [], at }) => drawnLocation.map((text) => ({ text, at, least: -Infinity }))),
    ...steps.map((step) => ({
      text: step.kind === "wait" ? step.drawnMs : step.kind === "neverSent" ? `${step.secret.value}` : undefined,
      at: step.at,
      least: step.kind === "wait" ? 0 : undefined,
    })),
  ];
  for (const { text, at, least } of uses) {
    const name = /^\$(\w+)$/.exec(text ?? "")?.[1];
    if (name === undefined) continue;
    if (!Object.hasOwn(draws, name)) {
      throw inputError(`'draw' has no ${name}.${didYouMean(name, Object.keys(draws))}`, at);
    }
    if (least !== undefined && !(Math.min(...extremesOf(draws[name])) >= least)) {
      throw inputError(`${name} must always be a number${least === 0 ? " that is not negative" : ""} here.`, at);
    }
  }
}
