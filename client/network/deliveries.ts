import type { Reason } from "../../core/net/trace/reasons.ts";
import type { Delivery, PacketRecord, ReasonPeriod, Trace } from "../../core/net/trace/trace.ts";
import { lastFrameTick, timeOfTick } from "./time_scale.ts";

export function reasonAt(periods: readonly ReasonPeriod[] | undefined, timeMs: number): Reason | undefined {
  return periods?.findLast(({ fromMs }) => fromMs <= timeMs)?.why;
}

/** Why a client had its value at `timeMs`. A large run has only the server's last reason until `Details` fetches more. */
export function deliveryReasonAt(trace: Trace, delivery: Delivery | undefined, timeMs: number): Reason | undefined {
  return timeMs >= trace.durationMs ? delivery?.why : reasonAt(delivery?.reasons, timeMs);
}

/** The packets that have left, and that their receivers have yet to read. */
export function packetsInFlight(trace: Trace, timeMs: number): PacketRecord[] {
  const readUntilMs = new Map(
    trace.machines.map(({ name }) => [name, timeOfTick(trace, lastFrameTick(trace, name, timeMs))]),
  );
  return trace.packets.filter(({ to, sentMs, arrivalMs = -Infinity }) =>
    sentMs <= timeMs && arrivalMs > readUntilMs.get(to)!
  );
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
