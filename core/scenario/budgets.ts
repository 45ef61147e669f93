/**
 * Measures what a scenario's `budget` steps limit: bits, the server's work, movement, and how far a client's copy is from
 * the server's actor. It only watches, so a budget never changes a run. What cannot be measured fails its limit.
 */
import { distanceBetween, type Phrase, phrase, type Recorder, type Simulation, type Work } from "../net/mod.ts";
import { CorrectionMeter, JumpMeter, matches, narrowed } from "./movement_meter.ts";
import type { Budget } from "./scenario.ts";

export interface BudgetLine {
  readonly expected: Phrase;
  readonly actual: number | Phrase;
  readonly holds: boolean;
  /** When the value was measured, if it is that of one moment. */
  readonly atMs?: number;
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
  private readonly corrections: CorrectionMeter;
  private readonly jumps: JumpMeter | undefined;
  private largestError: number | undefined;
  private missingActor: string | undefined;

  constructor(private readonly simulation: Simulation, private readonly budget: Budget) {
    this.recorder = simulation.recorder;
    this.startMs = simulation.nowMs;
    this.startBits = this.bitsSoFar();
    this.startWork = { ...this.recorder.work };
    this.corrections = new CorrectionMeter(simulation, budget);
    this.jumps = budget.maxJumpCm === undefined ? undefined : new JumpMeter(simulation, budget);
  }

  noteTick(): void {
    this.jumps?.noteTick();
    this.noteError();
  }

  /** For `maxErrorCm`: notes how far the client's copies are from the server's actors at this tick. */
  private noteError(): void {
    const { simulation } = this;
    const { to, actor, maxErrorCm, within = Infinity } = this.budget;
    const client = maxErrorCm === undefined ? undefined : simulation.machine(to!);
    if (!client) return;
    const { model } = simulation;
    const copies = simulation.findActors(client);
    const viewer = simulation.pawnOf(to!);
    for (const original of simulation.serverActors.filter(({ name }) => matches(name, actor!))) {
      const location = model.location(original);
      if (viewer && distanceBetween(location, model.location(viewer)) > within) continue;
      const copy = copies.get(original.name);
      if (copy) this.largestError = Math.max(this.largestError ?? 0, distanceBetween(location, model.location(copy)));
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
    const { actor = "", to: machine = "", within } = budget;
    const scoped = (unit: Phrase): Phrase => narrowed(narrowed(unit, "for", subject), "to", machine);
    const corrections = (count = 0): Phrase =>
      narrowed(narrowed(phrase(count === 1 ? "correction" : "corrections"), "of", actor), "to", machine);
    const error = within === undefined
      ? phrase("error", { actor, machine })
      : phrase("errorWithin", { actor, machine, cm: within });
    const line = (
      side: "least" | "most",
      limit: number | undefined,
      actual: number | Phrase,
      unit: Phrase,
    ): BudgetLine[] => {
      if (limit === undefined) return [];
      const holds = typeof actual === "number" && (side === "least" ? actual >= limit : actual <= limit);
      return [{ expected: phrase(side, { limit, unit }), actual, holds }];
    };
    return [
      ...line("least", budget.minBits, bits, scoped(phrase("bits"))),
      ...line("most", budget.maxBits, bits, scoped(phrase("bits"))),
      ...line("most", budget.maxBitsPerSecond, Math.round(bits * 1000 / elapsedMs), scoped(phrase("bitsPerSecond"))),
      ...line("most", budget.maxComparisons, work.comparisons - startWork.comparisons, phrase("comparisons")),
      ...line(
        "most",
        budget.maxActorsConsidered,
        work.actorsConsidered - startWork.actorsConsidered,
        phrase("actorsConsidered"),
      ),
      ...line("most", budget.maxErrorCm, this.error(), error),
      ...line("least", budget.minCorrections, this.corrections.count, corrections(budget.minCorrections)),
      ...line("most", budget.maxCorrections, this.corrections.count, corrections(budget.maxCorrections)),
      ...line(
        "most",
        budget.maxJumpCm,
        this.jumps?.centimetres ?? 0,
        phrase("jump", { actor, machine }),
      )
        .map((jump) => ({ ...jump, atMs: this.jumps?.largestAtMs })),
    ];
  }

  private error(): number | Phrase {
    if (this.missingActor) return phrase("lackedActor", { machine: this.budget.to!, actor: this.missingActor });
    return this.largestError === undefined ? phrase("noActor") : Math.round(this.largestError * 10) / 10;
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
