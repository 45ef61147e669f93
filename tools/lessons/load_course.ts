import { join, resolve } from "node:path";
import { hasHiddenChecks, topOf } from "../../core/course/format/lesson_files.ts";
import { DEFAULT_LANGUAGE, type Lesson } from "../../core/course/format/lesson.ts";
import { partsLacking } from "../../core/course/format/lesson_layers.ts";
import { diagnostic, didYouMean } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { CHECKOUT } from "../site/checkout.ts";
import { type CourseFiles, readCourseFiles } from "./course_files.ts";
import type { Course, CourseProblem, LoadedLesson } from "./course.ts";
import { filesBelow, isFolder, namesIn } from "./disk.ts";
import { type LessonSource, loadLesson, type LoadOptions, TRANSLATION } from "./load_lesson.ts";

export const BUILT_IN_LESSONS: string = join(CHECKOUT, "lessons");

const LESSON_FILE = /^(lesson\.([^.]+\.)?md|checks\.ya?ml)(\.txt)?$/i;
/** The kinds of file that can change a built-in lesson. */
const CHANGE_FILE = /\.(h|hpp|cpp|ya?ml|diff)(\.txt)?$/i;

/** The ids of the folders in `directory` that have a lesson's files. */
export function lessonIdsIn(directory: string): string[] {
  const holdsLesson = (folder: string): boolean =>
    isFolder(folder) &&
    new Mistakes().attempt(() =>
        namesIn(folder).some((name) => LESSON_FILE.test(name)) || hasHiddenChecks(filesBelow(folder, 1).keys())
      ) === true;
  return namesIn(directory).filter((id) => holdsLesson(join(directory, id)));
}

/** The paths of the files in a lesson's folder. If it cannot be read, `loadLesson` says so. */
function pathsIn(folder: string): string[] {
  return [...new Mistakes().attempt(() => filesBelow(folder, 2))?.keys() ?? []];
}

/** The folders that hold no lesson of their own, but change files of a built-in one. Warns of a misspelt id. */
function changedIdsIn(directory: string, builtIn: readonly string[], mistakes: Mistakes): string[] {
  const lessons = lessonIdsIn(directory);
  return namesIn(directory).filter((id) => {
    const folder = join(directory, id);
    const advice = builtIn.includes(id) ? undefined : didYouMean(id, builtIn);
    if (lessons.includes(id) || advice === "" || !isFolder(folder)) return false;
    const inherited = advice ? [] : pathsIn(join(BUILT_IN_LESSONS, id));
    if (!pathsIn(folder).some((path) => CHANGE_FILE.test(path) || inherited.includes(path))) return false;
    if (advice === undefined) return true;
    const message = `This folder is not used: it has no lesson.md, and no built-in lesson has its name.${advice}`;
    mistakes.found.push(diagnostic("warning", "input", message, topOf(folder)));
    return false;
  });
}

/** Where each lesson is read from. A folder with a built-in id changes that lesson, unless it is a whole lesson. */
function findLessons(
  directory: string,
  { listed, onPaths, withPoints }: CourseFiles,
  mistakes: Mistakes,
): Map<string, LessonSource> {
  const builtIn = resolve(directory) === BUILT_IN_LESSONS ? [] : lessonIdsIn(BUILT_IN_LESSONS);
  const sources = new Map<string, LessonSource>();
  for (const id of [...lessonIdsIn(directory), ...changedIdsIn(directory, builtIn, mistakes)].sort()) {
    const folder = join(directory, id);
    const isAddition = builtIn.includes(id) && partsLacking(pathsIn(folder)).length > 0;
    sources.set(id, isAddition ? { folder, builtInFolder: join(BUILT_IN_LESSONS, id) } : { folder });
  }
  for (const { id, at } of listed.filter(({ id }) => !sources.has(id))) {
    if (builtIn.includes(id)) {
      const folder = join(BUILT_IN_LESSONS, id);
      sources.set(id, { folder, builtInFolder: folder });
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

/** The languages that `course.yaml` lists, or else those that the course's own files are written in. */
function languagesAskedFor(directory: string, ids: readonly string[], own: CourseFiles): string[] {
  if (own.languages) return own.languages.map(({ language }) => language);
  const names = ids.flatMap((id) => new Mistakes().attempt(() => namesIn(join(directory, id))) ?? []);
  const translated = names.flatMap((name) => TRANSLATION.exec(name)?.[1] ?? []);
  return [...translated, ...own.strings.keys(), ...Object.keys(own.phrases)];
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
  const asked = [
    ...new Set([...languagesAskedFor(directory, sources.map(([id]) => id), own), ...options.languages ?? []]),
  ];
  const readings = sources
    .filter(([id]) => only.length === 0 || only.includes(id))
    .map(([id, source]) => loadLesson(id, source, { ...options, languages: asked }));
  const loaded = readings.flatMap((reading) => reading.loaded ?? []);
  // Points may name a hidden check, so only a reading that has those can tell a misspelling.
  if (options.withHidden) reportUnknownChecks(loaded, own, mistakes);
  const lessons = arrange(loaded, own);
  const translated = loaded.flatMap(({ editions }) => editions.map(({ lesson }) => lesson.language));
  const hasText = (language: string): boolean =>
    translated.includes(language) || layers.some(({ strings }) => strings.has(language));
  const languages = [...new Set([DEFAULT_LANGUAGE, ...asked.filter(hasText).sort()])];
  for (const { language, at } of only.length === 0 ? own.languages ?? [] : []) {
    if (languages.includes(language)) continue;
    mistakes.add(
      `Nothing is translated into '${language}': no lesson.${language}.md or strings.${language}.yaml was read.`,
      at,
    );
  }
  const byLanguage = <Value>(value: (language: string) => Value): Record<string, Value> =>
    Object.fromEntries(languages.map((language) => [language, value(language)]));
  const found: CourseProblem[] = [...mistakes.found, ...readings.flatMap(({ problems }) => problems)];
  return {
    title: own.title,
    ids: sources.map(([id]) => id),
    reused: sources.filter(([, { builtInFolder }]) => builtInFolder !== undefined).map(([id]) => id),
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
    problems: found.filter(({ severity }) => severity !== "warning"),
    warnings: found.filter(({ severity }) => severity === "warning"),
  };
}
