/**
 * What a client and the server disagreed on in a corrected move, for `sim` and the page. It names a cause only where the
 * recorded moves show one. Unreal's `p.NetShowCorrections` logs just the two positions.
 */
import type { Correction, MoveState, Point } from "./movement.ts";
import type { Trace } from "./trace.ts";

export const CORRECTION_CAUSES = {
  maxSpeed: "GetMaxSpeed() gave {client} on the client and {server} on the server.",
  acceleration: "The client accelerated at {client}, and the server at {server}.",
  flags: "The client ran the move with the flags {client}, and the server with {server}.",
  longer:
    "The server ran the move for {server} ms and the client for {client} ms: it fills the time since the last move that it ran.",
  shorter: "The server ran only {server} ms of the client's {client} ms.",
  mode: "The client ended the move in {client}, and the server in {server}.",
  forced: "Both sides ended the move in the same place and mode, so something else asked for this correction.",
  members: "The move's length and input were the same on both sides, but not {names}.",
  late: "The client sent this move before the previous correction had reached it.",
  unknown: "The move's length and input were the same on both sides. The record does not show what parted them.",
} as const;

/** In centimetres. Places that are nearer than this differ only by the rounding of the move. */
const SAME_PLACE = 0.1;

export interface CorrectionCause {
  readonly kind: keyof typeof CORRECTION_CAUSES;
  readonly values: { readonly client: string; readonly server: string; readonly names: string };
}

/** One thing that both sides had at the end of the move, as text. */
export interface Comparison {
  /** A key of `MoveState`, or the name of a member. */
  readonly name: string;
  readonly isMember: boolean;
  readonly client: string;
  readonly server: string;
  readonly differs: boolean;
}

function numberText(value: number): string {
  return `${Math.round(value * 10) / 10 + 0}`;
}

function pointText(point: Point): string {
  return `(${point.map(numberText).join(", ")})`;
}

export function distanceBetween(first: Point, second: Point): number {
  return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

/** In centimetres. */
export function errorOf({ predicted, server }: Correction): number {
  return distanceBetween(predicted.location, server.location);
}

const TEXTS = {
  location: ({ location }) => pointText(location),
  velocity: ({ velocity }) => pointText(velocity),
  mode: ({ mode }) => mode,
  maxSpeed: ({ maxSpeed }) => numberText(maxSpeed),
  acceleration: ({ acceleration }) => pointText(acceleration),
  flags: ({ flags }) => `0x${flags.toString(16).padStart(2, "0")}`,
  deltaSeconds: ({ deltaSeconds }) => numberText(deltaSeconds * 1000),
} satisfies Record<string, (state: MoveState) => string>;

export type MoveField = keyof typeof TEXTS;

export function compareMoves({ predicted, server }: Correction): Comparison[] {
  const row = (name: string, isMember: boolean, client = "–", server = "–"): Comparison => ({
    name,
    isMember,
    client,
    server,
    differs: client !== server,
  });
  return [
    ...Object.entries(TEXTS).map(([name, text]) => row(name, false, text(predicted), text(server))),
    ...Object.keys({ ...predicted.members, ...server.members })
      .map((name) => row(name, true, predicted.members[name], server.members[name])),
  ];
}

export function causeOf({ movement, packets }: Trace, correction: Correction): CorrectionCause {
  const { actor, client, movePacket, sentMs } = correction;
  const earlier = movement.corrections.findLast((other) =>
    other.sentMs < sentMs && other.actor === actor && other.client === client
  );
  return causeAfter(earlier, correction, movePacket === undefined ? undefined : packets[movePacket]?.sentMs);
}

/** `earlier` is the character's correction before this one, and `movedMs` is when the corrected move was sent. */
export function causeAfter(
  earlier: Correction | undefined,
  correction: Correction,
  movedMs: number | undefined,
): CorrectionCause {
  const { predicted, server } = correction;
  const names = compareMoves(correction).filter(({ isMember, differs }) => isMember && differs).map(({ name }) => name)
    .join(", ");
  const about = (kind: CorrectionCause["kind"], field: MoveField): CorrectionCause => ({
    kind,
    values: { client: TEXTS[field](predicted), server: TEXTS[field](server), names },
  });
  if (errorOf(correction) < SAME_PLACE) return about(predicted.mode === server.mode ? "forced" : "mode", "mode");
  const speed = Math.max(...[predicted, server].map(({ velocity: [x, y] }) => Math.hypot(x, y)));
  // A top speed that neither side went past made no difference.
  if (predicted.maxSpeed !== server.maxSpeed && speed > Math.min(predicted.maxSpeed, server.maxSpeed) + 1) {
    return about("maxSpeed", "maxSpeed");
  }
  if (distanceBetween(predicted.acceleration, server.acceleration) > 1) return about("acceleration", "acceleration");
  if (predicted.flags !== server.flags) return about("flags", "flags");
  const extraSeconds = server.deltaSeconds - predicted.deltaSeconds;
  if (Math.abs(extraSeconds) > 0.001) return about(extraSeconds > 0 ? "longer" : "shorter", "deltaSeconds");
  const isLate = earlier && movedMs !== undefined && (earlier.applied?.timeMs ?? Infinity) > movedMs;
  return about(isLate ? "late" : names ? "members" : "unknown", "location");
}

export function causeInEnglish({ kind, values }: CorrectionCause): string {
  return CORRECTION_CAUSES[kind].replace(/\{(\w+)\}/g, (_, name: keyof typeof values) => values[name]);
}
