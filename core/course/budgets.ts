import type { Simulation } from "../net/mod.ts";
import type { Budget } from "./scenario.ts";

/** Whether `name`, or the actor that it is a part of, is `wanted` or one of the numbered copies of `wanted`. */
function matches(name: string, wanted: string): boolean {
  return name.startsWith(wanted) && /^\d*(\.|$)/.test(name.slice(wanted.length));
}

/** The running totals that a budget is about. */
export function readMeters(
  { recorder }: Simulation,
  { to, actor, property }: Budget,
): Record<"bits" | "comparisons" | "actorsConsidered", number> {
  const rows = actor === undefined && property === undefined
    ? undefined
    : recorder.usage.rows().filter((row) =>
      (to === undefined || row.to === to) && (actor === undefined || matches(row.object, actor)) &&
      (property === undefined || row.member === property || row.member === `${property}()`)
    );
  return { ...recorder.work, bits: rows ? rows.reduce((sum, { bits }) => sum + bits, 0) : recorder.bitsSent(to) };
}

export interface BudgetLine {
  readonly expected: string;
  readonly actual: number;
  readonly holds: boolean;
}

/** One line for each limit that the budget sets, on what was used since `start`. */
export function judgeBudget(
  simulation: Simulation,
  budget: Budget,
  start: ReturnType<typeof readMeters>,
  seconds: number,
): BudgetLine[] {
  const now = readMeters(simulation, budget);
  const bits = now.bits - start.bits;
  const scope = [[budget.actor, budget.property].filter(Boolean).join("."), budget.to].map((part, index) =>
    part ? ` ${index ? "to" : "for"} ${part}` : ""
  ).join("");
  const limits = [
    [budget.maxBits, bits, `bits${scope}`],
    [budget.maxBitsPerSecond, Math.round(bits / Math.max(seconds, 1 / 30)), `bits a second${scope}`],
    [budget.maxComparisons, now.comparisons - start.comparisons, "property comparisons"],
    [budget.maxActorsConsidered, now.actorsConsidered - start.actorsConsidered, "actors considered"],
  ] as const;
  const floor = budget.minBits === undefined
    ? []
    : [{ expected: `at least ${budget.minBits} bits${scope}`, actual: bits, holds: bits >= budget.minBits }];
  return [
    ...floor,
    ...limits.flatMap(([most, actual, unit]) =>
      most === undefined ? [] : [{ expected: `at most ${most} ${unit}`, actual, holds: actual <= most }]
    ),
  ];
}
