import { join } from "node:path";
import type { LearningPath } from "../../client/course/learning_paths.ts";
import type { TemplateTable } from "../../client/strings/templates.ts";
import { DEFAULT_LANGUAGE, type Lesson } from "../../core/course/format/lesson.ts";
import type { ParsedLesson } from "../../core/course/format/lesson_folder.ts";
import type { Diagnostic, Location } from "../../core/cpp/mod.ts";

export interface LoadedLesson extends ParsedLesson {
  readonly folder: string;
  /** The full path of each of its files, by its path within the lesson. */
  readonly paths: ReadonlyMap<string, string>;
  /** Changes whenever one of the lesson's files does. */
  readonly stamp: string;
}

export interface CourseProblem extends Diagnostic {
  /** The id of the lesson that has the problem. Absent for a problem of the whole course. */
  readonly lesson?: string;
  /** Set if the problem is in one translation only. */
  readonly language?: string;
}

export interface Course {
  readonly title?: string;
  /** The id of every lesson, including those that were not asked for or could not be read. */
  readonly ids: readonly string[];
  /** The ids of the built-in lessons that this course includes, if it is not the built-in course. */
  readonly reused: readonly string[];
  /** In course order, in English, with their figures still to be filled in. */
  readonly lessons: readonly Lesson[];
  /** The same lessons, with their translations and the answers that prove their checks. */
  readonly parsed: readonly LoadedLesson[];
  /** As `course.yaml` has them. */
  readonly paths: readonly LearningPath[];
  /** English, and then each language that the course publishes. */
  readonly languages: readonly string[];
  /** By language: tables of interface text. A later table overrides an earlier one. */
  readonly strings: Readonly<Record<string, readonly TemplateTable[]>>;
  /** By language, from English: what `course.yaml` says of the course, its chapters and its paths. */
  readonly phrases: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Changes whenever the set of lessons, `course.yaml` or a file of strings does. */
  readonly stamp: string;
  /** Why some files could not be used: errors, and notes on them. */
  readonly problems: readonly CourseProblem[];
  /** What is out of date in translations, and files that may not do what their author meant. */
  readonly warnings: readonly CourseProblem[];
}

/** A title or a summary from `course.yaml`, in a language. */
export function titleIn(course: Course, language: string, title: string): string {
  const phrases = course.phrases[language] ?? {};
  return Object.hasOwn(phrases, title) ? phrases[title] : title;
}

/** Each lesson in a language, or in English where it has no translation. */
export function lessonsIn(course: Course, language: string): readonly Lesson[] {
  if (language === DEFAULT_LANGUAGE) return course.lessons;
  return course.lessons.map((english) => {
    const editions = course.parsed.find(({ lesson }) => lesson.id === english.id)?.editions ?? [];
    const lesson = editions.find((edition) => edition.lesson.language === language)?.lesson ?? english;
    return { ...lesson, order: english.order, chapter: titleIn(course, language, english.chapter) };
  });
}

/** The paths in a language, without the lessons that could not be read. */
export function pathsIn(course: Course, language: string): LearningPath[] {
  return course.paths.map(({ id, title, summary, lessons }) => ({
    id,
    title: titleIn(course, language, title),
    summary: titleIn(course, language, summary),
    lessons: [...new Set(lessons)].filter((wanted) => course.lessons.some((lesson) => lesson.id === wanted)),
  })).filter(({ lessons }) => lessons.length > 0);
}

/** Turns a location within a lesson's folder into one with the file's full path. */
export function onDisk<Place extends Location>(lesson: Pick<LoadedLesson, "folder" | "paths">, place: Place): Place {
  return { ...place, file: lesson.paths.get(place.file) ?? join(lesson.folder, place.file) };
}
