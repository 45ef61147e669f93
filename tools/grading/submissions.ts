import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { isLitter } from "../../client/project/project_folders.ts";
import { pathKey, topOf, withChanges } from "../../core/course/format/lesson_files.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { type CourseWork, filesOfWork, MAX_EXPORT_MB, readWorkExport } from "../../core/course/format/work_export.ts";
import { decodeText, type SourceFile } from "../../core/cpp/mod.ts";
import { inputError } from "../../core/input/mod.ts";
import type { Course } from "../lessons/course.ts";
import { filesBelow, isFolder, namesIn, readText, staysInside } from "../lessons/disk.ts";

/** A submission's files, by their paths within it. Reading one may throw an `InputError`. */
type Contents = ReadonlyMap<string, () => string>;

export interface Submission {
  readonly name: string;
  /** Throws an `InputError`. */
  open(): Work;
}

export interface Work {
  /** The lesson's files as the learner left them, or `undefined` if they changed none. Throws an `InputError`. */
  filesFor(lesson: Lesson, course: Course): SourceFile[] | undefined;
}

const WANTED_FILE = /\.(h|hpp|cpp|json)$/i;
const MAX_ARCHIVE_BYTES = 64 * 1024 * 1024;

function readHandedIn(path: string): string {
  return readText(path, /\.json$/i.test(path) ? MAX_EXPORT_MB * 2 ** 20 : undefined);
}

function folderContents(folder: string): Contents {
  // Refuse links out of the folder, or a link to the solution would be graded as the learner's own code.
  const inside = (path: string): string => {
    if (staysInside(folder, path)) return path;
    throw inputError("This link leads out of the submission.", topOf(path));
  };
  return new Map([...filesBelow(folder)].flatMap(([name, path]): [string, () => string][] => {
    if (!/\.zip$/i.test(name)) return [[name, () => readHandedIn(inside(path))]];
    return [...archiveContents(inside(path))].map(([below, read]) => [`${name}/${below}`, read]);
  }));
}

function archiveContents(path: string): Contents {
  try {
    // The limit covers the archive and what is unpacked from it, together.
    let bytes = 0;
    const countBytes = (more: number): void => {
      bytes += more;
      if (bytes > MAX_ARCHIVE_BYTES) throw new Error("it is over the limit of 64 MB");
    };
    countBytes(statSync(path).size);
    const entries = unzipSync(readFileSync(path), {
      filter: ({ name, originalSize }) => {
        const isWanted = WANTED_FILE.test(name) && !name.split(/[\\/]/).some(isLitter);
        if (isWanted) countBytes(originalSize);
        return isWanted;
      },
    });
    return new Map(Object.entries(entries).map(([name, data]) => [name.replaceAll("\\", "/"), () => decodeText(data)]));
  } catch (error) {
    throw inputError(`Cannot unpack this archive: ${error instanceof Error ? error.message : error}.`, topOf(path));
  }
}

function readExport(path: string, text: string): CourseWork {
  const result = readWorkExport(text);
  if ("fault" in result) throw inputError(result.fault, topOf(path));
  return result.lessons;
}

/**
 * Each copy of a lesson's C++ in a submission, with its folder. That folder must be named by the lesson's id, unless
 * only one lesson is being graded.
 */
function copiesOf(contents: Contents, { id, files }: Lesson, { ids, lessons }: Course): [string, SourceFile[]][] {
  const names = files.map(({ name }) => pathKey(name));
  const paths = [...contents.keys()].filter((path) => names.includes(pathKey(basename(path))));
  const named = paths.filter((path) => pathKey(basename(dirname(path))) === id);
  const loose = paths.filter((path) => lessons.length === 1 && !ids.includes(pathKey(basename(dirname(path)))));
  return [...Map.groupBy(named.length > 0 ? named : loose, (path) => dirname(path))].map(([folder, group]) => [
    folder,
    withChanges(files, group.map((path) => ({ name: basename(path), text: contents.get(path)!() }))),
  ]);
}

function isUntouched(files: readonly SourceFile[], lesson: Lesson): boolean {
  return files.every(({ text }, index) => text.trim() === lesson.files[index].text.trim());
}

function workIn(origin: string, contents: Contents, exports: ReadonlyMap<string, CourseWork>): Work {
  return {
    filesFor(lesson: Lesson, course: Course): SourceFile[] | undefined {
      const exported = [...exports].map(([path, work]) =>
        [path, filesOfWork(lesson.files, work.get(lesson.id))] as const
      );
      const copies = [...copiesOf(contents, lesson, course), ...exported]
        .filter(([, files]) => !isUntouched(files, lesson));
      const other = copies.find(([, files]) => JSON.stringify(files) !== JSON.stringify(copies[0][1]));
      if (other) throw inputError(`${copies[0][0]} and ${other[0]} hold different answers. Remove one.`, topOf(origin));
      return copies[0]?.[1];
    },
  };
}

function openTree(origin: string, contents: Contents): Work {
  const exports = new Map<string, CourseWork>();
  for (const [path, read] of [...contents].filter(([path]) => /\.json$/i.test(path))) {
    // Skip JSON that is not an export, such as deno.json.
    const text = read();
    if (`${path}\n${text}`.includes("replab-work")) exports.set(path, readExport(join(origin, path), text));
  }
  if (exports.size === 0 && ![...contents.keys()].some((path) => /\.(h|hpp|cpp)$/i.test(path))) {
    const hasArchive = [...contents.keys()].some((path) => /\.(7z|rar|gz)$/i.test(path));
    throw inputError(`It holds no C++ and no export.${hasArchive ? " Unpack the archive in it." : ""}`, topOf(origin));
  }
  return workIn(origin, contents, exports);
}

/** Returns `undefined` unless the path is a folder, a `.zip` or a `.json`. */
export function submissionAt(path: string): Submission | undefined {
  const name = basename(path);
  if (isFolder(path)) return { name, open: () => openTree(path, folderContents(path)) };
  if (/\.zip$/i.test(name)) return { name: name.slice(0, -4), open: () => openTree(path, archiveContents(path)) };
  if (!/\.json$/i.test(name)) return undefined;
  return {
    name: name.slice(0, -5),
    open: () => workIn(path, new Map(), new Map([[name, readExport(path, readHandedIn(path))]])),
  };
}

/** Each entry of `folder` is one submission. If an entry is named by a lesson's id, `folder` itself is the only one. */
export function submissionsIn(
  folder: string,
  ids: readonly string[],
): { submissions: Submission[]; skipped: string[] } {
  const names = namesIn(folder).sort(new Intl.Collator("en", { numeric: true }).compare);
  if (names.some((name) => ids.includes(name))) return { submissions: [submissionAt(folder)!], skipped: [] };
  const found = names.map((name) => ({ name, submission: submissionAt(join(folder, name)) }));
  const isTaken = (wanted: string): boolean => found.filter(({ submission }) => submission?.name === wanted).length > 1;
  return {
    // Where two entries would share a name, as `kim.json` and `kim/` do, each keeps its extension.
    submissions: found.flatMap(({ name, submission }) =>
      submission ? [{ ...submission, name: isTaken(submission.name) ? name : submission.name }] : []
    ),
    skipped: found.filter(({ submission }) => !submission).map(({ name }) => join(folder, name)),
  };
}
