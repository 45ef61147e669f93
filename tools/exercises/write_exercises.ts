import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { lessonRequest } from "../../core/course/checking/run_lesson.ts";
import { type Course, lessonsIn, titleIn } from "../lessons/course.ts";
import { isFolder, namesIn, readText } from "../lessons/disk.ts";
import { withFigures } from "../lessons/figure_cache.ts";
import { publishedFiles } from "../lessons/links.ts";
import { replabVersion } from "../version.ts";
import { courseReadme, hasHints, lessonReadme } from "./readme.ts";

/** The subfolder that is overwritten each time the exercises are written. Everything else is the learner's. */
const GENERATED_FOLDER = ".replab";

/** The unstable Deno feature that lets a test import a file's bytes, and so decode UTF-16 as the page does. */
const NEEDED_FEATURE = "raw-imports";

// A lesson's id has no underscore, so these names are free.
const INDEX_PATH = `${GENERATED_FOLDER}/_index.js`;
const TESTS_PATH = `${GENERATED_FOLDER}/_tests.js`;
const PROGRESS_PATH = `${GENERATED_FOLDER}/_progress.js`;

const SETTINGS = {
  unstable: [NEEDED_FEATURE],
  tasks: { progress: `deno run -q ${PROGRESS_PATH}` },
  test: { include: [TESTS_PATH] },
};

/** The `deno.json` of the first release. It is replaced, since the learner has not changed it. */
const EARLIER_SETTINGS = `{ "unstable": ["${NEEDED_FEATURE}"] }`;

const NOTICE = "// Written by RepLab, and replaced whenever the exercises are written again.";

export interface KeptFile {
  readonly path: string;
  /** Continues "This file was kept, and". */
  readonly message: string;
}

function checksModule(lesson: Lesson): string {
  const { exercise, checks } = lessonRequest(lesson, []);
  const imports = lesson.files.map(({ name }) => {
    const specifier = JSON.stringify(`../${lesson.id}/${encodeURIComponent(name)}`);
    return `  ${JSON.stringify(name)}: () => import(${specifier}, { with: { type: "bytes" } }),\n`;
  });
  const start = Object.fromEntries(lesson.files.map(({ name, text }) => [name, text]));
  return `${NOTICE}
import { testExercise } from "./runner.js";

const request = JSON.parse(${JSON.stringify(JSON.stringify({ exercise, checks }))});
const files = {\n${imports.join("")}};

export const details = { title: ${JSON.stringify(lesson.title)}, files, start: ${JSON.stringify(start)} };
export default (context) => testExercise(context, request, files);
`;
}

function indexModule(ids: readonly string[]): string {
  const entries = ids.map((id) => `  { id: "${id}", load: () => import("./${id}.js") },\n`);
  return `${NOTICE}
export const version = "${replabVersion()}";
export const root = new URL("../", import.meta.url);
export const exercises = [\n${entries.join("")}];
`;
}

function entryModule(call: "registerTests" | "showProgress"): string {
  return `${NOTICE}\nimport * as index from "./_index.js";\nimport { ${call} } from "./runner.js";\n\nawait ${call}(index);\n`;
}

/** The ids of the exercises that were written to `folder` before, and are still there. */
export function exercisesIn(folder: string): string[] {
  const generated = join(folder, GENERATED_FOLDER);
  return (isFolder(generated) ? namesIn(generated) : []).flatMap((name) => /^([a-z\d-]+)\.js$/.exec(name)?.[1] ?? [])
    .filter((id) => existsSync(join(folder, id, "checks.test.js")));
}

/** What a `deno.json` that the learner has changed lacks. */
export function settingsLacking(folder: string): KeptFile[] {
  const path = join(folder, "deno.json");
  const text = readText(path);
  const marks = { unstable: NEEDED_FEATURE, tasks: PROGRESS_PATH, test: TESTS_PATH };
  return (["unstable", "tasks", "test"] as const).filter((key) => !text.includes(marks[key]))
    .map((key) => ({ path, message: `the exercises need "${key}": ${JSON.stringify(SETTINGS[key])} in it.` }));
}

/** The lessons' texts that were written with their hints before. */
export function hintsKept(folder: string, ids: readonly string[]): KeptFile[] {
  return ids.map((id) => join(folder, id, "README.md")).filter((path) => existsSync(path) && hasHints(readText(path)))
    .map((path) => ({ path, message: "it has hints. Write the exercises to a new folder before you hand them out." }));
}

/**
 * The exercises' files, by their paths. `runner` is `runner.ts`, bundled. `allIds` are in course order, and
 * include the exercises that the folder already has.
 */
export function exerciseFiles(
  course: Course,
  language: string,
  runner: string,
  allIds: readonly string[],
): Map<string, string | Uint8Array> {
  const lessons = lessonsIn(course, language);
  const files = new Map<string, string | Uint8Array>([
    ["README.md", courseReadme(titleIn(course, language, course.title ?? "RepLab exercises"), lessons)],
    ["deno.json", `${JSON.stringify(SETTINGS, null, 2)}\n`],
    [INDEX_PATH, indexModule(allIds)],
    [TESTS_PATH, entryModule("registerTests")],
    [PROGRESS_PATH, entryModule("showProgress")],
    [`${GENERATED_FOLDER}/runner.js`, runner],
  ]);
  for (const [index, lesson] of lessons.entries()) {
    const { id } = lesson;
    const loaded = course.parsed[index];
    for (const { name, text } of lesson.files) files.set(`${id}/${name}`, text);
    for (const path of publishedFiles(loaded, { ...course, languages: [lesson.language] })) {
      files.set(`${id}/${path}`, readFileSync(loaded.paths.get(path)!));
    }
    files.set(`${id}/README.md`, lessonReadme(withFigures(lesson, loaded)));
    files.set(
      `${id}/checks.test.js`,
      `import checks from "../${GENERATED_FOLDER}/${id}.js";\n\nDeno.test("${id}", checks);\n`,
    );
    files.set(`${GENERATED_FOLDER}/${id}.js`, checksModule(lesson));
  }
  return files;
}

/** Never overwrites a learner's file. Returns how many of the learner's files were written, and how many were kept. */
export function writeExercises(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
): { written: number; kept: number } {
  const counts = { written: 0, kept: 0 };
  for (const [path, contents] of files) {
    const target = join(folder, path);
    const isGenerated = path.startsWith(`${GENERATED_FOLDER}/`) ||
      (path === "deno.json" && existsSync(target) && readText(target).trim() === EARLIER_SETTINGS);
    if (!isGenerated && existsSync(target)) {
      counts.kept++;
      continue;
    }
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, contents, { flag: isGenerated ? "w" : "wx" });
    if (!isGenerated) counts.written++;
  }
  return counts;
}
