import type { JSX } from "preact";
import type { ListedLesson } from "../client/course/course_index.ts";
import { type LearningPath, placeToContinue } from "../client/course/learning_paths.ts";
import { STRINGS } from "../client/strings/mod.ts";
import { placeUrl } from "../client/site/urls.ts";
import { AuditOffer } from "../components/course/audit_offer.tsx";
import { LessonList } from "../components/course/lesson_list.tsx";
import { PathCards } from "../components/course/path_cards.tsx";
import { useCourseProgress } from "../components/course/use_course_progress.ts";
import { WorkTransfer } from "../components/course/work_transfer.tsx";

interface CourseOverviewProps {
  readonly base: string;
  readonly lessons: readonly ListedLesson[];
  readonly paths: readonly LearningPath[];
}

export default function CourseOverview({ base, lessons, paths }: CourseOverviewProps): JSX.Element {
  const progress = useCourseProgress(base, lessons);
  const { statuses, last } = progress;
  const place = placeToContinue(lessons.map(({ id }) => id), paths, statuses, last);
  const next = lessons.find(({ id }) => id === place?.lesson);
  const isNew = statuses.size === 0 && next === lessons[0] && place?.path === undefined;
  return (
    <div class="course-overview">
      {place && next && (
        <a class="button primary" href={placeUrl(base, place)}>
          {isNew ? STRINGS.course.start : STRINGS.course.resume({ lesson: next.title })} →
        </a>
      )}
      {paths.length > 0 && <PathCards base={base} paths={paths} lessons={lessons} progress={progress} />}
      <AuditOffer base={base} />
      <LessonList base={base} lessons={lessons} progress={progress} />
      <section>
        <h2>{STRINGS.work.heading}</h2>
        <WorkTransfer base={base} lessons={lessons} />
      </section>
    </div>
  );
}
