/**
 * Bounds the steps, RPC calls and memory of a whole run, on top of the interpreter's budget for one tick. Every limit
 * is counted and never timed, so a run stops at the same place on any computer. Past one, a `limit` error is thrown.
 */
import { CppError, LIMITS, type Location, requireLiveValuesFit } from "../../cpp/mod.ts";
import type { Engine, World } from "../../unreal/mod.ts";

/** Each machine's tick and each step has the step budget to itself, and the whole run has this many times as much. */
const BUDGETS_PER_RUN = 10;
/** The RPC calls that a run starts with. */
const FIRST_CALLS = 20_000;
/** Each tick adds these to what the run may use, so that a large world can run for long. */
const STEPS_PER_ACTOR = 200;
const CALLS_PER_TICK = 20;
/** Each frame of a client that sends moves adds these: for the move and its answer, and for each copy that follows it. */
const CALLS_PER_MOVE = 2;
const STEPS_PER_MOVE = 400_000;
const STEPS_PER_PROXY = 20_000;
/** Each update of an actor that is sent adds these, for the serializers at both ends. */
const STEPS_PER_UPDATE = 1000;
/** Live values are counted when enough steps have passed to fill the room that was left, but no sooner than this. */
const LEAST_STEPS_BETWEEN_COUNTS = 25_000_000;
/** The most that one step can add to them. */
const BYTES_A_STEP = 4;
/** The engine's own members of each copy of an actor do not count against the limit on values, up to a total. */
const ENGINE_BYTES_PER_ACTOR = 4096;
const MAX_ENGINE_BYTES = 512 * 2 ** 20;

export class RunLimits {
  private stepsLeft = BUDGETS_PER_RUN * LIMITS.steps;
  private callsLeft = FIRST_CALLS;
  private stepsUntilCount = LIMITS.valueBytes / BYTES_A_STEP;
  private tickAllowance = 0;

  constructor(private readonly engine: Engine, private readonly worlds: () => readonly World[]) {}

  addTick(): void {
    this.tickAllowance = STEPS_PER_ACTOR * this.actorCount();
    this.stepsLeft += this.tickAllowance;
    this.callsLeft += CALLS_PER_TICK;
  }

  addMove(): void {
    const steps = STEPS_PER_MOVE + STEPS_PER_PROXY * this.worlds().length;
    this.tickAllowance += steps;
    this.stepsLeft += steps;
    this.callsLeft += CALLS_PER_MOVE;
  }

  addUpdate(): void {
    this.stepsLeft += STEPS_PER_UPDATE;
  }

  addCall(): void {
    if (--this.callsLeft >= 0) return;
    const limit = `20,000 RPC calls, and ${CALLS_PER_TICK} more for each tick`;
    throw new CppError(
      "limit",
      `The run went past the limit of ${limit}. Do RPCs call each other without end?`,
      this.engine.runtime.site,
    );
  }

  /** Gives a machine's next tick, or the next step, a fresh budget. */
  renew(at: Location): void {
    const { runtime } = this.engine;
    const used = LIMITS.steps - runtime.stepsLeft;
    this.stepsLeft -= used;
    // Counting a large world is slow, and its ordinary ticks make few values, so they weigh less.
    this.stepsUntilCount -= used < 4 * this.tickAllowance ? used / 16 : used;
    if (this.stepsLeft < 0) {
      const limit = `${
        BUDGETS_PER_RUN * LIMITS.steps / 1e6
      } million steps in all, ${STEPS_PER_ACTOR} more for each actor and tick, and 1,000 for each update`;
      throw new CppError("limit", `The run went past its step budget of ${limit}.`, at);
    }
    if (this.stepsUntilCount < 0) {
      const engineBytes = Math.min(ENGINE_BYTES_PER_ACTOR * this.actorCount(), MAX_ENGINE_BYTES);
      const room = requireLiveValuesFit(this.worlds().flatMap(({ roots }) => roots), at, engineBytes);
      this.stepsUntilCount = Math.max(room / BYTES_A_STEP, LEAST_STEPS_BETWEEN_COUNTS);
    }
    runtime.restart(at);
  }

  /** On all machines together. */
  private actorCount(): number {
    return this.worlds().reduce((sum, { actorCount }) => sum + actorCount, 0);
  }
}
