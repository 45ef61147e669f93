import type { BandwidthRow, TrafficSample } from "./trace.ts";

type Writable<Row> = { -readonly [Key in keyof Row]: Row[Key] };

/** The bits of each property and RPC, by object and by the machine they went to. Framing is not counted. */
export class Usage {
  /** Times are the clock's own. */
  readonly traffic: Writable<TrafficSample>[] = [];
  /** Whole bunches, headers and all, by the machine they went to and their actor's name. */
  readonly bunchBits: Map<string, Map<string, number>> = new Map();
  private readonly byKey = new Map<string, Writable<BandwidthRow>>();
  private readonly latestSamples = new Map<string, Writable<TrafficSample>>();

  constructor(private readonly clock: { readonly nowMs: number }) {}

  add(object: string, member: string, to: string, bits: number): void {
    const key = `${object} ${member} ${to}`;
    const row = this.byKey.get(key) ?? { object, member, to, bits: 0, sends: 0 };
    if (row.sends++ === 0) this.byKey.set(key, row);
    row.bits += bits;
    this.sampleOf(member, to).bits += bits;
  }

  addBunch(actor: string, to: string, bits: number): void {
    const byActor = this.bunchBits.get(to) ?? new Map<string, number>();
    this.bunchBits.set(to, byActor.set(actor, (byActor.get(actor) ?? 0) + bits));
  }

  of(object: string, member: string, to: string): Pick<BandwidthRow, "bits" | "sends"> {
    const { bits = 0, sends = 0 } = this.byKey.get(`${object} ${member} ${to}`) ?? {};
    return { bits, sends };
  }

  rows(): BandwidthRow[] {
    return [...this.byKey.values()].map((row) => ({ ...row }));
  }

  private sampleOf(member: string, to: string): Writable<TrafficSample> {
    const key = `${member} ${to}`;
    const latest = this.latestSamples.get(key);
    if (latest?.timeMs === this.clock.nowMs) return latest;
    const sample = { timeMs: this.clock.nowMs, member, to, bits: 0 };
    this.latestSamples.set(key, sample);
    this.traffic.push(sample);
    return sample;
  }
}
