import type { JSX } from "preact";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import type { Reception } from "../../client/playground/reception.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { capped, shortened } from "../common/caps.tsx";
import { type ComparisonColumns, ComparisonTable } from "../values/comparison_table.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";

function columnsOf(reception: Reception | undefined): ComparisonColumns {
  if (reception?.flips.length) return STRINGS.decode.flipColumns;
  return reception?.source === "captured" ? STRINGS.decode.columns : STRINGS.values.columns;
}

/** What the receiver ends up with. */
export function ReceiverPane(
  { session, highlight }: { session: PlaygroundSession; highlight: Highlight },
): JSX.Element {
  const { reception } = session.run.value;
  return (
    <div id="outcome" class="outcome receiver-pane">
      <div class="receiver-problems result" role="status">
        {capped(reception?.problems ?? []).map(({ file, line, message }, index) => (
          <p key={index} class="pane-note refusal">{file}:{line}: {shortened(message)}</p>
        ))}
      </div>
      <ComparisonTable members={reception?.members ?? []} columns={columnsOf(reception)} highlight={highlight} />
      <MaximiseButton pane="outcome" />
    </div>
  );
}
