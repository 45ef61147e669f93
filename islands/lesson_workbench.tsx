import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LessonSession } from "../client/lesson/lesson_session.ts";
import type { RenderedLesson } from "../client/course/rendered_lesson.ts";
import { STRINGS } from "../client/strings/mod.ts";
import type { PageLink } from "../client/site/urls.ts";
import { useChecksAreRunning } from "../components/guide/check_score.tsx";
import { Guide } from "../components/guide/guide.tsx";
import { LinkBanner } from "../components/lesson/lesson_notices.tsx";
import { NetworkPanes } from "../components/lesson/network_panes.tsx";
import { Workbench } from "../components/layout/workbench.tsx";
import { ResultStrip } from "../components/bits/result_strip.tsx";
import { ShareButton } from "../components/site/share_button.tsx";
import { SerializerPanes } from "../components/lesson/serializer_panes.tsx";

interface LessonWorkbenchProps {
  readonly base: string;
  readonly lesson: RenderedLesson;
  readonly next?: PageLink;
}

export default function LessonWorkbench({ base, lesson, next }: LessonWorkbenchProps): JSX.Element {
  const session = useMemo(() => new LessonSession(lesson, base), []);
  useLayoutEffect(() => session.start(), []);

  const { result, isStale, checks } = session.run.value;
  const isChecking = useChecksAreRunning(session) || result?.isPartial;
  const failure = isChecking ? undefined : checks.flat().find(({ passed }) => !passed);
  const { passedChecks, totalChecks } = session.progress.value;
  const exercise = session.exercise.value;
  return (
    <Workbench layout={exercise.kind} lessonId={lesson.id} isStale={isStale} isBusy={session.isRunning.value}>
      <ShareButton shared={() => session.shared()} />
      <LinkBanner session={session} />
      <Guide session={session} next={next} />
      {exercise.kind === "serializer"
        ? <SerializerPanes session={session} exercise={exercise} />
        : <NetworkPanes session={session} exercise={exercise} />}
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
