import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";

/** "Running" replaces the score only after this long. Most checks finish sooner, and the score would flicker. */
const SAY_RUNNING_AFTER_MS = 400;

/** Whether the verdicts on show are those of older code, or missing, for long enough to say so. */
export function useChecksAreRunning(session: LessonSession): boolean {
  const { checkedFiles } = session.run.value;
  const isDue = checkedFiles !== session.files.value;
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(isDue), isDue ? SAY_RUNNING_AFTER_MS : 0);
    return (): void => clearTimeout(timer);
  }, [isDue]);
  return isDue && (isLate || checkedFiles === undefined);
}

export function CheckScore({ session }: { session: LessonSession }): JSX.Element {
  const { isSolved, passedChecks, totalChecks } = session.progress.value;
  const { areChecksStale } = session.run.value;
  if (useChecksAreRunning(session)) return <span class="badge">{STRINGS.bits.running}</span>;
  if (areChecksStale) return <span class="badge warning">{STRINGS.checks.stale}</span>;
  return (
    <span class={isSolved ? "badge good" : "badge"}>
      {STRINGS.checks.score({ passed: passedChecks, total: totalChecks })}
    </span>
  );
}
