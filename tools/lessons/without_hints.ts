import type { Lesson } from "../../core/course/format/lesson.ts";
import { proseOf } from "../../core/course/format/lesson_text.ts";
import type { Course } from "./course.ts";

const LINK_DEFINITION = /^ {0,3}(\[[^\]\n]+\]):.*$/gm;

function lessonWithoutHints(lesson: Lesson): Lesson {
  const bare = { ...lesson, stages: lesson.stages.map((stage) => ({ ...stage, hints: [] })) };
  // A link that the rest of the text uses may be defined in a hint.
  const rest = proseOf(bare).join("\n").toLowerCase();
  const definitions = lesson.stages.flatMap(({ hints }) => hints).flatMap((hint) => [...hint.matchAll(LINK_DEFINITION)])
    .filter(([, label]) => rest.includes(label.toLowerCase())).map(([line]) => line);
  return { ...bare, prose: [bare.prose, ...definitions].join("\n\n") };
}

/** The course with no hint in any language. Pages, the search index, images and handouts are all made from this. */
export function withoutHints(course: Course): Course {
  return {
    ...course,
    lessons: course.lessons.map(lessonWithoutHints),
    parsed: course.parsed.map((loaded) => ({
      ...loaded,
      lesson: lessonWithoutHints(loaded.lesson),
      editions: loaded.editions.map((edition) => ({ ...edition, lesson: lessonWithoutHints(edition.lesson) })),
    })),
  };
}
