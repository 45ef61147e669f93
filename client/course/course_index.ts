import type { Html } from "./rendered_lesson.ts";

/** What navigation knows of a lesson. */
export interface IndexedLesson {
  readonly id: string;
  readonly title: string;
  readonly chapter: string;
  readonly summary: Html;
  /** The text that a search looks in besides the id, the title and the chapter. In lower case. */
  readonly keywords: string;
}

/** The lessons that hold every word of the query, in the course's order. */
export function searchLessons(lessons: readonly IndexedLesson[], query: string): readonly IndexedLesson[] {
  const words = query.normalize().toLowerCase().split(/\s+/);
  return lessons.filter(({ id, title, chapter, keywords }) => {
    const text = `${id} ${title} ${chapter} ${keywords}`.normalize().toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
