/**
 * Measures what a scenario's `budget` steps limit: bits, the server's work, and how far a client's copy is from the
 * server's actor. It only watches, so a budget never changes a run. An error that cannot be measured fails its limit.
 */
import { type Recorder, type Simulation, type Work } from "../net/mod.ts";
import type { Triple } from "../wire/mod.ts";
import type { Budget } from "./scenario.ts";

export interface BudgetLine {
  readonly expected: string;
  readonly actual: number | string;
  readonly holds: boolean;
}

/** Whether `name`, or the actor that it is a part of, is `wanted` or one of the numbered copies of `wanted`. */
function matches(name: string, wanted: string): boolean {
  return name.startsWith(wanted) && /^\d*(\.|$)/.test(name.slice(wanted.length));
}

function distance(first: Triple, second: Triple): number {
  return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0);
}

/** Measures for one budget, from the moment that the meter is made. */
export class Meter {
  private readonly recorder: Recorder;
  private readonly startMs: number;
  private readonly startBits: number;
  private readonly startWork: Work;
  private largestError: number | undefined;
  private missingActor: string | undefined;

  constructor(private readonly simulation: Simulation, private readonly budget: Budget) {
    this.recorder = simulation.recorder;
    this.startMs = simulation.nowMs;
    this.startBits = this.bitsSoFar();
    this.startWork = { ...this.recorder.work };
  }

  /** For `maxErrorCm`: notes how far the client's copies are from the server's actors at this tick. */
  noteTick(): void {
    const { simulation } = this;
    const { to, actor, maxErrorCm, within = Infinity } = this.budget;
    const client = maxErrorCm === undefined ? undefined : simulation.machine(to!);
    if (!client) return;
    const { model } = simulation;
    const copies = simulation.findActors(client);
    const viewer = simulation.pawnOf(to!);
    for (const original of simulation.serverActors.filter(({ name }) => matches(name, actor!))) {
      const location = model.location(original);
      if (viewer && distance(location, model.location(viewer)) > within) continue;
      const copy = copies.get(original.name);
      if (copy) this.largestError = Math.max(this.largestError ?? 0, distance(location, model.location(copy)));
      else this.missingActor ??= original.name;
    }
  }

  /** One line for each limit that the budget sets. */
  judge(): BudgetLine[] {
    const { budget, startWork } = this;
    const { work } = this.recorder;
    const elapsedMs = Math.max(this.simulation.nowMs - this.startMs, this.simulation.server.frameMs);
    const bits = this.bitsSoFar() - this.startBits;
    const subject = [budget.actor, budget.property].filter(Boolean).join(".");
    const scope = (subject ? ` for ${subject}` : "") + (budget.to ? ` to ${budget.to}` : "");
    const near = budget.within === undefined ? "" : ` within ${budget.within} cm`;
    const limits = [
      [budget.maxBits, bits, `bits${scope}`],
      [budget.maxBitsPerSecond, Math.round(bits * 1000 / elapsedMs), `bits a second${scope}`],
      [budget.maxComparisons, work.comparisons - startWork.comparisons, "property comparisons"],
      [budget.maxActorsConsidered, work.actorsConsidered - startWork.actorsConsidered, "actors considered"],
      [budget.maxErrorCm, this.error(), `cm of error for ${budget.actor}${near} on ${budget.to}`],
    ] as const;
    const floor = budget.minBits === undefined
      ? []
      : [{ expected: `at least ${budget.minBits} bits${scope}`, actual: bits, holds: bits >= budget.minBits }];
    return [
      ...floor,
      ...limits.flatMap(([most, actual, unit]) =>
        most === undefined
          ? []
          : [{ expected: `at most ${most} ${unit}`, actual, holds: typeof actual === "number" && actual <= most }]
      ),
    ];
  }

  private error(): number | string {
    if (this.missingActor) return `unknown, as ${this.budget.to} lacked ${this.missingActor}`;
    return this.largestError === undefined
      ? "unknown, as there was no such actor"
      : Math.round(this.largestError * 10) / 10;
  }

  private bitsSoFar(): number {
    const { to, actor, property, framing } = this.budget;
    if (actor === undefined && property === undefined) return this.recorder.bitsSent(to);
    const { usage } = this.recorder;
    const goesThere = (machine: string): boolean => to === undefined || machine === to;
    if (framing) {
      const bunches = [...usage.bunchBits].flatMap(([machine, byActor]) => goesThere(machine) ? [...byActor] : []);
      return sum(bunches.filter(([name]) => matches(name, actor!)).map(([, bits]) => bits));
    }
    const rows = usage.rows().filter((row) =>
      goesThere(row.to) && (actor === undefined || matches(row.object, actor)) &&
      (property === undefined || row.member === property || row.member === `${property}()`)
    );
    return sum(rows.map(({ bits }) => bits));
  }
}
