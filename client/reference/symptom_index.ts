import type { Lesson } from "../../core/course/format/lesson.ts";

export interface IndexEntry {
  readonly text: string;
  readonly isLogLine: boolean;
  /** Those that explain it, in course order. */
  readonly lessons: readonly Pick<Lesson, "id" | "title" | "chapter">[];
}

type LessonSymptoms = Pick<Lesson, "id" | "title" | "chapter" | "symptoms" | "logLines">;

/** Log lines in alphabetical order, then symptoms in course order. Lessons that list the same text share an entry. */
export function symptomIndex(lessons: readonly LessonSymptoms[]): IndexEntry[] {
  const entries = (key: "symptoms" | "logLines"): IndexEntry[] => {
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
