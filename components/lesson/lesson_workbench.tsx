import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LessonSession } from "../../client/lesson/lesson_session.ts";
import type { RenderedLesson } from "../../client/course/rendered_lesson.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { Exercise } from "../../core/course/format/lesson.ts";
import type { PageLink } from "../../client/site/urls.ts";
import { useChosenPath } from "../common/use_chosen_path.ts";
import { useChecksAreRunning } from "../guide/check_score.tsx";
import { Guide } from "../guide/guide.tsx";
import { LinkBanner } from "./lesson_notices.tsx";
import { Workbench } from "../layout/workbench.tsx";
import { ResultStrip } from "../bits/result_strip.tsx";
import { ShareButton } from "../site/share_button.tsx";

export interface LessonProps {
  readonly base: string;
  readonly lesson: RenderedLesson;
  readonly next?: PageLink;
  /** What comes next on each learning path that the lesson is on. */
  readonly onPaths?: readonly { readonly path: string; readonly next?: PageLink }[];
}

interface LessonWorkbenchProps extends LessonProps {
  /** Draws the editor and the results. */
  readonly children: (session: LessonSession, exercise: Exercise) => ComponentChildren;
}

/** What both kinds of lesson share. Each kind is an island of its own, so that a page downloads only its own panes. */
export function LessonWorkbench({ base, lesson, next, onPaths, children }: LessonWorkbenchProps): JSX.Element {
  const session = useMemo(() => new LessonSession(lesson, base), []);
  useLayoutEffect(() => session.start(), []);
  const chosenPath = useChosenPath();
  const onPath = onPaths?.find(({ path }) => path === chosenPath);

  const { result, isStale, checks } = session.run.value;
  const isChecking = useChecksAreRunning(session) || result?.isPartial;
  const failure = isChecking ? undefined : checks.flat().find(({ passed }) => !passed);
  const { passedChecks, totalChecks } = session.progress.value;
  const exercise = session.exercise.value;
  return (
    <Workbench layout={exercise.kind} lessonId={lesson.id} isStale={isStale} isBusy={session.isRunning.value}>
      <ShareButton shared={() => session.shared()} />
      <LinkBanner session={session} />
      <Guide session={session} next={onPath ? onPath.next : next} />
      {children(session, exercise)}
      <ResultStrip
        bitCount={result?.bitCount}
        isStale={isStale}
        verdict={isChecking ? STRINGS.bits.running : STRINGS.checks.score({ passed: passedChecks, total: totalChecks })}
        spoken={failure && STRINGS.checks.nextFailure({ check: failure.title })}
        sections={["guide", "checks", "editor", "bits", "outcome"]}
      />
    </Workbench>
  );
}
