import type { Lesson } from "../../core/course/format/lesson.ts";
import type { Match } from "../course/lesson_search.ts";
import type { Html } from "../course/rendered_lesson.ts";

export interface IndexEntry {
  /** A symptom, a log line, or the summary of a lesson that a search found as a whole. */
  readonly text: string | Html;
  readonly isLogLine: boolean;
  /** Those that explain it, in course order. */
  readonly lessons: readonly Pick<Lesson, "id" | "title" | "chapter">[];
}

type LessonSymptoms = Pick<Lesson, "id" | "title" | "chapter" | "symptoms" | "logLines">;

/** Log lines in alphabetical order, then symptoms in course order. Lessons that list the same text share an entry. */
export function symptomIndex(lessons: readonly LessonSymptoms[]): IndexEntry[] {
  const entries = (key: "symptoms" | "logLines"): (IndexEntry & { readonly text: string })[] => {
    const mentions = lessons.flatMap((lesson) => [...new Set(lesson[key])].map((text) => ({ text, lesson })));
    return [...Map.groupBy(mentions, ({ text }) => text)].map(([text, group]) => ({
      text,
      isLogLine: key === "logLines",
      lessons: group.map(({ lesson: { id, title, chapter } }) => ({ id, title, chapter })),
    }));
  };
  const logLines = entries("logLines").sort((first, second) => first.text.localeCompare(second.text, "en"));
  return [...logLines, ...entries("symptoms")];
}

/** A search's matches, in their order. Lessons that matched by the same text share an entry. */
export function matchedEntries(matches: readonly Match[]): IndexEntry[] {
  const textOf = ({ lesson, text }: Match): IndexEntry["text"] => text ?? lesson.summary;
  return [...new Set(matches.map(textOf))].map((text) => {
    const lessons = matches.filter((match) => textOf(match) === text).map(({ lesson }) => lesson);
    return { text, isLogLine: lessons[0].logLines.some((line) => line === text), lessons };
  });
}
