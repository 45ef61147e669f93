/** Sorts reasons into the trace's few `Cause`s and statuses, which say only what the server did about a property. */
import type { Reason, SentenceKind } from "./reasons.ts";
import type { Cause, Delivery } from "./trace.ts";

const KINDS: Readonly<Record<Cause, readonly SentenceKind[]>> = {
  "sent": ["leaving", "inFlight", "resent", "held", "hasActor", "hasPart", "relevant", "lingers"],
  "unchanged": [],
  "not due": ["notDue", "notSpawned", "paused"],
  "saturated": ["saturated"],
  "lost": ["lost", "openingLost", "tooLarge", "heldBack"],
  "condition": ["condition", "partWithheld", "notListed"],
  "not registered": ["notRegistered", "notReplicated"],
  "not marked": ["notMarked", "itemNotMarked"],
  "dormant": ["dormant", "beforeFlush"],
  "not relevant": ["notConnected", "doesNotReplicate", "destroyed", "tornOff", "notRelevant"],
};

const CAUSES = new Map(
  Object.entries(KINDS).flatMap(([cause, kinds]) => kinds.map((kind) => [kind, cause as Cause] as const)),
);

export const STATUS: Readonly<Record<Cause, Delivery["status"]>> = {
  "sent": "current",
  "unchanged": "current",
  "not due": "pending",
  "saturated": "pending",
  "lost": "pending",
  "condition": "withheld",
  "not registered": "withheld",
  "not marked": "withheld",
  "dormant": "withheld",
  "not relevant": "no actor",
};

/** Under every reason that is not listed, the server sees no change to send. */
export function causeOf({ kind }: Reason): Cause {
  return CAUSES.get(kind) ?? "unchanged";
}
