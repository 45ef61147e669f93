import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { isLitter } from "../../client/project/project_folders.ts";
import { topOf } from "../../core/course/format/lesson_files.ts";
import { decodeText, diagnostic } from "../../core/cpp/mod.ts";
import { InputError, inputError } from "../../core/input/mod.ts";

const MAX_TEXT_BYTES = 4 * 1024 * 1024;

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Describes an error from the operating system. Any other error is a bug in RepLab, and is rethrown. */
export function systemReason(error: unknown): string {
  if (error instanceof Deno.errors.NotCapable) return "this command has no permission for it";
  if (!(error instanceof Error && "code" in error)) throw error;
  const reasons: Record<string, string> = {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder",
    EACCES: "permission is denied",
  };
  return reasons[`${error.code}`] ?? error.message;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !isLitter(name)).sort();
  } catch (error) {
    throw inputError(`Cannot read this folder: ${systemReason(error)}.`, topOf(folder));
  }
}

/** Maps each file's path within `folder`, with `/` between the parts, to its full path. Looks `depth` folders deep. */
export function filesBelow(folder: string, depth = 6): Map<string, string> {
  return new Map(
    namesIn(folder).flatMap((name): [string, string][] => {
      const path = join(folder, name);
      if (!isFolder(path)) return [[name.normalize(), path]];
      const inner = depth > 0 ? [...filesBelow(path, depth - 1)] : [];
      return inner.map(([below, full]) => [`${name.normalize()}/${below}`, full]);
    }),
  );
}

/** Whether `path` exists and is inside `folder`, once symbolic links are followed. */
export function staysInside(folder: string, path: string): boolean {
  try {
    return realpathSync(path).startsWith(realpathSync(folder) + sep);
  } catch {
    return false;
  }
}

/** Reads and decodes a text file. Throws an `InputError` if it cannot be read or is too large. */
export function readText(path: string, maxBytes: number = MAX_TEXT_BYTES): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw inputError("This is not a plain file.", topOf(path));
    if (stats.size <= maxBytes) return decodeText(readFileSync(path));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw inputError(`Cannot read this file: ${systemReason(error)}.`, topOf(path));
  }
  const message = `This file is over the limit of ${maxBytes / 2 ** 20} MB.`;
  throw new InputError([diagnostic("error", "limit", message, topOf(path))]);
}

/**
 * Reads a file of a course, without trailing spaces. A file in a legacy code page is an error, because learners would
 * see the wrong characters if the code page were guessed.
 */
export function readCourseText(path: string): string {
  const lines = readText(path).split("\n").map((line) => line.trimEnd());
  const index = lines.findIndex((line) => line.includes("\uFFFD"));
  if (index < 0) return lines.join("\n");
  const at = { file: path, line: index + 1, column: lines[index].indexOf("\uFFFD") + 1 };
  throw inputError("This file is in an older encoding, so this character cannot be known. Save it as UTF-8.", at);
}
