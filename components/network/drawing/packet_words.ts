import { STRINGS, timeText } from "../../../client/strings/mod.ts";
import type { PacketRecord } from "../../../core/net/trace/trace.ts";
import { shortened } from "../../common/caps.tsx";

const words = STRINGS.packets;

/** When it left, whether it arrived, and when its sender found out. */
export function fateText({ sentMs, arrivalMs, ack }: PacketRecord): string {
  const isDated = (ms: number | undefined): ms is number => ms !== undefined && ms >= 0;
  return [
    sentMs < 0 ? words.sentInSetUp : words.sent({ time: timeText(sentMs) }),
    arrivalMs === undefined && words.lost,
    isDated(arrivalMs) && words.arrives({ time: timeText(arrivalMs) }),
    ack && isDated(ack.timeMs) &&
    words[ack.delivered ? "acked" : arrivalMs === undefined ? "reportedLost" : "refused"]({
      time: timeText(ack.timeMs),
    }),
  ].filter(Boolean).join(" · ");
}

export function contentsText({ contents }: Pick<PacketRecord, "contents">): string {
  return shortened(contents.join(", ")) || words.ackOnly;
}
