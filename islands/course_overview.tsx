import type { JSX } from "preact";
import type { IndexedLesson } from "../client/course/course_index.ts";
import { STRINGS } from "../client/strings/mod.ts";
import { lessonUrl } from "../client/site/urls.ts";
import { AuditOffer } from "../components/course/audit_offer.tsx";
import { LessonList } from "../components/course/lesson_list.tsx";
import { useCourseProgress } from "../components/course/use_course_progress.ts";
import { WorkTransfer } from "../components/course/work_transfer.tsx";

interface CourseOverviewProps {
  readonly base: string;
  readonly lessons: readonly IndexedLesson[];
}

export default function CourseOverview({ base, lessons }: CourseOverviewProps): JSX.Element {
  const progress = useCourseProgress(base, lessons);
  const { statuses } = progress;
  // The next lesson is the first unsolved one, starting from the furthest that the learner has worked on.
  const furthest = Math.max(0, lessons.findLastIndex(({ id }) => statuses.has(id)));
  const next = [...lessons.slice(furthest), ...lessons].find(({ id }) => statuses.get(id) !== "solved");
  return (
    <div class="course-overview">
      {next && (
        <a class="button primary" href={lessonUrl(base, next.id)}>
          {statuses.size === 0 ? STRINGS.course.start : STRINGS.course.resume({ lesson: next.title })} →
        </a>
      )}
      <AuditOffer base={base} />
      <LessonList base={base} lessons={lessons} progress={progress} />
      <section>
        <h2>{STRINGS.work.heading}</h2>
        <WorkTransfer base={base} lessons={lessons} />
      </section>
    </div>
  );
}
