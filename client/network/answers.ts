import type { Reason } from "../../core/net/trace/reasons.ts";
import type { ObjectSnapshot, PacketRecord, Trace } from "../../core/net/trace/trace.ts";
import type { Moment } from "../../core/net/trace/trace_reading.ts";
import type { SourceLine } from "../bits/selection.ts";
import { STRINGS } from "../strings/mod.ts";
import { reasonText } from "../strings/wording.ts";
import { deliveryReasonAt, lastCarrier, reasonAt } from "./deliveries.ts";
import { actorOf, type Details } from "./details.ts";
import type { Question } from "./inspection.ts";
import { declarationOf } from "./value_rows.ts";

const words = STRINGS.why;

export interface WhyAnswer {
  /** Absent if the trace has no reason. For a large run, one may come once its details have been fetched. */
  readonly text?: string;
  /** The line of code that causes it. */
  readonly line?: SourceLine;
  /** The packet that the reason is about, or else the last that was sent with the value. */
  readonly packet?: PacketRecord;
}

/** A run at the time cursor. */
export interface Situation {
  readonly trace: Trace;
  readonly timeMs: number;
  readonly moment: Moment;
  readonly details: Pick<Details, "reportOf" | "deliveryOf" | "presenceOf" | "lacksReasons">;
}

function worded({ packets }: Trace, reason: Reason | undefined): WhyAnswer {
  if (!reason) return {};
  const packet = reason.packet === undefined ? undefined : packets[reason.packet];
  return { text: reasonText(reason), line: reason.at, packet };
}

function presenceReason({ trace, timeMs, details }: Situation, { machine, object }: Question): Reason | undefined {
  // A component of the engine's has no record of its own.
  const periods = details.presenceOf(trace, object, machine) ?? details.presenceOf(trace, actorOf(object), machine);
  return reasonAt(periods, timeMs);
}

/** For an object that the server does not have. */
function answerGone(situation: Situation, question: Question, hasCopy: boolean): WhyAnswer {
  const { trace, timeMs, details } = situation;
  const { machine, object } = question;
  if (machine === "server") return { text: words.notOnServer };
  if (details.lacksReasons(actorOf(object))) return {};
  const reason = reasonAt(details.presenceOf(trace, object, machine), timeMs);
  if (hasCopy) return { text: reason ? words.destroyedThere : words.onlyHere };
  return reason ? worded(trace, reason) : { text: words.notOnServer };
}

function answerCopy(situation: Situation, question: Question, { role }: ObjectSnapshot): WhyAnswer {
  const { roles, roleHelp } = STRINGS.network;
  const { text, line } = worded(situation.trace, presenceReason(situation, question));
  return { text: `${words.hasCopy({ role: roles[role] })} ${text ?? roleHelp[role]}`, line };
}

function answerValue(situation: Situation, { machine, object }: Question, member: string): WhyAnswer {
  const { trace, timeMs, details } = situation;
  const report = details.reportOf(trace, object, member);
  if (!report || details.lacksReasons(actorOf(object))) return {};
  const { text, line, packet } = worded(trace, deliveryReasonAt(trace, details.deliveryOf(report, machine), timeMs));
  return { text, line, packet: packet ?? lastCarrier(trace.packets, machine, `${object}.${member}`, timeMs) };
}

/** Why a machine has, or lacks, an object or a value. It gives the trace's reason, and never a guess. */
export function answer(situation: Situation, question: Question): WhyAnswer {
  const { machines } = situation.moment;
  const { machine, object, member } = question;
  const holder = machines.find(({ name }) => name === machine);
  const original = machines[0]?.objects.find(({ name }) => name === object);
  const copy = holder?.objects.find(({ name }) => name === object);
  const declared = (copy ?? original)?.members.find(({ name }) => name === member);
  if (!holder) return { text: words.notJoined };
  if (!holder.connected) return { text: words.disconnected };
  if (!original) return answerGone(situation, question, copy !== undefined);
  if (!copy) return worded(situation.trace, presenceReason(situation, question));
  if (declared && !declared.isReplicated) {
    const at = declarationOf(situation.trace, copy.className, declared.name);
    return worded(situation.trace, { kind: "notReplicated", at });
  }
  if (machine === "server") return { text: words.authority };
  return member === undefined ? answerCopy(situation, question, copy) : answerValue(situation, question, member);
}
