/**
 * Adds up the bits of each property and RPC, by object and by the machine that they went to, as Unreal's Network
 * Profiler does. A member's total includes its handles, and no bunch or packet header. Bits are added as they leave in
 * a packet, so no total exceeds the packets that carried it.
 */
import type { Clock } from "./clock.ts";
import { entryOf } from "./entry_of.ts";
import type { BandwidthRow, TrafficSample } from "./trace.ts";

export type Writable<Row> = { -readonly [Key in keyof Row]: Row[Key] };

/** All objects' members of one name, to one machine. */
interface Group {
  readonly tallies: Map<string, Tally>;
  latest?: Writable<TrafficSample>;
}

/** The running total of one member of one object, to one machine. */
export interface Tally extends Writable<BandwidthRow> {
  readonly group: Group;
}

/** The running total of one actor's whole bunches, headers and all, to one machine. */
export interface BunchTally {
  bits: number;
}

export class Usage {
  /** Its times are the clock's, and not yet the trace's. */
  readonly traffic: Writable<TrafficSample>[] = [];
  private readonly bunches = new Map<string, Map<string, BunchTally>>();
  private readonly groups = new Map<string, Map<string, Group>>();
  private readonly used: Tally[] = [];

  /** Without `keepsTraffic` it has only totals. */
  constructor(private readonly clock: Clock, private readonly keepsTraffic: boolean) {}

  tallyOf(object: string, member: string, to: string): Tally {
    const group = entryOf(
      entryOf(this.groups, to, () => new Map<string, Group>()),
      member,
      (): Group => ({ tallies: new Map() }),
    );
    return entryOf(group.tallies, object, () => ({ object, member, to, bits: 0, sends: 0, group }));
  }

  add(tally: Tally, bits: number): void {
    const { group, member, to } = tally;
    const { nowMs: timeMs } = this.clock;
    if (tally.sends++ === 0) this.used.push(tally);
    tally.bits += bits;
    if (!this.keepsTraffic) return;
    if (group.latest?.timeMs !== timeMs) this.traffic.push(group.latest = { timeMs, member, to, bits: 0 });
    group.latest!.bits += bits;
  }

  bunchTallyOf(actor: string, to: string): BunchTally {
    return entryOf(entryOf(this.bunches, to, () => new Map<string, BunchTally>()), actor, () => ({ bits: 0 }));
  }

  /** Whole bunches, headers and all, by the machine they went to and their actor's name. */
  get bunchBits(): Map<string, Map<string, number>> {
    return new Map(
      [...this.bunches].map(([to, byActor]) => [to, new Map([...byActor].map(([actor, { bits }]) => [actor, bits]))]),
    );
  }

  of(object: string, member: string, to: string): Pick<BandwidthRow, "bits" | "sends"> {
    const { bits = 0, sends = 0 } = this.groups.get(to)?.get(member)?.tallies.get(object) ?? {};
    return { bits, sends };
  }

  rows(): BandwidthRow[] {
    return this.used.map(({ object, member, to, bits, sends }) => ({ object, member, to, bits, sends }));
  }
}
