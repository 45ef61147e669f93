/** Adds up one character's corrections for a `Summary`, so that they need not be kept. */
import { causeAfter, errorOf } from "./disagreements.ts";
import type { Correction } from "./movement.ts";
import type { CorrectionTotal } from "./summary.ts";

export interface CorrectionTally extends CorrectionTotal {
  /** The last correction, and the last that was sent at an earlier time than that. */
  readonly last?: Correction;
  readonly beforeLast?: Correction;
}

export function emptyTally(actor: string, client: string): CorrectionTally {
  return { actor, client, sent: 0, applied: 0, largestErrorCm: 0, causes: [] };
}

/** `movedMs` is when the corrected move was sent. */
export function withCorrection(tally: CorrectionTally, next: Correction, movedMs: number | undefined): CorrectionTally {
  const { last, beforeLast, causes } = tally;
  const earlier = last && last.sentMs < next.sentMs ? last : beforeLast;
  const cause = causeAfter(earlier, next, movedMs);
  const alike = causes.find((known) => known.cause.kind === cause.kind);
  return {
    ...tally,
    sent: tally.sent + 1,
    applied: tally.applied + (next.applied ? 1 : 0),
    largestErrorCm: Math.max(tally.largestErrorCm, errorOf(next)),
    causes: alike
      ? causes.map((known) => known === alike ? { ...known, count: known.count + 1 } : known)
      : [...causes, { cause, first: next, count: 1 }],
    last: next,
    beforeLast: earlier,
  };
}
