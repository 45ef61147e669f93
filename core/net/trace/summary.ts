/**
 * The types of a run's totals, which `sim` prints as text. Unlike a `Trace`, a summary has nothing for each packet, RPC
 * or move, so only its log grows with the length of the run.
 */
import type { CorrectionCause } from "./disagreements.ts";
import type { Correction } from "./movement.ts";
import type { Trace } from "./trace.ts";

export interface Summary extends Pick<Trace, "durationMs" | "totalBits" | "bandwidth" | "work" | "log"> {
  /** In the order of their first packets. */
  readonly routes: readonly RouteTotal[];
  /** One for each character whose owner has sent moves. The corrected come first, in the order of that. */
  readonly characters: readonly CorrectionTotal[];
  /** Only if `Detail` names actors, and then only about those. */
  readonly explained?: Pick<Trace, "properties" | "presences" | "machines" | "classes">;
}

/** The packets from one machine to another. */
export interface RouteTotal {
  readonly from: string;
  readonly to: string;
  readonly packets: number;
  readonly lost: number;
  readonly bits: number;
}

/** The corrections of one character under one client's control. */
export interface CorrectionTotal {
  readonly actor: string;
  readonly client: string;
  readonly sent: number;
  readonly applied: number;
  readonly largestErrorCm: number;
  /** The first correction of each kind of cause, and how many there were. */
  readonly causes: readonly { readonly cause: CorrectionCause; readonly first: Correction; readonly count: number }[];
}
