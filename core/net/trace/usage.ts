/**
 * Adds up the bits of each property and RPC, by object and by the machine that they went to, as Unreal's Network
 * Profiler does. A member's total includes its handles, and no bunch or packet header. Bits are added as they leave in
 * a packet, so no total exceeds the packets that carried it.
 */
import type { Clock } from "./clock.ts";
import { entryOf } from "./entry_of.ts";
import type { BandwidthRow, TrafficSample } from "./trace.ts";

export type Writable<Row> = { -readonly [Key in keyof Row]: Row[Key] };

/** The number of one running total. The totals are held as columns, since a large run has one for each copy of an actor. */
export type Tally = number;

/** All objects' members of one name, to one machine. */
interface Group {
  readonly member: string;
  readonly to: string;
  /** By the object's name. */
  readonly tallies: Map<string, Tally>;
  latest: Writable<TrafficSample> | undefined;
}

export class Usage {
  /** Its times are the clock's, and not yet the trace's. */
  readonly traffic: Writable<TrafficSample>[] = [];
  /** For the observer, by a member's tally: when the server last wrote it. */
  readonly writtenMs: number[] = [];
  private readonly objects: string[] = [];
  private readonly groupOf: Group[] = [];
  private readonly bits: number[] = [];
  private readonly sends: number[] = [];
  private readonly groups = new Map<string, Map<string, Group>>();
  private readonly used: Tally[] = [];
  private readonly bunchTallies = new Map<string, Map<string, Tally>>();
  private readonly framedBits: number[] = [];

  /** Without `keepsTraffic` it has only totals. */
  constructor(private readonly clock: Clock, private readonly keepsTraffic: boolean) {}

  /** The total of one member of one object, to one machine. */
  tallyOf(object: string, member: string, to: string): Tally {
    const byMember = entryOf(this.groups, to, () => new Map<string, Group>());
    const group = entryOf(byMember, member, (): Group => ({ member, to, tallies: new Map(), latest: undefined }));
    return entryOf(group.tallies, object, () => {
      this.objects.push(object);
      this.groupOf.push(group);
      this.writtenMs.push(NaN);
      this.sends.push(0);
      return this.bits.push(0) - 1;
    });
  }

  add(tally: Tally, bits: number): void {
    if (this.sends[tally]++ === 0) this.used.push(tally);
    this.bits[tally] += bits;
    if (!this.keepsTraffic) return;
    const group = this.groupOf[tally];
    const { nowMs: timeMs } = this.clock;
    if (group.latest?.timeMs !== timeMs) {
      this.traffic.push(group.latest = { timeMs, member: group.member, to: group.to, bits: 0 });
    }
    group.latest.bits += bits;
  }

  /** The total of one actor's whole bunches, headers and all, to one machine. */
  bunchTallyOf(actor: string, to: string): Tally {
    const byActor = entryOf(this.bunchTallies, to, () => new Map<string, Tally>());
    return entryOf(byActor, actor, () => this.framedBits.push(0) - 1);
  }

  addBunch(tally: Tally, bits: number): void {
    this.framedBits[tally] += bits;
  }

  /** Whole bunches, headers and all, by the machine they went to and their actor's name. */
  get bunchBits(): Map<string, Map<string, number>> {
    const totals = (byActor: Map<string, Tally>): Map<string, number> =>
      new Map([...byActor].map(([actor, tally]) => [actor, this.framedBits[tally]]));
    return new Map([...this.bunchTallies].map(([to, byActor]) => [to, totals(byActor)]));
  }

  of(object: string, member: string, to: string): Pick<BandwidthRow, "bits" | "sends"> {
    const tally = this.groups.get(to)?.get(member)?.tallies.get(object);
    return tally === undefined ? { bits: 0, sends: 0 } : { bits: this.bits[tally], sends: this.sends[tally] };
  }

  rows(): BandwidthRow[] {
    return this.used.map((tally) => {
      const { member, to } = this.groupOf[tally];
      return { object: this.objects[tally], member, to, bits: this.bits[tally], sends: this.sends[tally] };
    });
  }
}
