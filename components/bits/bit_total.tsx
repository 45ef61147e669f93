import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";
import { MaximiseButton } from "../layout/maximise.tsx";

interface BitTotalProps {
  readonly bitCount: number | undefined;
  /** The total before the last change. */
  readonly before?: number;
  /** Says what was counted. */
  readonly scope: string;
  readonly isRunning: ReadonlySignal<boolean>;
  readonly isStale: boolean;
}

/** Programs read the total's text as a number, so the separators between these groups are drawn by the style sheet. */
function digitGroups(count: number): JSX.Element[] {
  return `${count}`.split(/(?=(?:\d{3})+$)/).map((digits, index) => <span key={index}>{digits}</span>);
}

export function BitTotal({ bitCount, before, scope, isRunning, isStale }: BitTotalProps): JSX.Element {
  return (
    <div class="bit-total pane-bar">
      <p class="result">
        <strong data-testid="bit-count">{bitCount !== undefined && digitGroups(bitCount)}</strong>{" "}
        {bitCount !== undefined && `${STRINGS.bits.unit({ count: bitCount })} ${scope}`}
      </p>
      {!isStale && before !== undefined && before !== bitCount && (
        <span class="badge note was">{STRINGS.bits.was({ count: before })}</span>
      )}
      {isStale && (
        <span class="badge warning">{bitCount === undefined ? STRINGS.bits.noResult : STRINGS.bits.stale}</span>
      )}
      {isRunning.value && !isStale && <span class="badge running">{STRINGS.bits.running}</span>}
      <MaximiseButton pane="bits" />
    </div>
  );
}
