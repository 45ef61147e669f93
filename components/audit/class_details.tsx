import type { JSX } from "preact";
import { type ClassRow, sizeText } from "../../client/project/class_rows.ts";
import { wordFor } from "../../client/strings/mod.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import type { PropertyEntry, RpcEntry } from "../../core/audit/mod.ts";
import type { Location } from "../../core/cpp/mod.ts";
import { Identifier } from "../common/identifier.tsx";
import { PlaceLink } from "../project/place_link.tsx";

interface Linked {
  readonly onJump: (at: Location) => void;
}

function Head({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>{names.map((name) => <th key={name} scope="col">{name}</th>)}</tr>
    </thead>
  );
}

function PropertyRow({ property, onJump }: Linked & { property: PropertyEntry }): JSX.Element {
  const words = PROJECT_STRINGS.replicationMap;
  const { name, type, condition, notify, notifiesAlways, isPushBased, bits } = property;
  const traits = [
    notify && (notifiesAlways ? words.notifyAlways : words.notify)({ name: notify }),
    isPushBased && words.pushBased,
  ];
  return (
    <tr>
      <th scope="row">
        <PlaceLink at={property} text={name} onJump={onJump} /> <span class="muted">{type}</span>
      </th>
      <td>
        {condition === "unregistered"
          ? <span class="badge warning">{words.conditions.unregistered}</span>
          : wordFor(words.conditions, condition) ?? condition}
        <div class="muted">
          <Identifier name={traits.filter(Boolean).join(", ")} />
        </div>
      </td>
      <td>{sizeText(bits)}</td>
    </tr>
  );
}

function RpcRow({ rpc, onJump }: Linked & { rpc: RpcEntry }): JSX.Element {
  const { name, direction, isReliable, hasValidation, parameters } = rpc;
  const specifiers = [
    direction,
    isReliable ? "Reliable" : "Unreliable",
    ...hasValidation ? ["WithValidation"] : [],
  ];
  return (
    <tr>
      <th scope="row">
        <PlaceLink at={rpc} text={name} onJump={onJump} />{" "}
        <span class="muted">({parameters.map(({ type, name }) => `${type} ${name}`).join(", ")})</span>
      </th>
      <td>{specifiers.join(", ")}</td>
      <td>{parameters.map(({ bits }) => sizeText(bits)).join("; ") || 0}</td>
    </tr>
  );
}

/** What one class replicates, and to whom. */
export function ClassDetails({ row, onJump }: Linked & { row: ClassRow }): JSX.Element {
  const words = PROJECT_STRINGS.replicationMap;
  const { columns } = words;
  const { entry } = row;
  const facts = entry
    ? [words.base({ base: entry.base }), words.replicates[entry.replicates], ...entry.relevancy]
    : [words.nothingOwn];
  return (
    <div class="class-details">
      <p>
        <PlaceLink at={row} onJump={onJump} /> {facts.join(" ")}
      </p>
      {entry && entry.properties.length > 0 && (
        <table>
          <Head names={[columns.property, columns.condition, columns.bits]} />
          <tbody>
            {entry.properties.map((property) => <PropertyRow key={property.name} {...{ property, onJump }} />)}
          </tbody>
        </table>
      )}
      {entry && entry.rpcs.length > 0 && (
        <table>
          <Head names={[columns.rpc, columns.kind, columns.bits]} />
          <tbody>{entry.rpcs.map((rpc) => <RpcRow key={rpc.name} {...{ rpc, onJump }} />)}</tbody>
        </table>
      )}
    </div>
  );
}
