import type { IndexedLesson, ListedLesson } from "../../client/course/course_index.ts";
import { wordsOf } from "../../client/course/search_terms.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { lessonsIn } from "../lessons/course.ts";
import type { Site } from "./current_request.ts";
import { inlineProse } from "./prose.ts";

/** A lesson's search keywords: the code names in its text. The whole text would match nearly any query. */
function keywordsOf(lesson: Lesson): string {
  const { prose, takeaway, stages } = lesson;
  const text = [prose, takeaway, ...stages.flatMap((stage) => [stage.prose, ...stage.hints])].join("\n");
  const names = [...text.matchAll(/`([^`\n]+)`/g)].flatMap(([, code]) => wordsOf(code));
  return [...new Set([...names, ...taughtBy(lesson)])].join(" ");
}

/** The names that the solution adds to the starting code, which are what the lesson has the learner write. */
function taughtBy({ files, solution }: Lesson): string[] {
  const namesIn = (sources: Lesson["files"]): string[] =>
    sources.flatMap(({ text }) => text.replace(/\/\/.*|\/\*[^]*?\*\//g, "").match(/\b[A-Z]\w*[A-Z_]\w*/g) ?? []);
  const given = new Set(namesIn(files));
  return namesIn(solution).filter((name) => !given.has(name));
}

export function listLesson({ id, title, chapter, summary }: Lesson): ListedLesson {
  return { id, title, chapter, summary: inlineProse(summary) };
}

export function indexLessons(lessons: readonly Lesson[]): IndexedLesson[] {
  return lessons.map((lesson) => {
    const { symptoms, logLines } = lesson;
    return { ...listLesson(lesson), symptoms, logLines, keywords: keywordsOf(lesson) };
  });
}

/** A site that hides its solutions takes no keyword from them. */
export function indexOfSite({ course, hidesSolutions }: Site, language: string): IndexedLesson[] {
  return indexLessons(
    lessonsIn(course, language).map((lesson) => hidesSolutions ? { ...lesson, solution: [] } : lesson),
  );
}
