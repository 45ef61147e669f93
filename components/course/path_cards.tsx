import type { JSX } from "preact";
import type { ListedLesson } from "../../client/course/course_index.ts";
import { firstUnsolved, type LearningPath, pathAt } from "../../client/course/learning_paths.ts";
import { placeUrl } from "../../client/site/urls.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { classes } from "../common/pointing.ts";
import type { CourseProgress } from "./use_course_progress.ts";

interface PathCardsProps {
  readonly base: string;
  readonly paths: readonly LearningPath[];
  readonly lessons: readonly ListedLesson[];
  readonly progress: CourseProgress;
}

function PathCard(
  { base, path, lessons, progress }: Omit<PathCardsProps, "paths"> & { path: LearningPath },
): JSX.Element {
  const words = STRINGS.course;
  const { statuses, last } = progress;
  const titleOf = (id: string): string => lessons.find((lesson) => lesson.id === id)!.title;
  const urlOf = (lesson: string): string => placeUrl(base, { lesson, path: path.id });
  const next = firstUnsolved(path.lessons, statuses, last && pathAt([path], last) ? last.lesson : undefined);
  const solved = path.lessons.filter((id) => statuses.get(id) === "solved").length;
  const isBegun = next !== path.lessons[0] || path.lessons.some((id) => statuses.has(id));
  return (
    <li class="path-card">
      <h3>{path.title}</h3>
      <p class="muted">{path.summary}</p>
      <ol>
        {path.lessons.map((id, index) => {
          const status = statuses.get(id);
          const label = `${index + 1}. ${titleOf(id)}${status ? ` (${words[status]})` : ""}`;
          return (
            <li key={id}>
              <a class={classes("lesson-mark", status)} href={urlOf(id)} title={label} aria-label={label}>
                {status === "solved" ? "✓" : index + 1}
              </a>
            </li>
          );
        })}
      </ol>
      <p class="path-next">
        <span class="muted">{words.progress({ solved, total: path.lessons.length })}</span>
        {next === undefined ? <span class="badge good">{words.pathDone}</span> : (
          <a href={urlOf(next)}>
            {isBegun ? words.pathNext({ lesson: titleOf(next) }) : words.pathStart} →
          </a>
        )}
      </p>
    </li>
  );
}

/** The course's short paths, each with the learner's progress and its next lesson. */
export function PathCards({ paths, ...shared }: PathCardsProps): JSX.Element {
  return (
    <section class="paths">
      <h2>{STRINGS.course.paths}</h2>
      <ul>{paths.map((path) => <PathCard key={path.id} path={path} {...shared} />)}</ul>
    </section>
  );
}
