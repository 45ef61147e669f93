import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { STRINGS } from "../../client/strings/mod.ts";

/** A screen reader hears the result once typing pauses, not at every key. */
const ANNOUNCE_AFTER_MS = 1000;

interface SummaryStripProps {
  readonly summary: string;
  /** More text for a screen reader, after the summary. */
  readonly spoken?: string;
  /** The ids of the panes. */
  readonly sections: readonly Exclude<keyof typeof STRINGS.sections, "label">[];
}

interface ResultStripProps extends Omit<SummaryStripProps, "summary"> {
  readonly bitCount: number | undefined;
  readonly isStale: boolean;
  /** Follows the bit count, as the score of the checks does. */
  readonly verdict: string;
}

/** Does what the link would, but leaves the history alone, and the address, whose fragment may hold a share link. */
function goToPane(event: Event, id: string): void {
  event.preventDefault();
  const pane = document.getElementById(id);
  if (pane === null) return;
  if (!pane.hasAttribute("tabindex")) {
    pane.tabIndex = -1;
    pane.addEventListener("blur", () => pane.removeAttribute("tabindex"), { once: true });
  }
  pane.focus({ preventScroll: true });
  pane.scrollIntoView();
}

/** On a narrow screen, where the panes are stacked, it keeps the result in view and leads to each pane. */
export function SummaryStrip({ summary, spoken, sections }: SummaryStripProps): JSX.Element {
  const [announced, setAnnounced] = useState("");
  useEffect(() => {
    const timer = setTimeout(
      () => setAnnounced(spoken ? `${summary}. ${spoken}` : summary),
      ANNOUNCE_AFTER_MS,
    );
    return (): void => clearTimeout(timer);
  }, [summary, spoken]);
  return (
    <>
      <p class="visually-hidden" role="status">{announced}</p>
      <nav class="result-strip" aria-label={STRINGS.sections.label}>
        <p>{summary}</p>
        {sections.map((id) => (
          <a key={id} href={`#${id}`} onClick={(event) => goToPane(event, id)}>{STRINGS.sections[id]}</a>
        ))}
      </nav>
    </>
  );
}

export function ResultStrip({ bitCount, isStale, verdict, spoken, sections }: ResultStripProps): JSX.Element {
  const summary = bitCount === undefined
    ? isStale ? STRINGS.bits.noResult : STRINGS.bits.running
    : `${STRINGS.bits.amount({ count: bitCount })} · ${isStale ? STRINGS.bits.stale : verdict}`;
  return <SummaryStrip summary={summary} spoken={isStale ? undefined : spoken} sections={sections} />;
}
