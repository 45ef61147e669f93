import { join } from "node:path";
import type { z } from "zod";
import type { LearningPath } from "../../client/course/learning_paths.ts";
import type { TemplateTable } from "../../client/strings/templates.ts";
import { translationSchema } from "../../client/strings/translation_file.ts";
import { findPath, topOf } from "../../core/course/format/lesson_files.ts";
import type { LessonPoints } from "../../core/course/format/lesson_folder.ts";
import { courseSchema, languageTag } from "../../core/course/format/lesson_schema.ts";
import type { Location } from "../../core/cpp/mod.ts";
import type { Mistakes } from "../../core/input/mod.ts";
import { YamlFile } from "../../core/input/yaml_file.ts";
import { namesIn, readCourseText } from "./disk.ts";

export interface Listing {
  readonly id: string;
  readonly chapter: string;
  readonly at: Location;
}

/** What a folder of lessons says of the course as a whole, in `course.yaml` and `strings.LANGUAGE.yaml`. */
export interface CourseFiles {
  readonly title?: string;
  /** Absent if `course.yaml` does not list them. */
  readonly languages?: readonly { readonly language: string; readonly at: Location }[];
  readonly listed: readonly Listing[];
  readonly paths: readonly LearningPath[];
  /** Each mention of a lesson in a path. */
  readonly onPaths: readonly Omit<Listing, "chapter">[];
  readonly points: ReadonlyMap<string, LessonPoints>;
  /** Each mention of a lesson, or of one of its checks, under `points`. */
  readonly withPoints: readonly { readonly id: string; readonly check?: string; readonly at: Location }[];
  readonly phrases: z.output<typeof courseSchema>["phrases"];
  readonly strings: ReadonlyMap<string, TemplateTable>;
}

function openYaml(path: string): YamlFile {
  return new YamlFile({ name: path, text: readCourseText(path) });
}

function readOutline(folder: string, mistakes: Mistakes): Omit<CourseFiles, "strings"> | undefined {
  const name = findPath(namesIn(folder), "course.yaml");
  if (name === undefined) return undefined;
  const file = openYaml(join(folder, name));
  const { title, languages, chapters, paths, points, phrases } = file.parse(courseSchema);
  const listed: Listing[] = [];
  for (const [chapterIndex, chapter] of chapters.entries()) {
    for (const [index, id] of chapter.lessons.entries()) {
      const at = file.locate(["chapters", chapterIndex, "lessons", index]);
      if (listed.some((earlier) => earlier.id === id)) mistakes.add(`The course already has '${id}'.`, at);
      else listed.push({ id, chapter: chapter.title, at });
    }
  }
  const onPaths = paths.flatMap((path, pathIndex) => {
    if (paths.findIndex(({ id }) => id === path.id) < pathIndex) {
      mistakes.add(`There is already a path with the id '${path.id}'.`, file.locate(["paths", pathIndex, "id"]));
    }
    return path.lessons.map((id, index) => {
      const at = file.locate(["paths", pathIndex, "lessons", index]);
      if (path.lessons.indexOf(id) < index) mistakes.add(`The path already has '${id}'.`, at);
      return { id, at };
    });
  });
  const withPoints = Object.entries(points).flatMap(([id, { checks }]) => [
    { id, at: file.locate(["points", id]) },
    ...Object.keys(checks).map((check) => ({ id, check, at: file.locate(["points", id, "checks", check]) })),
  ]);
  return {
    title,
    languages: languages?.map((language, index) => ({ language, at: file.locate(["languages", index]) })),
    listed,
    paths: paths.map((path) => ({ summary: "", ...path })),
    onPaths,
    phrases,
    points: new Map(Object.entries(points)),
    withPoints,
  };
}

function readStrings(folder: string, mistakes: Mistakes): Map<string, TemplateTable> {
  const tables = new Map<string, TemplateTable>();
  for (const name of namesIn(folder)) {
    const language = /^strings\.([^.]+)\.ya?ml$/i.exec(name)?.[1];
    if (language === undefined) continue;
    const path = join(folder, name);
    if (!languageTag.safeParse(language).success) {
      mistakes.add("Name this file after its language, as in strings.ko.yaml or strings.pt-BR.yaml.", topOf(path));
    } else if (tables.has(language)) mistakes.add(`Another file has the strings for '${language}'.`, topOf(path));
    else mistakes.attempt(() => tables.set(language, openYaml(path).parse(translationSchema)));
  }
  return tables;
}

export function readCourseFiles(folder: string, mistakes: Mistakes): CourseFiles {
  const outline = mistakes.attempt(() => readOutline(folder, mistakes));
  return {
    listed: [],
    paths: [],
    onPaths: [],
    phrases: {},
    points: new Map(),
    withPoints: [],
    ...outline,
    strings: readStrings(folder, mistakes),
  };
}
