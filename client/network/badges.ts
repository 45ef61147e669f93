import { causeOf } from "../../core/net/trace/causes.ts";
import { type Reason, sentenceOf } from "../../core/net/trace/reasons.ts";
import { STRINGS } from "../strings/mod.ts";

export interface Badge {
  readonly text: string;
  readonly tone?: "good" | "note" | "warning";
}

/** What else a cell shows. `condition` is the property's own. */
interface Cell {
  readonly differs: boolean;
  /** False if the client has no value to compare. */
  readonly hasCopy: boolean;
  readonly wasSent: boolean;
  readonly condition: string;
}

/** A reason in a word or two. It is never green while the values differ. */
export function badgeOf(why: Reason, { differs, hasCopy, wasSent, condition }: Cell): Badge {
  const words = STRINGS.deliveries;
  const { kind } = why;
  const cause = causeOf(why);
  const warning = (text: string): Badge => ({ text, tone: "warning" });
  if (kind === "destroyed") return { text: words.destroyed };
  if (kind === "changedHere" || kind === "destroyedHere") return warning(words.changedHere);
  if (kind === "beforeFlush") return warning(words.beforeFlush);
  if (kind === "targetAbsent" || kind === "targetDoesNotReplicate") return warning(words.noTarget);
  if (kind === "dormant" && hasCopy && !differs) return { text: words.asleep, tone: wasSent ? "good" : undefined };
  if (cause === "sent") return { text: words.inFlight, tone: "note" };
  if (cause === "unchanged") {
    if (differs) return warning(words.differs);
    return wasSent ? { text: words.causes.sent, tone: "good" } : { text: words.causes.default };
  }
  // The condition may be that of the component or subobject, and not the property's own.
  const applied = cause === "condition" ? sentenceOf(why).match(/COND_\w+/)?.[0] : undefined;
  return warning(applied && applied !== condition ? `✕ ${applied}` : words.causes[cause]);
}
