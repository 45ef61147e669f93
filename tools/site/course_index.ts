import type { IndexedLesson } from "../../client/course/course_index.ts";
import { wordsOf } from "../../client/course/search_terms.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { inlineProse } from "./prose.ts";

/**
 * A lesson's search keywords. Every page carries the index, so these are the code names in its text and not the whole
 * text.
 */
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

export function indexLessons(lessons: readonly Lesson[]): IndexedLesson[] {
  return lessons.map((lesson) => {
    const { id, title, chapter, summary, symptoms, logLines } = lesson;
    return {
      id,
      title,
      chapter,
      summary: inlineProse(summary),
      symptoms,
      logLines,
      keywords: keywordsOf(lesson),
    };
  });
}
