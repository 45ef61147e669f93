import type { JSX } from "preact";
import type { Highlight, Member } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import type { Delivery, PropertyReport, Trace } from "../../core/net/trace.ts";
import { CapNotice, capped } from "../caps.tsx";
import { classes, pointsAt } from "../pointing.ts";

const words = STRINGS.network;

export function reportedMember({ object, property, file, line }: PropertyReport): Member {
  return { object, path: property, at: { file, line } };
}

function DeliveryCell({ delivery, onClick }: { delivery: Delivery | undefined; onClick: () => void }): JSX.Element {
  if (delivery === undefined) return <td />;
  const { client, status, bits, sends, reason } = delivery;
  return (
    <td data-client={client} onClick={onClick}>
      <button type="button" class="plain">
        <span class={status === "current" ? "badge good" : "badge"}>{words.statuses[status]}</span>{" "}
        <strong title={words.sends({ bits: STRINGS.bits.amount({ count: bits }), count: sends })}>
          {STRINGS.bits.amount({ count: bits })}
        </strong>
        <span class="reason">{reason}</span>
      </button>
    </td>
  );
}

/** Further objects of a class, of which nothing was sent, go last: idle pawns would bury the actor that matters. */
function inOrderOfInterest({ properties, machines }: Trace): PropertyReport[] {
  const classNames = new Map(machines[0].objects.map(({ name, className }) => [name, className]));
  const byClass = Map.groupBy(properties, ({ object }) => classNames.get(object) ?? object);
  const sent = properties.filter(({ deliveries }) => deliveries.some(({ sends }) => sends > 0));
  const leading = new Set([...sent, ...[...byClass.values()].map(([first]) => first)].map(({ object }) => object));
  return properties.toSorted((first, second) => Number(leading.has(second.object)) - Number(leading.has(first.object)));
}

interface PropertyGridProps {
  readonly trace: Trace;
  readonly highlight: Highlight;
  /** Asks for the packet that took a property to a client. */
  readonly onFollow: (member: Member, client: string) => void;
}

/** Property by connection: what each client was sent, at what cost, and why. */
export function PropertyGrid({ trace, highlight, onFollow }: PropertyGridProps): JSX.Element {
  const properties = inOrderOfInterest(trace);
  if (properties.length === 0) return <p class="muted">{words.noProperties}</p>;
  const clients = [...new Set(properties.flatMap(({ deliveries }) => deliveries.map(({ client }) => client)))];
  return (
    <div class="property-grid">
      <table>
        <thead>
          <tr>
            <th>{words.property}</th>
            {clients.map((client) => <th key={client}>{client}</th>)}
          </tr>
        </thead>
        <tbody>
          {capped(properties).map((report) => {
            const member = reportedMember(report);
            const name = `${report.object}.${report.property}`;
            return (
              <tr
                key={name}
                class={classes("pointable", highlight.hasMember(member) && "lit")}
                {...pointsAt(highlight, { kind: "member", ...member })}
              >
                <th scope="row">
                  {name}
                  <span class="reason">{report.condition}</span>
                </th>
                {clients.map((client) => (
                  <DeliveryCell
                    key={client}
                    delivery={report.deliveries.find((delivery) => delivery.client === client)}
                    onClick={() => onFollow(member, client)}
                  />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <CapNotice items={properties} />
    </div>
  );
}
