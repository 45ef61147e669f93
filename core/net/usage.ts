import type { BandwidthRow } from "./trace.ts";

/** The bits of each property and RPC, by object and by the machine they went to. Framing is not counted. */
export class Usage {
  private readonly byKey = new Map<string, { -readonly [Key in keyof BandwidthRow]: BandwidthRow[Key] }>();

  add(object: string, member: string, to: string, bits: number): void {
    const key = `${object} ${member} ${to}`;
    const row = this.byKey.get(key) ?? { object, member, to, bits: 0, sends: 0 };
    if (row.sends++ === 0) this.byKey.set(key, row);
    row.bits += bits;
  }

  of(object: string, member: string, to: string): Pick<BandwidthRow, "bits" | "sends"> {
    const { bits = 0, sends = 0 } = this.byKey.get(`${object} ${member} ${to}`) ?? {};
    return { bits, sends };
  }

  rows(): BandwidthRow[] {
    return [...this.byKey.values()].map((row) => ({ ...row }));
  }
}
