import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LessonSession } from "../client/lesson_session.ts";
import { STRINGS } from "../client/strings.ts";

const SECTIONS = ["guide", "checks", "editor", "bits", "outcome"] as const;
/** A screen reader hears the result once typing pauses, not at every key. */
const ANNOUNCE_AFTER_MS = 1000;

/** On a narrow screen, where the panes are stacked, it keeps the result in view and leads to each pane. */
export function ResultStrip({ session }: { session: LessonSession }): JSX.Element {
  const { result, isStale } = session.run.value;
  const bitCount = result?.bitCount;
  const { passedChecks, totalChecks } = session.progress.value;
  const summary = bitCount === undefined ? isStale ? STRINGS.bits.noResult : STRINGS.bits.running : [
    STRINGS.bits.amount(bitCount),
    isStale ? STRINGS.bits.stale : STRINGS.checks.score(passedChecks, totalChecks),
  ].join(" · ");
  const [announced, setAnnounced] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setAnnounced(summary), ANNOUNCE_AFTER_MS);
    return (): void => clearTimeout(timer);
  }, [summary]);
  return (
    <>
      <p class="visually-hidden" role="status">{announced}</p>
      <nav class="result-strip" aria-label={STRINGS.sections.label}>
        <p>{summary}</p>
        {SECTIONS.map((id) => <a key={id} href={`#${id}`}>{STRINGS.sections[id]}</a>)}
      </nav>
    </>
  );
}
