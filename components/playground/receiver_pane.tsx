import type { JSX } from "preact";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import type { Reception } from "../../client/playground/reception.ts";
import type { Highlight } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import type { PlainCost } from "../../core/course/serializer_result.ts";
import { capped, shortened } from "../caps.tsx";
import { type ComparisonColumns, ComparisonTable } from "../values/comparison_table.tsx";

const PLAIN_COSTS = ["withSerializer", "changedMembers", "everyMember"] as const;

function PlainComparison({ plain }: { plain: PlainCost }): JSX.Element {
  const words = STRINGS.plain;
  return (
    <section class="plain-cost result" aria-label={words.heading}>
      <h2>{words.heading}</h2>
      {"unknownBecause" in plain
        ? <p class="muted">{words.unknown(shortened(plain.unknownBecause))}</p>
        : (
          <dl class="figures">
            {PLAIN_COSTS.map((cost) => (
              <div key={cost} title={words.help[cost]}>
                <dt>{words.costs[cost]}</dt>
                <dd>{STRINGS.bits.amount(plain[cost])}</dd>
              </div>
            ))}
          </dl>
        )}
    </section>
  );
}

function columnsOf(reception: Reception | undefined): ComparisonColumns {
  if (reception?.flips.length) return STRINGS.decode.flipColumns;
  return reception?.source === "captured" ? STRINGS.decode.columns : STRINGS.values.columns;
}

/** What the receiver ends up with, and how the update compares with the engine's own. */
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
      {reception?.plain && reception.flips.length === 0 && <PlainComparison plain={reception.plain} />}
    </div>
  );
}
