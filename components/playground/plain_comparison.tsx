import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";
import { PLAYGROUND_STRINGS } from "../../client/strings/playground_strings.ts";
import type { PlainCost } from "../../core/serializer/mod.ts";
import { shortened } from "../common/caps.tsx";

const COSTS = ["withSerializer", "changedMembers", "everyMember"] as const;

/** The cost of sending the value in the form, beside what the engine would send with no serializer. */
export function PlainComparison({ plain }: { plain: PlainCost }): JSX.Element {
  const words = PLAYGROUND_STRINGS.plain;
  return (
    <section class="plain-cost result" aria-label={words.heading}>
      <h2>{words.heading}</h2>
      {"unknownBecause" in plain
        ? <p class="muted">{words.unknown({ reason: shortened(plain.unknownBecause) })}</p>
        : (
          <dl>
            {COSTS.map((cost) => (
              <div key={cost}>
                <dt>{words.costs[cost]}</dt>
                <dd>{STRINGS.bits.amount({ count: plain[cost] })}</dd>
              </div>
            ))}
          </dl>
        )}
    </section>
  );
}
