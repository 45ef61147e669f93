import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { badgeOf } from "../../../client/network/badges.ts";
import { deliveryReasonAt, lastCarrier } from "../../../client/network/deliveries.ts";
import { differIn, type Holdings, holdingsOf, propertyRows, valueOf } from "../../../client/network/value_rows.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { PropertyReport } from "../../../core/net/trace/trace.ts";
import { Identifier } from "../../common/identifier.tsx";
import { classes, pointsAt } from "../../common/pointing.ts";
import { AnswerRow } from "./answer_row.tsx";
import type { PaneProps } from "./pane.ts";
import { AskableCell, CellValue, matches, ObjectFilter, reportedMember, ValueTable } from "./value_table.tsx";

const words = STRINGS.deliveries;
const MAX_ROWS = 100;
/** A longer value gets a line of its own. */
const SHORT_VALUE = 7;

interface DeliveryCellProps extends PaneProps {
  readonly report: PropertyReport;
  readonly client: string;
  readonly holdings: ReadonlyMap<string, Holdings>;
}

function DeliveryCell({ report, client, holdings, ...pane }: DeliveryCellProps): JSX.Element {
  const { inspection, trace } = pane;
  const { object, property } = report;
  const timeMs = inspection.cursor.timeMs.value;
  const delivery = inspection.details.deliveryOf(report, client);
  if (!delivery || !holdings.has(client)) return <td data-machine={client} />;
  const why = deliveryReasonAt(trace, delivery, timeMs);
  const item = `${object}.${property}`;
  const original = holdings.get("server")?.get(object);
  const copy = holdings.get(client)?.get(object);
  const value = valueOf(copy, property);
  const differs = differIn(original, copy, property);
  const statusBadge = (): JSX.Element => {
    if (!why) return <span class="link">{words.unknown}</span>;
    const wasSent = delivery.sends > 0 && lastCarrier(trace.packets, client, item, timeMs) !== undefined;
    const { text, tone } = badgeOf(why, {
      differs,
      hasCopy: value !== undefined,
      wasSent,
      condition: report.condition,
    });
    return <span class={classes("badge", tone)}>{text}</span>;
  };
  const bits = STRINGS.bits.amount({ count: delivery.bits });
  return (
    <AskableCell {...pane} question={{ machine: client, object, member: property }}>
      {statusBadge()}
      {differs && <span class="differs-mark" role="img" aria-label={STRINGS.machines.differs}>≠</span>}
      <CellValue
        copy={value === undefined ? undefined : copy}
        member={property}
        class={(value?.length ?? 0) > SHORT_VALUE && "is-long"}
      />
      <span
        class={classes("cost", delivery.bits === 0 && "muted")}
        title={words.sends({ bits, count: delivery.sends })}
      >
        {bits}
      </span>
    </AskableCell>
  );
}

/** Property by connection: what each client has at the cursor and why, and what that costs over the whole run. */
export function PropertyGrid(pane: PaneProps): JSX.Element {
  const { inspection, trace, highlight, clients } = pane;
  const [filter, setFilter] = useState("");
  const moment = inspection.moment.value;
  const reports = useMemo(() => propertyRows(trace), [trace]);
  const holdings = useMemo(() => holdingsOf(moment.machines), [moment]);
  const listed = reports.filter(({ object, property }) => matches(`${object}.${property}`, filter));
  const { network } = STRINGS;
  const corner = reports.length > MAX_ROWS || filter !== ""
    ? <ObjectFilter filter={filter} onFilter={setFilter} />
    : <strong>{words.property}</strong>;
  const notice = listed.length === 0
    ? reports.length === 0 ? words.none : network.noMatch
    : listed.length > MAX_ROWS && network.moreObjects({ shown: MAX_ROWS, total: listed.length });
  return (
    <ValueTable {...pane} machines={clients} corner={corner} notice={notice}>
      <tbody class="property-grid">
        {listed.slice(0, MAX_ROWS).map((report) => {
          const member = reportedMember(report);
          const name = `${report.object}.${report.property}`;
          return (
            <Fragment key={name}>
              <tr
                class={classes("pointable", highlight.hasMember(member) && "lit")}
                data-property={name}
                {...pointsAt(highlight, { kind: "member", ...member })}
              >
                <th scope="row">
                  <Identifier name={name} /> <span class="aside">{report.condition}</span>
                </th>
                {clients.map((client) => (
                  <DeliveryCell
                    key={client}
                    {...pane}
                    report={report}
                    client={client}
                    holdings={holdings}
                  />
                ))}
              </tr>
              {inspection.isAsked({ object: report.object, member: report.property }) && (
                <AnswerRow {...pane} columns={clients.length + 1} />
              )}
            </Fragment>
          );
        })}
      </tbody>
    </ValueTable>
  );
}
