/**
 * When each machine runs its frames. A tick is a moment at which at least one machine does, so with equal rates every
 * tick is a frame of every machine. The simulator and the page work out the same ticks from the rates alone.
 */

/** Frames a second, by machine. Each is a whole number. */
export type FrameRates = Readonly<Record<string, number>>;

/** Unreal's default `NetServerMaxTickRate`. */
export const DEFAULT_FRAME_RATE = 30;

/** The moment `frame / rate` of the way through a second. */
interface Beat {
  readonly frame: number;
  readonly rate: number;
}

/** Every machine has a frame at tick 0 and at each whole second after it. Times count from tick 0. */
export class FrameSchedule {
  readonly longestFrameMs: number;
  readonly shortestFrameMs: number;
  /** The ticks of one second, in order. */
  private readonly beats: readonly Beat[];
  private readonly distinctRates: readonly number[];

  constructor(readonly rates: FrameRates) {
    this.distinctRates = [...new Set(Object.values(rates))].sort((first, second) => first - second);
    this.longestFrameMs = 1000 / this.distinctRates[0];
    this.shortestFrameMs = 1000 / this.distinctRates.at(-1)!;
    const order = (first: Beat, second: Beat): number => first.frame * second.rate - second.frame * first.rate;
    this.beats = this.distinctRates
      .flatMap((rate) => Array.from({ length: rate }, (_, frame) => ({ frame, rate })))
      .sort(order)
      .filter((beat, index, all) => index === 0 || order(beat, all[index - 1]) > 0);
  }

  get meanTickMs(): number {
    return 1000 / this.beats.length;
  }

  /** A machine that is not listed runs at the server's rate. */
  rateOf(machine: string): number {
    return this.rates[machine] ?? this.rates.server;
  }

  timeOf(tick: number): number {
    const { frame, rate } = this.beatOf(tick);
    return (Math.floor(tick / this.beats.length) * rate + frame) * (1000 / rate);
  }

  /** Whether a machine with this rate has a frame in `tick`. */
  hasFrame(tick: number, frameRate: number): boolean {
    const { frame, rate } = this.beatOf(tick);
    return frame * frameRate % rate === 0;
  }

  /** Whether every machine has a frame in `tick`. */
  isShared(tick: number): boolean {
    return this.distinctRates.every((rate) => this.hasFrame(tick, rate));
  }

  /** The last tick that is not after `timeMs`. */
  tickAt(timeMs: number): number {
    let tick = Math.floor(timeMs / this.meanTickMs);
    while (this.timeOf(tick) > timeMs) tick--;
    while (this.timeOf(tick + 1) <= timeMs) tick++;
    return tick;
  }

  private beatOf(tick: number): Beat {
    return this.beats.at(tick % this.beats.length)!;
  }
}
