/** The orders in which a `letThrough` step with `everyOrder` can let its actors and properties arrive. */
// Not from `mod.ts`, which would add the engine to a page that only parses a scenario.
import { listed, type Phrase } from "../../net/trace/phrases.ts";
import type { Scenario, Step } from "../scenario.ts";

type LetThrough = Step & { readonly kind: "letThrough" };

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((first, index) => permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** Each group came from one written step. A `repeat` lists the same steps again, so each round has the same order. */
function groupsIn(steps: readonly Step[]): LetThrough[][] {
  const groups = new Map<string, Map<string, LetThrough>>();
  for (const step of steps) {
    if (step.kind !== "letThrough" || !step.everyOrder) continue;
    groups.set(groupOf(step), (groups.get(groupOf(step)) ?? new Map()).set(step.name, step));
  }
  return [...groups.values()].map((group) => [...group.values()]);
}

function groupOf({ at: { file, line, column } }: Step): string {
  return `${file}:${line}:${column}`;
}

export function orderCount(steps: readonly Step[]): number {
  return groupsIn(steps).flatMap((group) => group.map((_, index) => index + 1)).reduce((all, count) => all * count, 1);
}

export interface ArrivalOrder {
  readonly scenario: Scenario;
  /** Such as `Pawn2, then GameState`. */
  readonly text: Phrase;
}

/** The written order comes first. Empty if no step asks for every order. */
export function arrivalOrders(scenario: Scenario): ArrivalOrder[] {
  const groups = groupsIn(scenario.steps);
  if (groups.length === 0) return [];
  const written = groups.flat();
  const combinations = groups.reduce<LetThrough[][]>(
    (earlier, group) => earlier.flatMap((start) => permutations(group).map((order) => [...start, ...order])),
    [[]],
  );
  return combinations.map((order) => {
    const steps = scenario.steps.map((step) =>
      step.kind === "letThrough" && step.everyOrder
        ? order[written.findIndex((other) => other.name === step.name && groupOf(other) === groupOf(step))]
        : step
    );
    return { scenario: { ...scenario, steps }, text: listed("next", order.map(({ name }) => name)) };
  });
}
