import type { CausePeriod, Delivery, PacketRecord, Trace } from "../../core/net/trace.ts";
import { lastTickMs } from "./time_scale.ts";

export type Standing = Omit<CausePeriod, "fromMs">;

/** Why a property was or was not being sent at `timeMs`. A large run knows only the end, until it is asked. */
export function standingAt(
  trace: Trace,
  delivery: (Standing & Pick<Delivery, "history">) | undefined,
  timeMs: number,
): Standing | undefined {
  return timeMs >= trace.durationMs ? delivery : delivery?.history?.findLast(({ fromMs }) => fromMs <= timeMs);
}

/** Whether the server believes that it has nothing to send. */
export function isSettledCause({ cause }: Standing): boolean {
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
