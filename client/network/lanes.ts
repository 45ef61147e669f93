import type { PacketRecord, Trace } from "../../core/net/trace/trace.ts";
import { best } from "./packet_choice.ts";
import type { TimeScale } from "./time_scale.ts";

/** A bar of full height stands for at least this many bits, so that a run with only acks does not look busy. */
const MIN_BITS_AT_FULL_HEIGHT = 512;

/** The packets of one connection in one direction, in the order in which they were sent. */
export interface Lane {
  readonly from: string;
  readonly to: string;
  readonly packets: readonly PacketRecord[];
}

/** The packets that fall on one place: those of a tick, or of several ticks when the run is long. */
export interface Bar {
  /** Its middle, in pixels. */
  readonly x: number;
  readonly bits: number;
  readonly packets: readonly PacketRecord[];
}

/** The players in the order of their numbers, and then the replay. */
export function clientsOf({ machines }: Trace): string[] {
  return machines.filter(({ netMode }) => netMode === "client").map(({ name }) => name)
    .sort((first, second) => first.localeCompare(second, "en", { numeric: true }));
}

/** Each client's lane from the server, then its lane to the server. */
export function lanesOf(trace: Trace): Lane[] {
  const byRoute = Map.groupBy(trace.packets, ({ from, to }) => `${from} ${to}`);
  return clientsOf(trace)
    .flatMap((client) => [["server", client], [client, "server"]])
    .map(([from, to]) => ({ from, to, packets: byRoute.get(`${from} ${to}`) ?? [] }));
}

/** No two bars are nearer than `pitch` pixels, so a run of any length draws a bounded number of them. */
export function barsOf(packets: readonly PacketRecord[], scale: TimeScale, width: number, pitch: number): Bar[] {
  const bars: { x: number; bits: number; packets: PacketRecord[] }[] = [];
  for (const packet of packets) {
    if (!scale.includes(packet.sentMs)) continue;
    const x = scale.shareAt(packet.sentMs) * width;
    if (bars.length === 0 || x - bars[bars.length - 1].x >= pitch) bars.push({ x, bits: 0, packets: [] });
    const bar = bars[bars.length - 1];
    bar.bits += packet.bitCount;
    bar.packets.push(packet);
  }
  return bars;
}

/** What the tallest bar stands for. The set-up is left out, or its packets would flatten those that matter. */
export function maxBitsOf(bars: readonly Bar[]): number {
  const played = bars.filter(({ packets }) => packets[0].sentMs > 0);
  return played.reduce((max, { bits }) => Math.max(max, bits), MIN_BITS_AT_FULL_HEIGHT);
}

export function isLost({ arrivalMs }: PacketRecord): boolean {
  return arrivalMs === undefined;
}

/** The packet that a click at `x` means: in the nearest bar, one that was lost, or else the largest. */
export function packetNear(bars: readonly Bar[], x: number): PacketRecord | undefined {
  const packets = best(bars, (bar) => -Math.abs(bar.x - x))?.packets ?? [];
  return packets.find(isLost) ?? best(packets.toReversed(), ({ bitCount }) => bitCount);
}
