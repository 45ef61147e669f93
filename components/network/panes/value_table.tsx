import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Question } from "../../../client/network/inspection.ts";
import { longValueOf, valueOf } from "../../../client/network/value_rows.ts";
import type { MemberTarget } from "../../../client/bits/selection.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { ObjectSnapshot, PropertyReport } from "../../../core/net/trace/trace.ts";
import { shortened } from "../../common/caps.tsx";
import { classes, useRevealedLit } from "../../common/pointing.ts";
import { askWhy } from "./answer_row.tsx";
import { DEFAULT_FRAME_RATE } from "../../../core/net/trace/frame_schedule.ts";
import type { PaneProps } from "./pane.ts";

const words = STRINGS.network;

export function reportedMember({ object, property, file, line }: PropertyReport): MemberTarget {
  return { object, path: property, at: { file, line } };
}

export function matches(name: string, filter: string): boolean {
  return name.toLowerCase().includes(filter.trim().toLowerCase());
}

export function ObjectFilter({ filter, onFilter }: { filter: string; onFilter: (text: string) => void }): JSX.Element {
  return (
    <input
      type="text"
      aria-label={words.filter}
      placeholder={words.filter}
      spellcheck={false}
      value={filter}
      onInput={({ currentTarget }) => onFilter(currentTarget.value)}
    />
  );
}

/** A machine's name, with whatever is out of the ordinary about it at the cursor. */
export function MachineName({ inspection, trace, suspect, name }: PaneProps & { name: string }): JSX.Element {
  const machine = inspection.moment.value.machines.find((candidate) => candidate.name === name);
  const showsRate = Object.values(trace.frameRates).some((rate) => rate !== DEFAULT_FRAME_RATE);
  return (
    <>
      {name} {!machine
        ? <span class="badge">{words.notJoined}</span>
        : machine.netMode !== "client"
        ? <span class="badge">{words.netModes[machine.netMode]}</span>
        : machine.hasLeft
        ? <span class="badge">{words.left}</span>
        : !machine.connected && <span class="badge error">{words.disconnected}</span>} {showsRate && (
        <>
          <span class="badge">{trace.frameRates[name]} Hz</span>
          {" "}
        </>
      )}
      {name === suspect && <span class="badge error">{words.suspect}</span>}
    </>
  );
}

/** A cell that opens the explanation of its value when it is clicked. */
export function AskableCell(
  { question, children, class: className, ...pane }: PaneProps & {
    question: Question;
    class?: string;
    children: ComponentChildren;
  },
): JSX.Element {
  const { inspection } = pane;
  const isAsked = inspection.isAsked(question) && inspection.question.value?.machine === question.machine;
  return (
    <td class={className} data-machine={question.machine}>
      <button type="button" class="plain" aria-expanded={isAsked} onClick={() => askWhy(pane, question)}>
        {children}
      </button>
    </td>
  );
}

/** A member's value. A long one is cut to two lines, and the answer to a question about it has the rest. */
export function CellValue({ copy, member, class: className }: {
  copy: ObjectSnapshot | undefined;
  member: string;
  class?: string | false;
}): JSX.Element {
  const isCut = longValueOf(copy, member) !== undefined;
  return (
    <>
      <span class={classes("value", className, isCut && "is-cut")}>
        {copy && shortened(valueOf(copy, member) ?? "…")}
      </span>
      {isCut && <span class="aside link">{STRINGS.machines.showAll}</span>}
    </>
  );
}

interface ValueTableProps extends PaneProps {
  readonly machines: readonly string[];
  readonly corner: ComponentChildren;
  readonly notice: string | false;
  readonly children: ComponentChildren;
}

/** A table with a column for each machine, at the cursor. */
export function ValueTable({ machines, corner, notice, children, ...pane }: ValueTableProps): JSX.Element {
  const { inspection, highlight } = pane;
  const box = useRevealedLit<HTMLDivElement>(highlight);
  useLayoutEffect(() => {
    box.current?.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
  }, [inspection.question.value]);
  useLayoutEffect(() => {
    inspection.showsMembers.value = true;
    return (): void => {
      inspection.showsMembers.value = false;
    };
  }, [inspection]);
  return (
    <div class="value-table table-box" ref={box}>
      <table>
        <thead>
          <tr>
            <td>
              <div class="corner">{corner}</div>
            </td>
            {machines.map((name) => (
              <th key={name} scope="col" data-machine={name}>
                <MachineName {...pane} name={name} />
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
      {notice && <p class="cap-notice">{notice}</p>}
    </div>
  );
}
