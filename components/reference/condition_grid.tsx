import type { JSX } from "preact";
import { wordFor } from "../../client/strings/mod.ts";
import { REFERENCE_STRINGS } from "../../client/strings/reference_strings.ts";
import type { ConditionCell, ConditionRow } from "../../core/reference/mod.ts";
import { Identifier } from "../common/identifier.tsx";
import { ExampleCell, type Tone } from "./example_cell.tsx";

const TONES: Readonly<Record<ConditionCell["result"], Tone>> = {
  sent: "yes",
  onArrival: "partly",
  notSent: "no",
  refused: "fault",
};

export function ConditionGrid({ base, rows }: { base: string; rows: readonly ConditionRow[] }): JSX.Element {
  const words = REFERENCE_STRINGS.conditionTable;
  return (
    <table class="reference-table" aria-label={words.title}>
      <thead>
        <tr>
          <th scope="col">{words.condition}</th>
          {rows[0].cells.map(({ viewer }) => (
            <th key={viewer} scope="col">
              {words.viewers[viewer]} <small>{words.standings[viewer]}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ condition, setting, cells }) => (
          <tr key={`${condition} ${setting}`}>
            <th scope="row">
              <code>
                <Identifier name={condition} />
              </code>{" "}
              <small>{setting ? words.settings[setting] : wordFor(words.meanings, condition)}</small>
            </th>
            {cells.map((cell) => (
              <ExampleCell key={cell.viewer} base={base} cell={cell} tone={TONES[cell.result]}>
                {words.results[cell.result]}
              </ExampleCell>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
