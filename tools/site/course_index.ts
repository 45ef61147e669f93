import type { IndexedLesson } from "../../client/course/course_index.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { inlineProse } from "./prose.ts";

/**
 * A lesson's search keywords. Every page carries the index, so these are the code names in its text and not the whole
 * text.
 */
function keywordsOf({ summary, symptoms, logLines, prose, takeaway, stages }: Lesson): string {
  const text = [prose, takeaway, ...stages.map((stage) => stage.prose)].join("\n");
  const names = [...text.matchAll(/`([^`\n]+)`/g)].flatMap(([, code]) => code.match(/[A-Za-z]\w{3,}/g) ?? []);
  const words = [summary, ...symptoms, ...logLines, ...names].join(" ").toLowerCase().split(/[\s`]+/);
  return [...new Set(words)].join(" ");
}

export function indexLessons(lessons: readonly Lesson[]): IndexedLesson[] {
  return lessons.map((lesson) => {
    const { id, title, chapter, summary } = lesson;
    return { id, title, chapter, summary: inlineProse(summary), keywords: keywordsOf(lesson) };
  });
}
