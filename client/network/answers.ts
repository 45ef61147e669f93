import type { Cause, PacketRecord, Trace } from "../../core/net/trace/trace.ts";
import type { Moment } from "../../core/net/trace/trace_reading.ts";
import { lineOf, type SourceLine } from "../bits/selection.ts";
import { STRINGS, timeText } from "../strings/mod.ts";
import { isSettledCause, lastCarrier, packetsInFlight, sendStatusAt } from "./deliveries.ts";
import { actorOf, type Details } from "./details.ts";
import type { Question } from "./inspection.ts";
import { isLost } from "./lanes.ts";
import { declarationOf, differIn } from "./value_rows.ts";

const words = STRINGS.why;
const CAUSES_OF_ACTORS: readonly Cause[] = ["not relevant", "dormant", "not due", "saturated"];

export interface WhyAnswer {
  /** Absent if the trace has no reason. For a large run, one may come once its details have been fetched. */
  readonly text?: string;
  /** The line of code that causes it. */
  readonly line?: SourceLine;
  /** The last packet that was sent with the value or the object. */
  readonly packet?: PacketRecord;
}

/** A run at the time cursor. */
export interface Situation {
  readonly trace: Trace;
  readonly timeMs: number;
  readonly moment: Moment;
  readonly details: Pick<Details, "deliveryOf" | "absenceOf">;
}

function onItsWay({ trace, timeMs }: Situation, packet: PacketRecord | undefined): string | undefined {
  if (packet?.arrivalMs === undefined || !packetsInFlight(trace, timeMs).includes(packet)) return undefined;
  return words.inFlight({ sent: timeText(packet.sentMs), arrival: timeText(packet.arrivalMs) });
}

/** The constructor of an object's actor, which is where its relevancy, dormancy and rates are set. */
function constructorLine({ trace, moment }: Situation, object: string): SourceLine | undefined {
  const className = moment.machines[0].objects.find(({ name }) => name === actorOf(object))?.className;
  return lineOf(trace.classes.find(({ name }) => name === className) ?? {});
}

function absenceReason({ trace, timeMs, details }: Situation, { machine, object }: Question): string | undefined {
  const absence = details.absenceOf(trace, actorOf(object), machine);
  if (timeMs >= trace.durationMs && absence?.reason) return absence.reason;
  const report = trace.properties.find((candidate) => candidate.object === object);
  const statuses = [
    absence?.history?.findLast(({ fromMs }) => fromMs <= timeMs),
    // A component can be withheld from a client that has its actor.
    report && object !== actorOf(object)
      ? sendStatusAt(trace, report, details.deliveryOf(report, machine), timeMs)
      : undefined,
  ];
  return statuses.find((status) => status && !isSettledCause(status))?.reason;
}

function answerAbsence(situation: Situation, question: Question): WhyAnswer {
  const { machine, object } = question;
  const packet = lastCarrier(situation.trace.packets, machine, `open ${actorOf(object)}`, situation.timeMs);
  const arriving = onItsWay(situation, packet);
  if (arriving) return { text: arriving, packet };
  const reason = absenceReason(situation, question);
  if (reason) return { text: reason, line: constructorLine(situation, object) };
  return packet && isLost(packet) ? { text: words.openingLost, packet } : {};
}

function answerValue(situation: Situation, { machine, object, member }: Question, differs: boolean): WhyAnswer {
  const { trace, timeMs, details } = situation;
  const report = trace.properties.find((candidate) => candidate.object === object && candidate.property === member);
  const status = report && sendStatusAt(trace, report, details.deliveryOf(report, machine), timeMs);
  const packet = lastCarrier(trace.packets, machine, `${object}.${member}`, timeMs);
  const actorLine = status && CAUSES_OF_ACTORS.includes(status.cause) ? constructorLine(situation, object) : undefined;
  const links = { line: actorLine ?? lineOf(report ?? {}), packet };
  if (!status || !isSettledCause(status)) return { ...links, text: status?.reason };
  if (!situation.moment.hasMembers) return links;
  const doubt = packet?.ack?.delivered === false ? words.notAccepted : words.stillDiffers;
  return { ...links, text: onItsWay(situation, packet) ?? (differs ? `${status.reason} ${doubt}` : status.reason) };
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
  if (!original) return { text: copy ? words.onlyHere : words.notOnServer };
  if (!copy) return answerAbsence(situation, question);
  if (declared && !declared.isReplicated) {
    return { text: words.notReplicated, line: declarationOf(situation.trace, copy.className, declared.name) };
  }
  if (machine === "server") return { text: words.authority };
  if (member === undefined) {
    return {
      text: `${words.hasCopy({ role: STRINGS.network.roles[copy.role] })} ${STRINGS.network.roleHelp[copy.role]}`,
    };
  }
  return answerValue(situation, question, differIn(original, copy, member));
}
