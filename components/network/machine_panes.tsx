import type { JSX } from "preact";
import type { Highlight } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import type { MachineSnapshot, ObjectSnapshot, Trace } from "../../core/net/trace.ts";
import { CapNotice, capped, shortened } from "../caps.tsx";
import { classes, pointsAt } from "../pointing.ts";
import { reportedMember } from "./property_grid.tsx";

const words = STRINGS.network;

function MachineState({ machine: { netMode, connected } }: { machine: MachineSnapshot }): JSX.Element {
  if (netMode !== "client") return <span class="badge">{words.netModes[netMode]}</span>;
  return (
    <span class={connected ? "badge good" : "badge error"}>{connected ? words.connected : words.disconnected}</span>
  );
}

interface MachinePanesProps {
  readonly trace: Trace;
  readonly highlight: Highlight;
}

function ObjectCard({ object, trace, highlight }: MachinePanesProps & { object: ObjectSnapshot }): JSX.Element {
  const original = trace.machines[0].objects.find(({ name }) => name === object.name);
  const reports = trace.properties.filter((report) => report.object === object.name);
  return (
    <div class="object">
      <p title={object.className}>
        <strong>{object.name}</strong> <span class="muted">{words.roles[object.role]}</span>
      </p>
      {capped(object.members).map(({ name, value, isReplicated }) => {
        const report = reports.find(({ property }) => property === name);
        const member = report ? reportedMember(report) : { object: object.name, path: name };
        const serverValue = original?.members.find((other) => other.name === name)?.value ?? value;
        return (
          <button
            key={name}
            type="button"
            class={classes(
              "plain object-member pointable",
              !isReplicated && "local",
              highlight.hasMember(member) && "lit",
            )}
            title={isReplicated ? undefined : words.notReplicated}
            {...pointsAt(highlight, { kind: "member", ...member })}
          >
            <span>{name}</span>
            <span>
              {isReplicated && serverValue !== value && <span class="badge warning" title={words.differs}>≠</span>}{" "}
              {shortened(value)}
            </span>
          </button>
        );
      })}
      <CapNotice items={object.members} />
    </div>
  );
}

/** What each machine believes when the run ends, with objects in the same order on each. */
export function MachinePanes({ trace, highlight }: MachinePanesProps): JSX.Element {
  return (
    <div class="machines">
      {trace.machines.map((machine) => {
        const objects = machine.objects.toSorted((first, second) =>
          first.name.localeCompare(second.name, "en", { numeric: true })
        );
        const detailed = objects.filter(({ members }) => members.length > 0);
        const others = objects.filter(({ members }) => members.length === 0).map(({ name }) => name);
        return (
          <section class="machine" key={machine.name} aria-label={machine.name}>
            <h3>
              {machine.name} <MachineState machine={machine} />
            </h3>
            {capped(detailed).map((object) => (
              <ObjectCard key={object.name} object={object} trace={trace} highlight={highlight} />
            ))}
            <CapNotice items={detailed} />
            {others.length > 0 && <p class="reason">{words.alsoHas({ names: shortened(others.join(", ")) })}</p>}
          </section>
        );
      })}
    </div>
  );
}
