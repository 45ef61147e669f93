/**
 * Finds files in a lesson's folder. Names are compared as Windows and macOS compare them, so a lesson reads the same on
 * every system.
 */
import { didYouMean, type Location, type SourceFile } from "../../cpp/mod.ts";
import { inputError } from "../../input/mod.ts";

/** A lesson's text files, by their paths within its folder, with `/` between the parts. */
export type LessonFolder = ReadonlyMap<string, string>;

export const CPP_FILE = /^[^/]+\.(h|hpp|cpp)$/i;

/** The folder of a lesson that only `grade` and `lesson check` read, if it has a `checks.yaml`. */
export const HIDDEN_FOLDER = "hidden/";

/** A mistaken ending counts too, so that it is reported and not overlooked. */
export function hasHiddenChecks(paths: Iterable<string>): boolean {
  return [...paths].some((path) => /^hidden\/checks\.ya?ml(\.txt)?$/i.test(path));
}

export function topOf(file: string): Location {
  return { file, line: 1, column: 1 };
}

/** What two paths share if they name the same file on Windows or macOS, or differ only as `.yml` and `.yaml` do. */
export function pathKey(path: string): string {
  return path.normalize().replaceAll("\\", "/").replace(/^\.\//, "").toLowerCase().replace(/\.yml$/, ".yaml");
}

/** The one of `paths` that `name` means. Throws an `InputError` if it could mean two. */
export function findPath(paths: Iterable<string>, name: string): string | undefined {
  const [path, other] = [...paths].filter((candidate) => pathKey(candidate) === pathKey(name));
  if (other) {
    throw inputError(`There is both ${path} and ${other}, and only one can be meant. Remove one.`, topOf(other));
  }
  return path;
}

export function readFile(folder: LessonFolder, name: string, at: Location): SourceFile {
  const path = findPath(folder.keys(), name);
  if (path !== undefined) return { name: path, text: folder.get(path)! };
  const advice = folder.has(`${name}.txt`)
    ? ` It was saved as ${name}.txt: rename it.`
    : didYouMean(name, folder.keys());
  throw inputError(`The lesson has no file named ${name}.${advice}`, at);
}

/** The C++ directly under `prefix`, each header before its source. */
export function sourcesIn(folder: LessonFolder, prefix: string): SourceFile[] {
  const sortKey = (name: string): string => name.replace(/\.(h|hpp)$/i, ".0");
  return [...folder]
    .filter(([path]) => pathKey(path).startsWith(pathKey(prefix)) && CPP_FILE.test(path.slice(prefix.length)))
    .map(([path, text]) => ({ name: path.slice(prefix.length), text }))
    .sort((first, second) => sortKey(first.name) < sortKey(second.name) ? -1 : 1);
}

/** `base`, with the text of each file that `changed` has too. */
export function withChanges(base: readonly SourceFile[], changed: readonly SourceFile[]): SourceFile[] {
  return base.map(({ name, text }) => ({
    name,
    text: changed.find((file) => pathKey(file.name) === pathKey(name))?.text ?? text,
  }));
}

/** The C++ directly under `prefix`. Throws an `InputError` if `base` has no file of the same name for one of them. */
export function changesIn(folder: LessonFolder, prefix: string, base: readonly SourceFile[]): SourceFile[] {
  const changed = sourcesIn(folder, prefix);
  const names = base.map(({ name }) => name);
  const stray = changed.find(({ name }) => findPath(names, name) === undefined);
  if (stray) {
    const message = `The starting code has no file of this name.${didYouMean(stray.name, names)}`;
    throw inputError(message, topOf(prefix + stray.name));
  }
  return changed;
}
