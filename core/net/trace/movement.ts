/** What a trace holds about character movement and shots. Like the rest of a trace, it is plain data. */
import type { Outline } from "../../unreal/mod.ts";

export type { Outline };

export type Point = readonly [number, number, number];

export interface MovementTrace {
  readonly corrections: readonly Correction[];
  readonly predictions: readonly Prediction[];
  readonly shots: readonly Shot[];
}

/** A character at the end of one move, on one machine. */
export interface MoveState {
  readonly location: Point;
  readonly velocity: Point;
  /** Such as `MOVE_Walking`. */
  readonly mode: string;
  /** The move's length, as this machine ran it. */
  readonly deltaSeconds: number;
  readonly acceleration: Point;
  /** The compressed flags. */
  readonly flags: number;
  /** What `GetMaxSpeed` gave during the move. */
  readonly maxSpeed: number;
  /** The members that the game's movement component declares, and the settings that differ from the stock ones. */
  readonly members: Readonly<Record<string, string>>;
}

/** A correction that the server sent to a character's owner. */
export interface Correction {
  readonly actor: string;
  readonly client: string;
  /** The timestamp of the move that it answers, by the client's clock. */
  readonly timeStamp: number;
  readonly sentMs: number;
  /** The move as the server ran it. */
  readonly server: MoveState;
  /** The move as the client ran it, before sending it. */
  readonly predicted: MoveState;
  /** The id of the packet that brought the move to the server. */
  readonly movePacket?: number;
  /** The id of the packet in which the correction left. */
  readonly packet?: number;
  /** Absent if it was lost or ignored. `from` and `to` are the owner's location before it, and after the replay. */
  readonly applied?: { readonly timeMs: number; readonly from: Point; readonly to: Point; readonly replayed: number };
}

/** How one client's prediction of its own character went. */
export interface Prediction {
  readonly actor: string;
  readonly client: string;
  /** Time and centimetres, over and over: how far the client's end of a move was from the server's. */
  readonly errors: readonly number[];
  /** Time and count, over and over: the moves that await an ack. Each holds until the next. */
  readonly unacknowledged: readonly number[];
}

/** What the map draws of an actor besides its location. */
export interface Pose {
  /** In degrees. Absent for an actor that is not a pawn and has not turned. */
  readonly yaw?: number;
  /** How far a character's feet, or another pawn, are above the level's ground, if they are. */
  readonly height?: number;
  /** X and Y from the actor to its mesh, if they are apart, as they are during smoothing. */
  readonly meshOffset?: readonly [number, number];
  /** Its boxes that stop a pawn. */
  readonly walls?: readonly Outline[];
}

/** A line trace or a sweep that game code made. */
export interface Shot {
  readonly timeMs: number;
  readonly machine: string;
  readonly start: Point;
  readonly end: Point;
  /** Half the width of a swept shape. */
  readonly radius?: number;
  /** What it was tested against and passed near, where that was at that moment. */
  readonly boxes: readonly (Outline & { readonly actor?: string })[];
  /** Its line of code traces in every frame, and only a few of those a second are kept. */
  readonly isSampled?: boolean;
  readonly hit?: { readonly actor?: string; readonly location: Point };
  readonly file?: string;
  readonly line?: number;
}
