import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type IndexedLesson, searchLessons } from "../../client/course/course_index.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { lessonUrl } from "../../client/site/urls.ts";
import { classes } from "../common/pointing.ts";
import { InlineProse } from "../common/prose.tsx";
import type { CourseProgress } from "./use_course_progress.ts";

interface LessonListProps {
  readonly base: string;
  readonly lessons: readonly IndexedLesson[];
  readonly progress: CourseProgress;
  readonly currentId?: string;
}

/** The course by chapter, with the learner's progress, under a search box. */
export function LessonList({ base, lessons, progress, currentId }: LessonListProps): JSX.Element {
  const words = STRINGS.course;
  const [query, setQuery] = useState("");
  const found = searchLessons(lessons, query);
  const isSearching = query.trim() !== "";
  const openFirst = (event: Event): void => {
    event.preventDefault();
    if (isSearching && found.length > 0) location.assign(lessonUrl(base, found[0].id));
  };
  return (
    <>
      <form class="course-search" role="search" onSubmit={openFirst}>
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <p role="status" class="muted">
          {isSearching
            ? words.found({ count: found.length })
            : words.progress({ solved: progress.solved, total: lessons.length })}
        </p>
      </form>
      <div class="chapters">
        {[...Map.groupBy(found, ({ chapter }) => chapter)].map(([chapter, inChapter]) => (
          <section key={chapter}>
            <h2>{chapter}</h2>
            <ol class="lesson-list">
              {inChapter.map((lesson) => {
                const { id, title, summary } = lesson;
                const status = progress.statuses.get(id);
                return (
                  <li key={id}>
                    <a href={lessonUrl(base, id)} aria-current={id === currentId ? "page" : undefined}>
                      <span class={classes("lesson-mark", status)} aria-hidden="true">
                        {status === "solved" ? "✓" : lessons.indexOf(lesson) + 1}
                      </span>
                      <span class="lesson-title">
                        <strong>{title}</strong>{" "}
                        {status && <span class={classes("badge", status === "solved" && "good")}>{words[status]}</span>}
                      </span>
                      <InlineProse text={summary} />
                    </a>
                  </li>
                );
              })}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}
