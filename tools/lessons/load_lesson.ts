import { statSync } from "node:fs";
import { ANSWER_DIFF } from "../../core/course/format/lesson_answers.ts";
import { hasHiddenChecks, HIDDEN_FOLDER, pathKey, topOf } from "../../core/course/format/lesson_files.ts";
import { parseLesson } from "../../core/course/format/lesson_folder.ts";
import { partsLacking, spelledAsBuiltIn } from "../../core/course/format/lesson_layers.ts";
import { type Diagnostic, diagnostic } from "../../core/cpp/mod.ts";
import { InputError, Mistakes } from "../../core/input/mod.ts";
import { type CourseProblem, type LoadedLesson, onDisk } from "./course.ts";
import { filesBelow, readCourseText } from "./disk.ts";

const TEXT_FILE = /\.(md(\.txt)?|ya?ml(\.txt)?|h|hpp|cpp)$/i;
export const TRANSLATION = /(?:^|[\\/])lesson\.([^./\\]+)\.md$/i;

export interface LessonReading {
  /** Absent if the lesson cannot run. */
  readonly loaded?: LoadedLesson;
  readonly problems: readonly CourseProblem[];
}

/** Cache of each lesson by its folder, so that saving a file parses that lesson again and not the whole course. */
const readings = new Map<string, { readonly stamp: string; readonly reading: LessonReading }>();

function stampOf(paths: Iterable<string>): string {
  return [...paths].map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return `${path} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }).join("\n");
}

/** From a file's path within the lesson to its full path. */
type Paths = ReadonlyMap<string, string>;

function readTexts(paths: Paths, mistakes: Mistakes): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [name, path] of paths) {
    if (TEXT_FILE.test(name) || ANSWER_DIFF.test(name)) mistakes.attempt(() => texts.set(name, readCourseText(path)));
  }
  return texts;
}

function read(id: string, folder: string, own: Paths, builtIn: Paths, stamp: string): LessonReading {
  const tag = (problem: Diagnostic): CourseProblem => ({
    ...problem,
    lesson: id,
    language: TRANSLATION.exec(problem.file)?.[1],
  });
  const mistakes = new Mistakes();
  const ownTexts = readTexts(own, mistakes);
  const builtInTexts = readTexts(builtIn, mistakes);
  const unreadable = mistakes.found.map(tag);
  if (unreadable.some(({ language }) => language === undefined)) return { problems: unreadable };
  const paths = new Map([...builtIn, ...own]);
  const locate = (problems: readonly Diagnostic[]): CourseProblem[] => [
    ...unreadable,
    ...problems.map((problem) => tag(onDisk({ folder, paths }, problem))),
  ];
  try {
    const parsed = parseLesson(id, ownTexts, builtInTexts);
    return { loaded: { ...parsed, folder, paths, stamp }, problems: locate(parsed.problems) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = locate(error.diagnostics);
    if (own.size === 0 || !problems.some(({ file }) => [...builtIn.values()].includes(file))) return { problems };
    const message =
      `This folder has no ${partsLacking(own.keys()).join(" and no ")}, so it changes the built-in lesson ` +
      `and inherits its other files. To change one of those, copy it here.`;
    return { problems: [...problems, tag(diagnostic("note", "input", message, topOf(folder)))] };
  }
}

/** Where a lesson's files are. */
export interface LessonSource {
  readonly folder: string;
  /** The folder of the built-in lesson that the files in `folder` add to or replace. It is `folder` if there are none. */
  readonly builtInFolder?: string;
}

export interface LoadOptions {
  /** Reads each lesson's `hidden/` too. Nothing that publishes may ask for it. */
  readonly withHidden?: boolean;
  /** Languages to read and publish beside those that the course asks for. */
  readonly languages?: readonly string[];
}

function lessonFiles(folder: string, { withHidden }: LoadOptions): Paths {
  const paths = filesBelow(folder);
  if (withHidden || !hasHiddenChecks(paths.keys())) return paths;
  return new Map([...paths].filter(([name]) => !pathKey(name).startsWith(HIDDEN_FOLDER)));
}

/** Of a built-in lesson's translations, only those in `options.languages` are read. */
export function loadLesson(id: string, { folder, builtInFolder }: LessonSource, options: LoadOptions): LessonReading {
  const mistakes = new Mistakes();
  const isWanted = (name: string): boolean => {
    const language = TRANSLATION.exec(name)?.[1];
    return language === undefined || options.languages?.includes(language) === true;
  };
  const builtIn = mistakes.attempt((): Paths =>
    new Map(
      builtInFolder === undefined ? [] : [...lessonFiles(builtInFolder, options)].filter(([name]) => isWanted(name)),
    )
  );
  const own = builtIn &&
    mistakes.attempt((): Paths =>
      folder === builtInFolder ? new Map() : spelledAsBuiltIn(lessonFiles(folder, options), builtIn.keys())
    );
  if (!own || !builtIn) return { problems: mistakes.found.map((problem) => ({ ...problem, lesson: id })) };
  const stamp = stampOf([...builtIn.values(), ...own.values()]);
  const earlier = readings.get(folder);
  const reading = earlier?.stamp === stamp ? earlier.reading : read(id, folder, own, builtIn, stamp);
  readings.set(folder, { stamp, reading });
  return reading;
}
