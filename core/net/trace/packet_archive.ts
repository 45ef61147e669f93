/**
 * Every packet of a run whose whole trace is wanted. Numbers and bytes are packed into typed arrays, since a long run
 * has millions of packets, and a `PacketRecord` is made only when it is read.
 */
import { type Bits, type Span, toHex } from "../../wire/mod.ts";
import type { Clock } from "./clock.ts";
import type { PacketRecord } from "./trace.ts";

/** The places of a packet's numbers in its row. A time is `NaN` if the thing did not happen. */
const [ORDINAL, TICK, SENT_MS, ARRIVAL_MS, BIT_COUNT, BYTE_START, BYTE_END, ACK_MS, ACK_DELIVERED, ACK_BY, ROW_LENGTH] =
  Array(11).keys();
const PACKETS_A_PAGE = 512;

export type PacketRoute = Pick<PacketRecord, "from" | "to" | "ordinal" | "arrivalMs">;

interface Page {
  readonly rows: Float64Array;
  bytes: Uint8Array;
  byteLength: number;
  readonly routes: Pick<PacketRecord, "from" | "to">[];
  readonly contents: (readonly string[])[];
}

export class PacketArchive {
  private readonly pages: Page[] = [];
  private readonly spans = new Map<number, readonly Span[]>();
  private count = 0;

  constructor(private readonly clock: Clock) {}

  /** `ends` is kept, so it should be shared by all packets of its route. */
  add(
    ends: Pick<PacketRecord, "from" | "to">,
    { ordinal, arrivalMs }: PacketRoute,
    { bytes, bitCount, spans }: Bits,
    contents: readonly string[],
  ): void {
    if (spans) this.spans.set(this.count, spans);
    const row = this.count++ % PACKETS_A_PAGE * ROW_LENGTH;
    const page = row === 0 ? this.turnPage() : this.pages.at(-1)!;
    const { rows, byteLength } = page;
    page.byteLength += bytes.length;
    if (page.byteLength > page.bytes.length) {
      const larger = new Uint8Array(2 * page.byteLength);
      larger.set(page.bytes);
      page.bytes = larger;
    }
    page.bytes.set(bytes, byteLength);
    page.routes.push(ends);
    const before = page.contents.at(-1);
    const isAlike = before?.length === contents.length && before.every((item, index) => item === contents[index]);
    page.contents.push(isAlike ? before : contents.slice());
    rows[row + ORDINAL] = ordinal;
    rows[row + TICK] = this.clock.ticks;
    rows[row + SENT_MS] = this.clock.nowMs;
    rows[row + ARRIVAL_MS] = arrivalMs ?? NaN;
    rows[row + BIT_COUNT] = bitCount;
    rows[row + BYTE_START] = byteLength;
    rows[row + BYTE_END] = page.byteLength;
    rows[row + ACK_MS] = NaN;
  }

  acknowledge(id: number, delivered: boolean, by: number): void {
    const { rows } = this.pages[Math.floor(id / PACKETS_A_PAGE)];
    const row = id % PACKETS_A_PAGE * ROW_LENGTH;
    rows[row + ACK_MS] = this.clock.nowMs;
    rows[row + ACK_DELIVERED] = Number(delivered);
    rows[row + ACK_BY] = by;
  }

  /** `relative` turns a time of the clock's into one of the trace's. */
  *records(relative: (ms: number) => number): Generator<PacketRecord> {
    let id = 0;
    for (const { rows, bytes, routes, contents } of this.pages) {
      for (const [index, { from, to }] of routes.entries()) {
        const row = index * ROW_LENGTH;
        const [arrivalMs, ackMs] = [rows[row + ARRIVAL_MS], rows[row + ACK_MS]];
        yield {
          id,
          from,
          to,
          ordinal: rows[row + ORDINAL],
          arrivalMs: Number.isNaN(arrivalMs) ? undefined : relative(arrivalMs),
          tick: rows[row + TICK],
          sentMs: relative(rows[row + SENT_MS]),
          bitCount: rows[row + BIT_COUNT],
          contents: [...new Set(contents[index])],
          spans: this.spans.get(id++),
          ack: Number.isNaN(ackMs)
            ? undefined
            : { timeMs: relative(ackMs), delivered: rows[row + ACK_DELIVERED] === 1, by: rows[row + ACK_BY] },
          hex: toHex(bytes.subarray(rows[row + BYTE_START], rows[row + BYTE_END])),
        };
      }
    }
  }

  /** Trims the full page, and starts one with room for as many bytes. */
  private turnPage(): Page {
    const full = this.pages.at(-1);
    const bytes = full?.bytes ?? new Uint8Array(0);
    if (full) full.bytes = bytes.slice(0, full.byteLength);
    const page = {
      rows: new Float64Array(PACKETS_A_PAGE * ROW_LENGTH),
      bytes,
      byteLength: 0,
      routes: [],
      contents: [],
    };
    this.pages.push(page);
    return page;
  }
}
