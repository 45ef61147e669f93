import type { Trace, Work } from "../../core/net/trace/trace.ts";

/** Columns divide a second evenly, so that a steady rate of updates draws a level chart. */
const COLUMNS_A_SECOND = [10, 5, 2];

/** The run after its set-up, cut into columns of whole ticks of the server. */
export class Columns {
  readonly ticksEach: number;
  readonly count: number;
  readonly tickCount: number;
  readonly tickMs: number;

  constructor({ durationMs, frameRates: { server: rate } }: Trace, maxColumns: number) {
    this.tickMs = 1000 / rate;
    this.tickCount = Math.max(1, Math.floor((durationMs + 0.5) / this.tickMs));
    const fewest = this.tickCount / maxColumns;
    const widths = [1, ...COLUMNS_A_SECOND.map((count) => Math.round(rate / count))];
    this.ticksEach = widths.find((ticks) => ticks >= fewest) ?? Math.ceil(fewest / rate) * rate;
    this.count = Math.ceil(this.tickCount / this.ticksEach);
  }

  startMs(column: number): number {
    return Math.min(column * this.ticksEach, this.tickCount) * this.tickMs;
  }

  /** The mean per tick in each column. What a faster client sent after the server's last tick is in none. */
  perTick<Sample>(
    samples: readonly Sample[],
    read: (sample: Sample) => readonly [ms: number, amount: number],
  ): number[] {
    const sums = new Array<number>(this.count).fill(0);
    for (const sample of samples) {
      const [timeMs, amount] = read(sample);
      const tick = Math.ceil((timeMs - 0.5) / this.tickMs - 1e-6);
      if (tick >= 1 && tick <= this.tickCount) sums[Math.floor((tick - 1) / this.ticksEach)] += amount;
    }
    return sums.map((sum, column) => sum / Math.min(this.ticksEach, this.tickCount - column * this.ticksEach));
  }
}

export interface Sample {
  readonly timeMs: number;
  readonly bits: number;
}

/** What one property or RPC cost, on all the objects that have it. */
export interface MemberTraffic {
  readonly member: string;
  /** The costliest first. */
  readonly objects: readonly string[];
  readonly bits: number;
  /** The sends after the set-up. */
  readonly samples: readonly Sample[];
}

export interface Traffic {
  /** Sorted by the bits sent after the set-up, the most first. */
  readonly members: readonly MemberTraffic[];
  readonly packetBits: number;
  readonly packets: readonly Sample[];
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

export function workAfterSetUp({ workByTick }: Trace, measure: keyof Work): number {
  return sumOf(workByTick.filter(({ timeMs }) => timeMs > 0), (tick) => tick[measure]);
}

/** The traffic to one machine, or to all. */
export function trafficOf(trace: Trace, receiver?: string): Traffic {
  const isWanted = ({ to }: { readonly to: string }): boolean => receiver === undefined || to === receiver;
  const samples = Map.groupBy(trace.traffic.filter(isWanted), ({ member }) => member);
  const members = [...Map.groupBy(trace.bandwidth.filter(isWanted), ({ member }) => member)].map(([member, rows]) => ({
    member,
    objects: [...new Set(rows.toSorted((first, second) => second.bits - first.bits).map(({ object }) => object))],
    bits: sumOf(rows, ({ bits }) => bits),

    // An RPC at time 0 was called by the first step, and leaves in the first tick.
    samples: (samples.get(member) ?? [])
      .map(({ timeMs, bits }) => ({ timeMs: timeMs === 0 && member.endsWith("()") ? 1 : timeMs, bits }))
      .filter(({ timeMs }) => timeMs > 0),
  }));
  const packets = trace.packets.filter(isWanted).map(({ sentMs, bitCount }) => ({ timeMs: sentMs, bits: bitCount }));
  const laterBits = ({ samples }: MemberTraffic): number => sumOf(samples, ({ bits }) => bits);
  return {
    members: members.sort((first, second) => laterBits(second) - laterBits(first) || second.bits - first.bits),
    packetBits: sumOf(packets, ({ bits }) => bits),
    packets: packets.filter(({ timeMs }) => timeMs > 0),
  };
}
