import type { JSX } from "preact";
import { timeText } from "../../../client/strings/mod.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import {
  causeOf,
  compareMoves,
  type Comparison,
  distanceBetween,
  errorOf,
  type MoveField,
} from "../../../core/net/trace/disagreements.ts";
import type { Correction } from "../../../core/net/trace/movement.ts";
import type { Trace } from "../../../core/net/trace/trace.ts";
import { classes } from "../../common/pointing.ts";
import { distanceText } from "../drawing/machine_map.tsx";
import type { PaneProps } from "./pane.ts";

const words = MOVEMENT_STRINGS;

export function correctionTitle(correction: Correction): string {
  return words.title({ time: timeText(correction.sentMs), distance: distanceText(errorOf(correction)) });
}

export function causeText(trace: Trace, correction: Correction): string {
  const { kind, values } = causeOf(trace, correction);
  const sentence = words.causes[kind];
  return typeof sentence === "string" ? sentence : sentence(values);
}

function fateText({ packets }: Trace, { applied, packet }: Correction): string {
  if (!applied) return packet !== undefined && packets[packet].arrivalMs === undefined ? words.lost : words.unapplied;
  const distance = distanceText(distanceBetween(applied.from, applied.to));
  return words.applied({ time: timeText(applied.timeMs), count: applied.replayed, distance });
}

function Row({ name, isMember, client, server, differs }: Comparison): JSX.Element {
  return (
    <tr class={classes(differs && "differs")}>
      <th scope="row">
        <span class="difference" aria-hidden="true">{differs && "≠"}</span>
        {isMember ? <code>{name}</code> : words.fields[name as MoveField]}
        {differs && <span class="visually-hidden">, {words.differs}</span>}
      </th>
      <td>{client}</td>
      <td>{server}</td>
    </tr>
  );
}

/** One corrected move as the client and the server ran it, with what differs first. */
export function CorrectionInspector(
  { inspection, trace, highlight, correction }: PaneProps & { correction: Correction },
): JSX.Element {
  const rows = compareMoves(correction).toSorted((first, second) => Number(second.differs) - Number(first.differs));
  const packets = [["move", words.moveBits, correction.movePacket], [
    "response",
    words.correctionBits,
    correction.packet,
  ]] as const;
  const title = correctionTitle(correction);
  return (
    <section class="correction-inspector" aria-label={title} tabIndex={0}>
      <div class="correction-head">
        <strong>{title}</strong>
        <div class="actions">
          {packets.map(([side, label, id]) =>
            id !== undefined && (
              <button
                key={side}
                type="button"
                aria-pressed={inspection.packet.value?.id === id}
                onClick={() => inspection.pickCorrection(correction, highlight.selection, side)}
              >
                {label}
              </button>
            )
          )}
        </div>
      </div>
      <p>
        <span class="correction-cause">{causeText(trace, correction)}</span>{" "}
        <span class="muted">{fateText(trace, correction)}</span>
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.field}</th>
            <th scope="col">{correction.client}</th>
            <th scope="col">server</th>
          </tr>
        </thead>
        <tbody>{rows.map((row) => <Row key={row.name} {...row} />)}</tbody>
      </table>
    </section>
  );
}
