/**
 * Names a packet to drop, so that another run can find it. A packet's number changes with the latency, as the set-up
 * takes more packets, so the page names a packet by when it left and what it carried.
 */
import type { PacketRecord } from "./trace.ts";

type Sending = Pick<PacketRecord, "sentMs" | "contents">;

export interface Update extends Sending {
  /** How many packets on the route that fit this description come before it. */
  readonly skip: number;
}

/** With an `update`, `ordinal` is only the number that the packet had when it was named. */
export interface PacketName extends Pick<PacketRecord, "from" | "to" | "ordinal"> {
  readonly update?: Update;
}

type Candidate = Sending & Pick<PacketRecord, "from" | "to" | "ordinal">;

function fits({ from, to, ordinal, update }: PacketName, packet: Candidate): boolean {
  if (packet.from !== from || packet.to !== to) return false;
  if (!update) return packet.ordinal === ordinal;
  // The whole set-up counts as one moment, since its length varies.
  if (Math.max(update.sentMs, 0) !== Math.max(packet.sentMs, 0)) return false;
  if (update.contents.length === 0) return packet.contents.length === 0;
  return update.contents.some((item) => packet.contents.includes(item));
}

/** A test to call once for each packet of a run, in order. It passes for at most one. */
export type PacketFinder = (packet: Candidate) => boolean;

export function packetFinder(name: PacketName): PacketFinder {
  let skip = name.update?.skip ?? 0;
  return (packet) => fits(name, packet) && skip-- === 0;
}

/** `packet` must be one of `packets`. */
export function nameOfPacket(packets: readonly PacketRecord[], packet: PacketRecord): Required<PacketName> {
  const { from, to, ordinal, sentMs, contents } = packet;
  const name = { from, to, ordinal, update: { sentMs, contents, skip: 0 } };
  const skip = packets.filter((other) => other.id < packet.id && fits(name, other)).length;
  return { ...name, update: { sentMs, contents, skip } };
}
