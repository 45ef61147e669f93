import type { Trace } from "../../core/net/trace/trace.ts";
import { exactTimeOfTick, roundTime, scheduleOf, tickAt } from "../../core/net/trace/trace_reading.ts";

/** The set-up can last longer than the run, so it is squeezed into this share of the width. */
const SET_UP_SHARE = 0.07;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** When a tick ended, rounded as the trace's times are. */
export function timeOfTick(trace: Trace, tick: number): number {
  return roundTime(exactTimeOfTick(trace, tick));
}

/** The end of the last tick before `timeMs`. Between ticks, only a scenario's step can change anything. */
export function lastTickMs(trace: Trace, timeMs: number): number {
  return timeOfTick(trace, tickAt(trace, timeMs));
}

/** The last tick by `timeMs` in which `machine` had a frame. */
export function lastFrameTick(trace: Trace, machine: string, timeMs: number): number {
  const schedule = scheduleOf(trace);
  let tick = tickAt(trace, timeMs);
  while (!schedule.hasFrame(tick, schedule.rateOf(machine))) tick--;
  return tick;
}

/** The time of the nearest tick after `timeMs`, or before it. Ticks within one millisecond count as one. */
export function neighbouringTickMs(trace: Trace, timeMs: number, direction: number): number {
  return direction > 0 ? timeOfTick(trace, tickAt(trace, timeMs) + 1) : lastTickMs(trace, Math.ceil(timeMs) - 1);
}

export function firstMs(trace: Trace): number {
  return Math.min(0, timeOfTick(trace, 1));
}

/** Maps a stretch of time to a share of a width, from 0 to 1. */
export class TimeScale {
  /** The share of the width that the set-up takes, or 0 if it is not in view. */
  readonly setUpShare: number;
  private readonly playedFromMs: number;

  constructor(readonly fromMs: number, readonly untilMs: number) {
    this.setUpShare = fromMs >= 0 ? 0 : untilMs > 0 ? SET_UP_SHARE : 1;
    this.playedFromMs = Math.max(fromMs, 0);
  }

  static whole(trace: Trace): TimeScale {
    return new TimeScale(firstMs(trace), trace.durationMs);
  }

  /** One of `zoom` equal pages: the one that holds `timeMs`. Pages keep still while the cursor moves within them. */
  static page(trace: Trace, zoom: number, timeMs: number): TimeScale {
    if (zoom <= 1 || trace.durationMs <= 0) return TimeScale.whole(trace);
    const pageMs = trace.durationMs / zoom;
    const page = clamp(Math.floor(timeMs / pageMs), 0, zoom - 1);
    return new TimeScale(page === 0 ? firstMs(trace) : page * pageMs, (page + 1) * pageMs);
  }

  includes(timeMs: number): boolean {
    return timeMs >= this.fromMs - 0.5 && timeMs <= this.untilMs + 0.5;
  }

  shareAt(timeMs: number): number {
    const { fromMs, untilMs, setUpShare, playedFromMs } = this;
    if (timeMs <= 0 && fromMs < 0) return setUpShare * (1 - timeMs / fromMs);
    return setUpShare + (1 - setUpShare) * (timeMs - playedFromMs) / (untilMs - playedFromMs || 1);
  }

  timeAt(share: number): number {
    const { fromMs, untilMs, setUpShare, playedFromMs } = this;
    const inside = clamp(share, 0, 1);
    if (inside <= setUpShare && fromMs < 0) return fromMs * (1 - inside / setUpShare);
    return playedFromMs + (untilMs - playedFromMs) * (inside - setUpShare) / (1 - setUpShare);
  }

  /** Round times after the set-up, about `count` of them. */
  marks(count: number): number[] {
    const step = roundStep((this.untilMs - this.playedFromMs) / Math.max(count, 1));
    const first = Math.ceil(this.playedFromMs / step);
    return Array.from({ length: Math.floor(this.untilMs / step) - first + 1 }, (_, index) => (first + index) * step);
  }
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least `size`. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(size, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}
