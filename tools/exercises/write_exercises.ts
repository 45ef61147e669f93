import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { lessonRequest } from "../../core/course/checking/run_lesson.ts";
import { type Course, lessonsIn, titleIn } from "../lessons/course.ts";
import { withFigures } from "../lessons/figure_cache.ts";
import { publishedFiles } from "../lessons/links.ts";
import { courseReadme, lessonReadme } from "./readme.ts";

/** The subfolder that is overwritten each time the exercises are written. Everything else is the learner's. */
const GENERATED_FOLDER = ".replab";

/** The unstable Deno feature that lets a test import a file's bytes, and so decode UTF-16 as the page does. */
export const NEEDED_FEATURE = "raw-imports";

function checksModule(lesson: Lesson): string {
  const { exercise, checks } = lessonRequest(lesson, []);
  const imports = lesson.files.map(({ name }) => {
    const specifier = JSON.stringify(`../${lesson.id}/${encodeURIComponent(name)}`);
    return `  ${JSON.stringify(name)}: () => import(${specifier}, { with: { type: "bytes" } }),\n`;
  });
  return `// Written by RepLab, and replaced whenever the exercises are written again.
import { testExercise } from "./runner.js";

const request = JSON.parse(${JSON.stringify(JSON.stringify({ exercise, checks }))});
const files = {\n${imports.join("")}};

export default (context) => testExercise(context, request, files);
`;
}

/** The exercises' files, by their paths. `runner` is `runner.ts`, bundled. */
export function exerciseFiles(course: Course, language: string, runner: string): Map<string, string | Uint8Array> {
  const lessons = lessonsIn(course, language);
  const files = new Map<string, string | Uint8Array>([
    ["README.md", courseReadme(titleIn(course, language, course.title ?? "RepLab exercises"), lessons)],
    ["deno.json", `{ "unstable": ["${NEEDED_FEATURE}"] }\n`],
    [`${GENERATED_FOLDER}/runner.js`, runner],
  ]);
  for (const [index, lesson] of lessons.entries()) {
    const { id } = lesson;
    const loaded = course.parsed[index];
    for (const { name, text } of lesson.files) files.set(`${id}/${name}`, text);
    for (const path of publishedFiles(loaded, course)) {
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
    const isGenerated = path.startsWith(`${GENERATED_FOLDER}/`);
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
