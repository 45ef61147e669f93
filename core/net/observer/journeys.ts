/**
 * Reads what has become of an update that the server wrote, from what the link and the receiving connection recorded of
 * its packets. A real server cannot know this until the acks come, and the observer knows at once.
 */
import type { UpdateBunch } from "../server/update_bunch.ts";
import type { Clause, Reason } from "../trace/reasons.ts";
import type { Recorder } from "../trace/recorder.ts";

/** `undefined` once the client has read all of it. Packets' times are filled in when the trace is made. */
export function journeyOf(recorder: Recorder, update: UpdateBunch, channel: number, actor: string): Reason | undefined {
  if (update.wasRefused) return { kind: "tooLarge", values: { actor } };
  const { packets, replaced } = update;
  if (packets.length === 0) return { kind: "leaving" };
  for (const packet of packets) {
    const mishap = recorder.mishapOf(packet, channel);
    if (mishap) return { kind: update.opens ? "openingLost" : "lost", values: { mishap }, packet };
  }
  const packet = packets.findLast((id) => !recorder.hasArrived(id));
  if (packet === undefined) return undefined;
  const mishap = replaced === undefined ? undefined : recorder.mishapOf(replaced, channel);
  if (!mishap) return { kind: "inFlight", packet };
  return { kind: "resent", values: { mishap, resentIn: packet }, packet: replaced };
}

function timeClause(ms: number): Clause {
  return ms < 0 ? { kind: "setUp" } : { kind: "time", values: { ms } };
}

/** Adds the ids of the packets whose times `withTimes` will need. */
export function addPacketsNamed(ids: Set<number>, { packet, values }: Reason): void {
  if (typeof values?.why === "object") addPacketsNamed(ids, values.why as Reason);
  if (packet !== undefined) ids.add(packet);
  if (typeof values?.resentIn === "number") ids.add(values.resentIn);
}

/** Fills in the times of the packets that `reason` names. The trace's time 0 is not known until the set-up ends. */
export function withTimes(recorder: Recorder, reason: Reason): Reason {
  const { packet, values } = reason;
  if (typeof values?.why === "object") {
    return { ...reason, values: { ...values, why: withTimes(recorder, values.why as Reason) } };
  }
  if (packet === undefined) return reason;
  const { sentMs } = recorder.timesOf(packet);
  const { arrivalMs } = recorder.timesOf(values?.resentIn as number | undefined ?? packet);
  const arrival = arrivalMs === undefined ? undefined : { arrival: timeClause(arrivalMs) };
  return { ...reason, values: { ...values, sent: timeClause(sentMs), ...arrival } };
}
