import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Lesson } from "../../core/course/lesson.ts";
import { type LessonFolder, type ParsedLesson, parseLesson } from "../../core/course/lesson_folder.ts";
import { InputError } from "../../core/course/yaml_file.ts";
import { decodeText, type Diagnostic, diagnostic } from "../../core/cpp/mod.ts";

export interface Course {
  /** In course order. */
  readonly lessons: readonly Lesson[];
  /** The same lessons, with the answers that prove their checks. */
  readonly parsed: readonly ParsedLesson[];
  /** Why the other lesson folders could not be read. */
  readonly problems: readonly Diagnostic[];
}

const BUILT_IN_LESSONS = fileURLToPath(new URL("../../lessons", import.meta.url));
const TEXT_FILE = /\.(md|ya?ml|h|hpp|cpp)$/i;

function isDirectory(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function readFolder(directory: string): LessonFolder {
  const paths = readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((path) => TEXT_FILE.test(path) && !/(^|[\\/])\./.test(path) && !isDirectory(join(directory, path)));
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), decodeText(readFileSync(join(directory, path)))]));
}

/** Every folder in `directory` that has a lesson's files is a lesson. One that is broken does not stop the rest. */
export function loadCourse(directory: string = BUILT_IN_LESSONS, only: readonly string[] = []): Course {
  if (!isDirectory(directory)) {
    return {
      lessons: [],
      parsed: [],
      problems: [diagnostic("error", "input", "There is no such folder.", { file: directory, line: 1, column: 1 })],
    };
  }
  const parsed: ParsedLesson[] = [];
  const problems: Diagnostic[] = [];
  for (const id of readdirSync(directory).sort()) {
    if (only.length > 0 && !only.includes(id)) continue;
    if (!["lesson.md", "checks.yaml"].some((name) => existsSync(join(directory, id, name)))) continue;
    try {
      parsed.push(parseLesson(id, readFolder(join(directory, id))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.diagnostics.map((problem) => ({ ...problem, file: join(directory, id, problem.file) })));
    }
  }
  parsed.sort((first, second) => first.lesson.order - second.lesson.order);
  return { lessons: parsed.map(({ lesson }) => lesson), parsed, problems };
}
