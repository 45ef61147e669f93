/**
 * Measures what a budget limits of movement: the corrections that the server sends, and the largest visible jump. It
 * only watches. Where there was nothing to measure it says why, and the limit then fails.
 */
import { distanceBetween, type Machine, type Phrase, phrase, type Simulation } from "../net/mod.ts";
import { drawnComponents, type EngineObject } from "../unreal/mod.ts";
import type { Triple } from "../wire/mod.ts";
import type { Budget } from "./scenario.ts";

/** Whether `name`, or the actor that it is a part of, is `wanted` or one of the numbered copies of `wanted`. */
export function matches(name: string, wanted: string): boolean {
  return name.startsWith(wanted) && /^\d*(\.|$)/.test(name.slice(wanted.length));
}

/** A unit of a budget, narrowed to `name` if there is one, as in "bits to client1". */
export function narrowed(unit: Phrase, kind: "for" | "of" | "to" | "from", name: string | undefined): Phrase {
  return name ? phrase(kind, { unit, name }) : unit;
}

/** Counts corrections from the moment that it is made. */
export class CorrectionMeter {
  private readonly start: ReturnType<CorrectionMeter["totals"]>;

  constructor(private readonly simulation: Simulation, private readonly budget: Budget) {
    this.start = this.totals();
  }

  get count(): number | Phrase {
    const { to, actor } = this.budget;
    const { moves, corrections } = this.totals();
    if (moves > this.start.moves) return corrections - this.start.corrections;
    return phrase("noMove", { move: narrowed(narrowed(phrase("move"), "of", actor), "from", to) });
  }

  private totals(): { readonly moves: number; readonly corrections: number } {
    const { to, actor } = this.budget;
    return this.simulation.recorder.moves.totals((name, client) =>
      (to === undefined || client === to) && (actor === undefined || matches(name, actor))
    );
  }
}

/** Finds the furthest that an actor is drawn from where it was drawn in the frame before, on one machine. */
export class JumpMeter {
  /** The frame in which the largest jump was seen, as the trace counts time. */
  largestAtMs: number | undefined;
  private largest: number | undefined;
  private places = new Map<EngineObject, Triple>();

  constructor(private readonly simulation: Simulation, private readonly budget: Budget) {
    const machine = simulation.machine(budget.to!);
    if (machine) this.look(machine);
  }

  get centimetres(): number | Phrase {
    const { to, actor } = this.budget;
    return this.largest === undefined
      ? phrase("notDrawn", { machine: to!, actor: actor! })
      : Math.round(this.largest * 10) / 10;
  }

  noteTick(): void {
    const machine = this.simulation.machine(this.budget.to!);
    if (!machine?.hasFrame) return;
    const before = this.places;
    this.look(machine);
    for (const [component, place] of this.places) {
      const last = before.get(component);
      const jump = last && distanceBetween(last, place);
      // A place that is not a number is the largest jump of all.
      if (jump === undefined || jump <= (this.largest ?? -1)) continue;
      this.largest = Number.isNaN(jump) ? Infinity : jump;
      this.largestAtMs = Math.round(this.simulation.elapsedMs);
    }
  }

  private look({ world, model }: Machine): void {
    const [actor, part] = this.budget.actor!.split(".");
    const components = world.actors.filter(({ name, slots }) => matches(name, actor) && !slots[model.slots.hidden])
      .flatMap((copy) =>
        part === undefined
          ? drawnComponents(model, copy)
          : model.components(copy).filter((component) =>
            component.name === part && model.isA(component, "USceneComponent")
          )
      );
    this.places = new Map(components.map((component) => [component, model.scene.location(component)]));
  }
}
