import type { Reason } from "../../core/net/trace/reasons.ts";
import type { Delivery, PacketRecord, ReasonPeriod, Trace } from "../../core/net/trace/trace.ts";
import { lastTickMs } from "./time_scale.ts";

export function reasonAt(periods: readonly ReasonPeriod[] | undefined, timeMs: number): Reason | undefined {
  return periods?.findLast(({ fromMs }) => fromMs <= timeMs)?.why;
}

/** Why a client had its value at `timeMs`. A large run has only the server's last reason until `Details` fetches more. */
export function deliveryReasonAt(trace: Trace, delivery: Delivery | undefined, timeMs: number): Reason | undefined {
  return timeMs >= trace.durationMs ? delivery?.why : reasonAt(delivery?.reasons, timeMs);
}

/** The packets that have left, and that their receivers have yet to read. */
export function packetsInFlight(trace: Trace, timeMs: number): PacketRecord[] {
  const readUntilMs = lastTickMs(trace, timeMs);
  return trace.packets.filter(({ sentMs, arrivalMs = -Infinity }) => sentMs <= timeMs && arrivalMs > readUntilMs);
}

/** The last of `packets` that had set out by `timeMs` with `item`, such as `Door.bOpen` or `open Door`. */
export function lastCarrier(
  packets: readonly PacketRecord[],
  client: string,
  item: string,
  timeMs: number,
): PacketRecord | undefined {
  return packets.findLast(({ to, sentMs, contents }) => to === client && sentMs <= timeMs && contents.includes(item));
}
