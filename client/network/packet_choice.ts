import type { PacketRecord } from "../../core/net/trace/trace.ts";
import type { Target } from "../bits/selection.ts";
import { isLinked } from "../bits/selection.ts";

/** Identifies a packet across edits, which can change its index. */
export type PacketChoice = Pick<PacketRecord, "from" | "to" | "sentMs" | "ordinal">;

/** A packet with data is preferred to a bare ack that is up to this much nearer. */
const DATA_REACH_MS = 250;

type Route = Pick<PacketRecord, "from" | "to">;

export function isOnRoute(packet: Route, route: Route): boolean {
  return packet.from === route.from && packet.to === route.to;
}

export function isFilled({ contents }: PacketRecord): boolean {
  return contents.length > 0;
}

/** The RPCs of `UCharacterMovementComponent`, which a character sends all the time. */
export const MOVE_RPCS = { move: "ServerMovePacked", response: "ClientMoveResponsePacked" } as const;

/** Whether a packet has more in it than acks and a character's moves. */
export function isNotable({ contents }: PacketRecord): boolean {
  return contents.some((item) => !item.endsWith(`.${MOVE_RPCS.move}()`) && !item.endsWith(`.${MOVE_RPCS.response}()`));
}

/** The item with the highest score. Among equals, the last. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let chosen: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points >= highest) {
      chosen = item;
      highest = points;
    }
  }
  return chosen;
}

/**
 * The packet to show first, from after the set-up if there is one. For RPCs it is the first. For properties it is the
 * fullest update. Among equals it is the last, which goes to a client that does not own the actor.
 */
export function openingPacket(packets: readonly PacketRecord[], isAboutRpcs: boolean): PacketRecord | undefined {
  const filled = packets.filter(isFilled);
  const later = filled.filter(({ sentMs, to }) => sentMs > 0 && to !== "replay");
  const played = later.some(isNotable) ? later.filter(isNotable) : later;
  if (played.length === 0) return filled.at(-1) ?? packets[0];
  if (isAboutRpcs) return played[0];
  return best(played, ({ contents }) => contents.some((item) => item.startsWith("open ")) ? 0 : contents.length);
}

/** The chosen packet, or if this run has none, the nearest in time between the same two machines. */
export function findPacket(packets: readonly PacketRecord[], choice: PacketChoice): PacketRecord | undefined {
  const onRoute = packets.filter((packet) => isOnRoute(packet, choice));
  const atThatTime = onRoute.filter(({ sentMs }) => sentMs === choice.sentMs);
  return best(atThatTime, (packet) => (packet.ordinal === choice.ordinal ? 2 : 0) + Number(isFilled(packet))) ??
    best(onRoute, (packet) => (isFilled(packet) ? DATA_REACH_MS : 0) - Math.abs(packet.sentMs - choice.sentMs));
}

/** The last packet with something in it that was sent by `timeMs`. Within its tick, `route` is preferred. */
export function lastPacketBy(
  packets: readonly PacketRecord[],
  timeMs: number,
  route: Route | undefined,
): PacketRecord | undefined {
  const last = packets.findLast((packet) => packet.sentMs <= timeMs && isFilled(packet));
  const onRoute = last && route &&
    packets.find((packet) => packet.tick === last.tick && isFilled(packet) && isOnRoute(packet, route));
  return onRoute ?? last ?? packets[0];
}

/**
 * Whether a packet carries the target. A field or a range is a position in the packet on show, so it matches no packet
 * here.
 */
export function carriesTarget({ contents, spans }: PacketRecord, target: Target | undefined): boolean {
  switch (target?.kind) {
    case "member":
      return contents.includes(`${target.object}.${target.path}`);
    case "object":
      return contents.some((item) => item.startsWith(`${target.object}.`) || item.endsWith(` ${target.object}`));
    case "line":
      return spans?.some((span) => isLinked(span, target)) ?? false;
    default:
      return false;
  }
}
