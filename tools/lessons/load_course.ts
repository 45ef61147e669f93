import { join, resolve } from "node:path";
import { hasHiddenChecks, topOf } from "../../core/course/format/lesson_files.ts";
import { DEFAULT_LANGUAGE, type Lesson } from "../../core/course/format/lesson.ts";
import { didYouMean } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { CHECKOUT } from "../site/checkout.ts";
import { type CourseFiles, readCourseFiles } from "./course_files.ts";
import type { Course, CourseProblem, LoadedLesson } from "./course.ts";
import { filesBelow, isFolder, namesIn } from "./disk.ts";
import { type LessonSource, loadLesson, type LoadOptions } from "./load_lesson.ts";

export const BUILT_IN_LESSONS: string = join(CHECKOUT, "lessons");

const LESSON_FILE = /^(lesson\.([^.]+\.)?md|checks\.ya?ml)(\.txt)?$/i;
const CHECKS_FILE = /^checks\.ya?ml$/i;

/** The ids of the folders in `directory` that have a lesson's files. */
export function lessonIdsIn(directory: string): string[] {
  const holdsLesson = (folder: string): boolean =>
    isFolder(folder) &&
    new Mistakes().attempt(() =>
        namesIn(folder).some((name) => LESSON_FILE.test(name)) || hasHiddenChecks(filesBelow(folder, 1).keys())
      ) === true;
  return namesIn(directory).filter((id) => holdsLesson(join(directory, id)));
}

/** Where each lesson of the course is read from. A folder with a built-in id and no checks adds to the built-in lesson. */
function findLessons(
  directory: string,
  { listed, onPaths, withPoints }: CourseFiles,
  mistakes: Mistakes,
): Map<string, LessonSource> {
  const builtIn = resolve(directory) === BUILT_IN_LESSONS ? [] : lessonIdsIn(BUILT_IN_LESSONS);
  const sources = new Map<string, LessonSource>();
  for (const id of lessonIdsIn(directory)) {
    const folder = join(directory, id);
    const isAddition = builtIn.includes(id) && !namesIn(folder).some((name) => CHECKS_FILE.test(name));
    sources.set(id, isAddition ? { folder, builtInFolder: join(BUILT_IN_LESSONS, id) } : { folder });
  }
  for (const { id, at } of listed.filter(({ id }) => !sources.has(id))) {
    if (builtIn.includes(id)) {
      sources.set(id, { folder: join(BUILT_IN_LESSONS, id) });
    } else {
      const advice = didYouMean(id, [...sources.keys(), ...builtIn]);
      mistakes.add(`There is no lesson '${id}', here or built in.${advice}`, at);
    }
  }
  for (
    const { id, at } of [...onPaths, ...withPoints.filter(({ check }) => !check)].filter(({ id }) => !sources.has(id))
  ) {
    const advice = builtIn.includes(id) ? " Add it to a chapter first." : didYouMean(id, sources.keys());
    mistakes.add(`The course has no lesson '${id}'.${advice}`, at);
  }
  return sources;
}

/** Lessons that `course.yaml` lists come first. The others follow by `order`, each chapter's kept together. */
function arrange(parsed: readonly LoadedLesson[], { listed }: CourseFiles): Lesson[] {
  const all = parsed.map(({ lesson }) => lesson).sort((first, second) => first.order - second.order);
  const placed = listed.flatMap(({ id, chapter }) =>
    all.filter((lesson) => lesson.id === id).map((lesson) => ({ ...lesson, chapter }))
  );
  const rest = all.filter((lesson) => !listed.some(({ id }) => id === lesson.id));
  return [...Map.groupBy([...placed, ...rest], ({ chapter }) => chapter).values()].flat();
}

/** The lesson with the points that `course.yaml` gives it. */
function withCoursePoints(loaded: LoadedLesson, { points }: CourseFiles): LoadedLesson {
  const given = points.get(loaded.lesson.id);
  if (!given) return loaded;
  const checks = { ...loaded.points.checks, ...given.checks };
  return { ...loaded, points: { total: given.total ?? loaded.points.total, checks } };
}

function reportUnknownChecks(parsed: readonly LoadedLesson[], { withPoints }: CourseFiles, mistakes: Mistakes): void {
  for (const { id, check, at } of withPoints) {
    const known = parsed.find(({ lesson }) => lesson.id === id)?.checkPlaces;
    if (check && known && !known.has(check)) {
      mistakes.add(`${id} has no check '${check}'.${didYouMean(check, known.keys())}`, at);
    }
  }
}

function chapterNames(parsed: readonly LoadedLesson[], language: string): Record<string, string> {
  return Object.fromEntries(
    parsed.flatMap(({ lesson: { chapter }, editions }) =>
      editions.filter(({ lesson }) => lesson.language === language && lesson.chapter !== chapter)
        .map(({ lesson }) => [chapter, lesson.chapter])
    ),
  );
}

/**
 * Reads a course without running any lesson's code. A broken lesson is listed in `problems`, and the rest are still
 * read. If `only` has ids, just those lessons are read.
 */
export function loadCourse(
  directory: string = BUILT_IN_LESSONS,
  only: readonly string[] = [],
  options: LoadOptions = {},
): Course {
  const mistakes = new Mistakes();
  if (!isFolder(directory)) {
    mistakes.add("There is no such folder.", topOf(directory));
    const empty = { ids: [], reused: [], lessons: [], parsed: [], strings: {}, phrases: {}, stamp: "", warnings: [] };
    return { ...empty, paths: [], languages: [DEFAULT_LANGUAGE], problems: mistakes.found };
  }
  const own = readCourseFiles(directory, mistakes);
  const layers = resolve(directory) === BUILT_IN_LESSONS ? [own] : [readCourseFiles(BUILT_IN_LESSONS, mistakes), own];
  const sources = [...findLessons(directory, own, mistakes)];
  const readings = sources
    .filter(([id]) => only.length === 0 || only.includes(id))
    .map(([id, source]) => loadLesson(id, source, options));
  const loaded = readings.flatMap((reading) => reading.loaded ?? []);
  // Points may name a hidden check, so only a reading that has those can tell a misspelling.
  if (options.withHidden) reportUnknownChecks(loaded, own, mistakes);
  const lessons = arrange(loaded, own);
  const translated = loaded.flatMap(({ editions }) => editions.map(({ lesson }) => lesson.language));
  const languages = [...new Set([DEFAULT_LANGUAGE, ...[...translated, ...own.strings.keys()].sort()])];
  const byLanguage = <Value>(value: (language: string) => Value): Record<string, Value> =>
    Object.fromEntries(languages.map((language) => [language, value(language)]));
  const found: CourseProblem[] = [...mistakes.found, ...readings.flatMap(({ problems }) => problems)];
  return {
    title: own.title,
    ids: sources.map(([id]) => id),
    reused: sources.filter(([id, { folder, builtInFolder }]) => (builtInFolder ?? folder) !== join(directory, id)).map((
      [id],
    ) => id),
    lessons,
    parsed: lessons.map(({ id }) => withCoursePoints(loaded.find(({ lesson }) => lesson.id === id)!, own)),
    paths: own.paths,
    languages,
    strings: byLanguage((language) =>
      layers.map(({ strings }) => strings.get(language)).filter((table) => table !== undefined)
    ),
    phrases: byLanguage((language) =>
      Object.assign(chapterNames(loaded, language), ...layers.map(({ phrases }) => phrases[language]))
    ),
    stamp: JSON.stringify([sources, own, [...own.strings]]),
    problems: found.filter(({ severity }) => severity === "error"),
    warnings: found.filter(({ severity }) => severity !== "error"),
  };
}
