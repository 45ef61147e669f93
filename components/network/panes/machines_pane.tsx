import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  declarationOf,
  differIn,
  differsSinceMs,
  type Holdings,
  holdingsOf,
  type ObjectRow,
  objectRows,
} from "../../../client/network/value_rows.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { Identifier } from "../../common/identifier.tsx";
import { classes, pointsAt } from "../../common/pointing.ts";
import { AnswerRow } from "./answer_row.tsx";
import type { PaneProps } from "./pane.ts";
import { AskableCell, CellValue, matches, ObjectFilter, reportedMember, ValueTable } from "./value_table.tsx";

const words = STRINGS.machines;
const MAX_OBJECTS = 40;

interface RowsProps extends PaneProps {
  readonly row: ObjectRow;
  readonly machines: readonly string[];
  readonly holdings: ReadonlyMap<string, Holdings>;
}

function differsOn({ row, holdings }: RowsProps, machine: string, member: string): boolean {
  return differIn(holdings.get("server")?.get(row.name), holdings.get(machine)?.get(row.name), member);
}

function isMissingSomewhere({ row, machines, holdings }: RowsProps): boolean {
  return new Set(machines.flatMap((machine) => holdings.get(machine)?.has(row.name) ?? [])).size > 1;
}

function differingMembers(props: RowsProps): ObjectRow["members"] {
  return props.row.members.filter(({ name }) => props.machines.some((machine) => differsOn(props, machine, name)));
}

function ValueCell(
  { machine, member, isReplicated, ...props }: RowsProps & { machine: string; member: string; isReplicated: boolean },
): JSX.Element {
  const { row, holdings, trace, inspection } = props;
  const copy = holdings.get(machine)?.get(row.name);
  if (!copy) return <td data-machine={machine} />;
  const timeMs = inspection.cursor.timeMs.value;
  const differs = differsOn(props, machine, member);
  const sinceMs = differs && isReplicated ? differsSinceMs(trace, machine, row.name, member, timeMs) : undefined;
  return (
    <AskableCell
      {...props}
      class={classes(differs && "differs", !isReplicated && "is-local")}
      question={{ machine, object: row.name, member }}
    >
      {differs && <span class="differs-mark" role="img" aria-label={words.differs}>≠</span>}
      <CellValue copy={copy} member={member} />
      {differs && (
        <span class="aside">
          {sinceMs !== undefined && sinceMs >= 0 && sinceMs < timeMs && words.age({ ms: timeMs - sinceMs })}{" "}
          <span class="link">{words.why}</span>
        </span>
      )}
    </AskableCell>
  );
}

function ObjectRows({ members, ...props }: RowsProps & { members: ObjectRow["members"] }): JSX.Element {
  const { row: { name: object, className }, machines, holdings, trace, inspection, highlight } = props;
  const reports = useMemo(() => trace.properties.filter((report) => report.object === object), [trace, object]);
  const answerRow = (member?: string): JSX.Element | false =>
    inspection.isAsked({ object, member }) && <AnswerRow {...props} columns={machines.length + 1} />;
  const isLit = highlight.target?.kind === "object" && highlight.object === object;
  return (
    <tbody data-object={object}>
      <tr class={classes("object-row pointable", isLit && "lit")} {...pointsAt(highlight, { kind: "object", object })}>
        <th scope="row">
          <Identifier name={object} /> <span class="aside">{className}</span>
        </th>
        {machines.map((machine) => {
          const copy = holdings.get(machine)?.get(object);
          if (!holdings.has(machine)) return <td key={machine} />;
          return (
            <AskableCell key={machine} {...props} question={{ machine, object }}>
              {copy
                ? <span title={STRINGS.network.roleHelp[copy.role]}>{STRINGS.network.roles[copy.role]}</span>
                : <span class="badge">– {words.noCopy}</span>}
              {!copy && machine !== "server" && <span class="aside link">{words.why}</span>}
            </AskableCell>
          );
        })}
      </tr>
      {answerRow()}
      {members.map(({ name, isReplicated }) => {
        const report = reports.find(({ property }) => property === name);
        const member = report
          ? reportedMember(report)
          : { object, path: name, at: declarationOf(trace, className, name) };
        return (
          <Fragment key={name}>
            <tr
              class={classes("member-row pointable", highlight.hasMember(member) && "lit")}
              data-member={name}
              {...pointsAt(highlight, { kind: "member", ...member })}
            >
              <th scope="row">
                <Identifier name={name} /> {!isReplicated && <span class="aside">{words.notReplicated}</span>}
              </th>
              {machines.map((machine) => (
                <ValueCell key={machine} {...props} machine={machine} member={name} isReplicated={isReplicated} />
              ))}
            </tr>
            {answerRow(name)}
          </Fragment>
        );
      })}
    </tbody>
  );
}

/** What each machine believes at the cursor, with the same rows for all. */
export function MachinesPane(pane: PaneProps): JSX.Element {
  const { inspection, trace, clients } = pane;
  const [filter, setFilter] = useState("");
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  const moment = inspection.moment.value;
  const rows = useMemo(() => objectRows(trace), [trace]);
  const holdings = useMemo(() => holdingsOf(moment.machines), [moment]);
  const machines = ["server", ...clients];
  const listed = rows.filter(({ name }) => matches(name, filter))
    .map((row): RowsProps => ({ ...pane, row, machines, holdings }))
    .filter((props) => !onlyDifferences || isMissingSomewhere(props) || differingMembers(props).length > 0);
  const { network } = STRINGS;
  const emptiness = onlyDifferences && filter === "" ? words.noDifferences : network.noMatch;
  const corner = (
    <>
      {(rows.length > MAX_OBJECTS || filter !== "") && <ObjectFilter filter={filter} onFilter={setFilter} />}
      <label class="toggle">
        <input type="checkbox" checked={onlyDifferences} onChange={() => setOnlyDifferences(!onlyDifferences)} />
        {words.onlyDifferences}
      </label>
    </>
  );
  const notice = !moment.hasMembers
    ? network.fetching
    : listed.length === 0
    ? emptiness
    : listed.length > MAX_OBJECTS && network.moreObjects({ shown: MAX_OBJECTS, total: listed.length });
  return (
    <ValueTable {...pane} machines={machines} corner={corner} notice={notice}>
      {listed.slice(0, MAX_OBJECTS).map((props) => (
        <ObjectRows
          key={props.row.name}
          {...props}
          members={onlyDifferences ? differingMembers(props) : props.row.members}
        />
      ))}
    </ValueTable>
  );
}
