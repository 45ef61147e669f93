import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { IndexedLesson, ListedLesson } from "../../client/course/course_index.ts";
import type { LessonSearch } from "../../client/course/lesson_search.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { courseIndexUrl, lessonUrl } from "../../client/site/urls.ts";
import { classes } from "../common/pointing.ts";
import { InlineProse } from "../common/prose.tsx";
import type { CourseProgress } from "./use_course_progress.ts";

interface LessonListProps {
  readonly base: string;
  readonly lessons: readonly ListedLesson[];
  readonly progress: CourseProgress;
  readonly currentId?: string;
}

/** Every page has the list, so the search and its index are downloaded only when they are used. */
async function downloadSearch(base: string): Promise<LessonSearch> {
  const [{ lessonSearch }, index] = await Promise.all([
    import("../../client/course/lesson_search.ts"),
    fetch(courseIndexUrl(base)).then((response): Promise<IndexedLesson[]> => response.json()),
  ]);
  return lessonSearch(index);
}

/** The course by chapter, with the learner's progress, under a search box. */
export function LessonList({ base, lessons, progress, currentId }: LessonListProps): JSX.Element {
  const words = STRINGS.course;
  const search = useRef<Promise<LessonSearch>>();
  const query = useRef("");
  const [matches, setMatches] = useState<readonly ListedLesson[]>();
  const [hasFailed, setFailed] = useState(false);
  const found = matches ?? lessons;
  const find = async (): Promise<ListedLesson[] | undefined> => {
    const matchesOf = await (search.current ??= downloadSearch(base));
    if (!query.current.trim()) return undefined;
    const ids = new Set(matchesOf(query.current).map(({ lesson }) => lesson.id));
    return [...ids].flatMap((wanted) => lessons.filter(({ id }) => id === wanted));
  };
  const openFirst = async (event: Event): Promise<void> => {
    event.preventDefault();
    const first = (await find().catch(() => undefined))?.[0];
    if (first) location.assign(lessonUrl(base, first.id));
  };
  return (
    <>
      <form class="course-search" role="search" onSubmit={openFirst}>
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          onInput={({ currentTarget }) => {
            query.current = currentTarget.value;
            find().then(setMatches, () => setFailed(true));
          }}
        />
        <p role="status" class="muted">
          {hasFailed
            ? words.searchFailed
            : matches
            ? found.length > 0 ? words.found({ count: found.length }) : words.notCovered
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
