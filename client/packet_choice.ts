import type { PacketRecord } from "../core/net/trace.ts";

/** Names a packet in a way that outlasts an edit, which its index does not. */
export type PacketChoice = Pick<PacketRecord, "from" | "to" | "sentMs">;

function best(packets: readonly PacketRecord[], score: (packet: PacketRecord) => number): PacketRecord | undefined {
  return packets.reduce<PacketRecord | undefined>(
    (chosen, packet) => chosen === undefined || score(packet) >= score(chosen) ? packet : chosen,
    undefined,
  );
}

/**
 * The packet to start on, from after the set-up if there is one. For RPCs it is the first. For properties it is the
 * fullest update, and among equals the last, which goes to a client that only looks on.
 */
export function openingPacket(
  packets: readonly PacketRecord[],
  focus: "properties" | "rpcs",
): PacketRecord | undefined {
  const filled = packets.filter(({ contents }) => contents.length > 0);
  const played = filled.filter(({ sentMs }) => sentMs >= 0);
  if (played.length === 0) return filled.at(-1) ?? packets[0];
  if (focus === "rpcs") return played[0];
  return best(played, ({ contents }) => contents.some((item) => item.startsWith("open ")) ? 0 : contents.length);
}

/** The chosen packet, or if this run has none, the nearest in time between the same two machines. */
export function findPacket(packets: readonly PacketRecord[], choice: PacketChoice): PacketRecord | undefined {
  const onRoute = packets.filter(({ from, to }) => from === choice.from && to === choice.to);
  return best(onRoute, ({ sentMs, contents }) => (contents.length > 0 ? 0.5 : 0) - Math.abs(sentMs - choice.sentMs));
}
