import type { JSX } from "preact";
import { answer } from "../../../client/network/answers.ts";
import { actorOf } from "../../../client/network/details.ts";
import type { Question } from "../../../client/network/inspection.ts";
import { longValueOf } from "../../../client/network/value_rows.ts";
import type { Highlight, SourceLine } from "../../../client/bits/selection.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { MachineSnapshot } from "../../../core/net/trace/trace.ts";
import { shortened } from "../../common/caps.tsx";
import { pointsAt } from "../../common/pointing.ts";
import { IconButton } from "../drawing/icons.tsx";
import type { PaneProps } from "./pane.ts";

const words = STRINGS.why;
const MAX_VALUE_CHARACTERS = 50_000;

export function LineLink({ line, highlight }: { line: SourceLine; highlight: Highlight }): JSX.Element {
  return (
    <button type="button" class="plain link" {...pointsAt(highlight, { kind: "line", ...line })}>
      {line.file}:{line.line}
    </button>
  );
}

/** Opens a question, and shows the last packet that carried the value or the object. */
export function askWhy({ inspection, trace }: PaneProps, question: Question): void {
  const { cursor, moment, details } = inspection;
  const { packet } = answer({ trace, timeMs: cursor.timeMs.value, moment: moment.value, details }, question);
  inspection.ask(question);
  if (packet && inspection.question.value) inspection.show(packet);
}

/** The whole of a value that its cell cuts short: the server's, and that of the machine that was asked about. */
function LongValues(
  { machines, question }: { machines: readonly MachineSnapshot[]; question: Required<Question> },
): JSX.Element {
  const { machine, object, member } = question;
  return (
    <>
      {machines.filter(({ name }) => name === "server" || name === machine).map(({ name, objects }) => {
        const text = longValueOf(objects.find((copy) => copy.name === object), member);
        return text && (
          <p key={name} class="long-value">
            <strong>{name}</strong> {shortened(text, MAX_VALUE_CHARACTERS)}
          </p>
        );
      })}
    </>
  );
}

/** The answer to the open question, under the row that it is about. It follows the cursor. */
export function AnswerRow(
  { inspection, trace, highlight, columns }: PaneProps & { columns: number },
): JSX.Element | null {
  const { cursor, moment, details } = inspection;
  const question = inspection.question.value;
  if (!question) return null;
  const { text, line, packet } = answer(
    { trace, timeMs: cursor.timeMs.value, moment: moment.value, details },
    question,
  );
  const { object, member, machine } = question;
  const isFetching = details.lacksReasons(actorOf(object)) || !moment.value.hasMembers;
  const close = (): void => {
    document.querySelector<HTMLElement>('.value-table [aria-expanded="true"]')?.focus();
    inspection.question.value = undefined;
  };
  return (
    <tr class="answer">
      <td colSpan={columns}>
        <div>
          <p aria-live={cursor.isPlaying.value ? "off" : "polite"}>
            <strong>{words.subject({ name: member === undefined ? object : `${object}.${member}`, machine })}</strong>
            {" "}
            {text ?? (isFetching ? STRINGS.network.fetching : words.unknown)}{" "}
            {line && <LineLink line={line} highlight={highlight} />}{" "}
            {packet && (
              <button type="button" class="plain link" onClick={() => inspection.goTo(packet)}>
                {words.showPacket}
              </button>
            )}
          </p>
          <IconButton icon="close" label={words.close} onClick={close} />
        </div>
        {member !== undefined && <LongValues machines={moment.value.machines} question={{ ...question, member }} />}
      </td>
    </tr>
  );
}
