import type { CausePeriod, Delivery, PacketRecord, PropertyReport, Trace } from "../../core/net/trace/trace.ts";
import { STRINGS } from "../strings/mod.ts";
import { lastTickMs } from "./time_scale.ts";
import { hasJustChanged } from "./value_rows.ts";

export type SendStatus = Omit<CausePeriod, "fromMs">;

/**
 * Why a property was or was not being sent at `timeMs`. A large run has only the final cause until `Details` fetches
 * more.
 */
export function sendStatusAt(
  trace: Trace,
  { object, property }: PropertyReport,
  delivery: Delivery | undefined,
  timeMs: number,
): SendStatus | undefined {
  if (timeMs >= trace.durationMs) return delivery;
  const period = delivery?.history?.findLast(({ fromMs }) => fromMs <= timeMs);
  // Causes are noted as a tick ends, and a step may change the value after that.
  const isOutdated = period?.cause === "unchanged" && hasJustChanged(trace, object, property, timeMs);
  return isOutdated ? { cause: "not due", reason: STRINGS.why.justChanged } : period;
}

/** Whether the server believes that it has nothing to send. */
export function isSettledCause({ cause }: SendStatus): boolean {
  return cause === "sent" || cause === "unchanged";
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
