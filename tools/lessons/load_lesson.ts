import { statSync } from "node:fs";
import { InputError } from "../../core/course/input_error.ts";
import { parseLesson } from "../../core/course/lesson_folder.ts";
import { Mistakes } from "../../core/course/mistakes.ts";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { type CourseProblem, type LoadedLesson, onDisk } from "./course.ts";
import { filesBelow, readCourseText } from "./disk.ts";

const TEXT_FILE = /\.(md(\.txt)?|ya?ml(\.txt)?|h|hpp|cpp)$/i;
const TRANSLATION = /(?:^|[\\/])lesson\.([^./\\]+)\.md$/i;

export interface LessonReading {
  /** Absent if the lesson cannot run. */
  readonly loaded?: LoadedLesson;
  readonly problems: readonly CourseProblem[];
}

/** The last reading of each lesson, so that a save reads one lesson again and not the whole course. */
const readings = new Map<string, { readonly stamp: string; readonly reading: LessonReading }>();

function stampOf(paths: Iterable<string>): string {
  return [...paths].map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return `${path} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }).join("\n");
}

function read(id: string, folder: string, paths: ReadonlyMap<string, string>, stamp: string): LessonReading {
  const tag = (problem: Diagnostic): CourseProblem => ({
    ...problem,
    lesson: id,
    language: TRANSLATION.exec(problem.file)?.[1],
  });
  const mistakes = new Mistakes();
  const texts = new Map<string, string>();
  for (const [name, path] of paths) {
    if (TEXT_FILE.test(name)) mistakes.attempt(() => texts.set(name, readCourseText(path)));
  }
  const unreadable = mistakes.found.map(tag);
  if (unreadable.some(({ language }) => language === undefined)) return { problems: unreadable };
  const locate = (problems: readonly Diagnostic[]): CourseProblem[] => [
    ...unreadable,
    ...problems.map((problem) => tag(onDisk({ folder, paths }, problem))),
  ];
  try {
    const parsed = parseLesson(id, texts);
    return { loaded: { ...parsed, folder, paths, stamp }, problems: locate(parsed.problems) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: locate(error.diagnostics) };
  }
}

/** The files of each of `folders` lie over those of the one before. */
export function loadLesson(id: string, folders: readonly string[]): LessonReading {
  const mistakes = new Mistakes();
  const paths = mistakes.attempt(() => new Map(folders.flatMap((folder) => [...filesBelow(folder)])));
  if (!paths) return { problems: mistakes.found.map((problem) => ({ ...problem, lesson: id })) };
  const [folder, stamp] = [folders.at(-1)!, stampOf(paths.values())];
  const earlier = readings.get(folder);
  const reading = earlier?.stamp === stamp ? earlier.reading : read(id, folder, paths, stamp);
  readings.set(folder, { stamp, reading });
  return reading;
}
