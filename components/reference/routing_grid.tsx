import type { JSX } from "preact";
import { REFERENCE_STRINGS } from "../../client/strings/reference_strings.ts";
import type { Call, RoutingCell, RoutingRow } from "../../core/reference/mod.ts";
import { ExampleCell, type Tone } from "./example_cell.tsx";

const NO_BREAK_SPACE = "\u00a0";

function toneOf({ ranOn }: RoutingCell, caller: Call["caller"]): Tone {
  if (ranOn.length === 0) return "fault";
  return ranOn.some((machine) => machine !== caller) ? "yes" : "no";
}

function resultText({ ranOn, warning }: RoutingCell): string {
  const words = REFERENCE_STRINGS.routingTable;
  if (ranOn.length === 0) return warning ? words.droppedWithWarning : words.dropped;
  return ranOn.map((machine) => words.machines[machine].replaceAll(" ", NO_BREAK_SPACE)).join(", ");
}

/** A table for each caller. */
export function RoutingGrid({ base, rows }: { base: string; rows: readonly RoutingRow[] }): JSX.Element {
  const words = REFERENCE_STRINGS.routingTable;
  const warnings = new Set(rows.flatMap(({ cells }) => cells.flatMap(({ warning }) => warning ?? [])));
  return (
    <>
      <p>{words.setting}</p>
      {[...Map.groupBy(rows, ({ caller }) => caller)].map(([caller, calls]) => (
        <section key={caller}>
          <h2 id={caller}>{words.callers[caller]}</h2>
          <table class="reference-table routing-table" aria-labelledby={caller}>
            <thead>
              <tr>
                <th scope="col">{words.owner}</th>
                {calls[0].cells.map(({ kind }) => (
                  <th key={kind} scope="col">
                    <code>{kind}</code> <small>{words.runsOn}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {calls.map(({ owner, cells }) => (
                <tr key={owner}>
                  <th scope="row">{words.owners[owner]}</th>
                  {cells.map((cell) => (
                    <ExampleCell key={cell.kind} base={base} cell={cell} tone={toneOf(cell, caller)}>
                      {resultText(cell)}
                    </ExampleCell>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ))}
      {[...warnings].map((warning) => (
        <p key={warning}>
          {words.warning} <samp class="reference-log" lang="en">{warning}</samp>
        </p>
      ))}
    </>
  );
}
