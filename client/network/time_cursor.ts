import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Trace } from "../../core/net/trace/trace.ts";
import { exactTimeOfTick, tickAt } from "../../core/net/trace/trace_reading.ts";
import { clamp, firstMs, lastTickMs, neighbouringTickMs } from "./time_scale.ts";

export const SPEEDS = [0.1, 0.25, 1, 4] as const;
/** A run shorter than this plays at quarter speed by default, or it would be over before the user had seen anything. */
const SHORT_RUN_MS = 4000;

/** The moment that every view shows. */
export class TimeCursor {
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly chosenSpeed: Signal<number | undefined> = signal();
  readonly speed: ReadonlySignal<number> = computed(() =>
    this.chosenSpeed.value ?? ((this.trace.value?.durationMs ?? 0) < SHORT_RUN_MS ? 0.25 : 1)
  );
  /** Always within the run. */
  readonly timeMs: ReadonlySignal<number> = computed(() => {
    const trace = this.trace.value;
    return trace ? clamp(this.wantedMs.value ?? Infinity, firstMs(trace), trace.durationMs) : 0;
  });
  readonly isAtEnd: ReadonlySignal<boolean> = computed(() => this.timeMs.value >= (this.trace.value?.durationMs ?? 0));
  private frame = 0;

  /** While `wantedMs` is undefined, the cursor keeps to the end of the run, however long that becomes. */
  constructor(
    private readonly trace: ReadonlySignal<Trace | undefined>,
    readonly wantedMs: Signal<number | undefined>,
  ) {}

  seek(timeMs: number): void {
    this.pause();
    this.moveTo(timeMs);
  }

  seekNearestTick(timeMs: number): void {
    const trace = this.trace.value;
    if (!trace) return;
    const [beforeMs, afterMs] = [lastTickMs(trace, timeMs), neighbouringTickMs(trace, timeMs, 1)];
    this.seek(timeMs >= trace.durationMs ? timeMs : timeMs - beforeMs < afterMs - timeMs ? beforeMs : afterMs);
  }

  step(ticks: number): void {
    const trace = this.trace.value;
    if (!trace) return;
    let timeMs = this.timeMs.value;
    for (let left = Math.abs(ticks); left > 0; left--) timeMs = neighbouringTickMs(trace, timeMs, ticks);
    this.seek(timeMs);
  }

  play(): void {
    this.pause();
    let playedMs = this.isAtEnd.value ? 0 : this.timeMs.value;
    let lastFrameMs: number | undefined;
    const advance = (nowMs: number): void => {
      const trace = this.trace.value;
      playedMs += (nowMs - (lastFrameMs ?? nowMs)) * this.speed.value;
      lastFrameMs = nowMs;
      if (!trace || playedMs >= trace.durationMs) return this.seek(Infinity);
      this.moveTo(lastTickMs(trace, playedMs));
      this.frame = requestAnimationFrame(advance);
    };
    this.isPlaying.value = true;
    this.frame = requestAnimationFrame(advance);
  }

  pause(): void {
    if (this.isPlaying.peek()) cancelAnimationFrame(this.frame);
    this.isPlaying.value = false;
  }

  /** The time for a step that is to come after all that the cursor shows. */
  nextStepMs(): number {
    const trace = this.trace.value;
    const timeMs = this.timeMs.value;
    const tickEndMs = trace ? exactTimeOfTick(trace, tickAt(trace, timeMs)) : 0;
    return Math.max(0, timeMs, Math.ceil(tickEndMs - 1e-6));
  }

  private moveTo(timeMs: number): void {
    const trace = this.trace.value;
    this.wantedMs.value = !trace || timeMs >= trace.durationMs ? undefined : Math.max(timeMs, firstMs(trace));
  }
}
