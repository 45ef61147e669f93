/** Finds and reads the C++ that a user names: a file, a folder or a glob. */
import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
// @ts-types="@types/picomatch"
import picomatch from "picomatch";
import { entriesToRead, splitGlob } from "../../client/project/project_folders.ts";
import { diagnostic, isCppFile, LIMITS, type Location, type SourceFile } from "../../core/cpp/mod.ts";
import { InputError, inputError } from "../../core/input/mod.ts";
import { isFolder, systemReason } from "../lessons/disk.ts";
import { readSource } from "./command.ts";
import { userPath } from "./paths.ts";

interface FoundFile {
  /** What diagnostics call it. */
  readonly name: string;
  readonly byteLength: number;
}

/** Returns `undefined` for a symbolic link that is broken or circular. */
function statsOf(name: string): Stats | undefined {
  try {
    return statSync(userPath(name));
  } catch {
    return undefined;
  }
}

function entriesOf(folder: string, at: Location): Dirent[] {
  try {
    return entriesToRead(readdirSync(userPath(folder), { withFileTypes: true }));
  } catch (error) {
    throw inputError(`Cannot read ${userPath(folder)}: ${systemReason(error)}.`, at);
  }
}

/** Which paths below a folder are wanted. A folder that is wanted brings everything in it. */
interface Filter {
  matches(path: string): boolean;
  /** How many levels down a match can be. */
  readonly depth: number;
}

/** Walks `root`. Symbolic links are followed last, so that a file with two paths is named by its real one. */
function* cppFilesBelow(root: string, filter: Filter | undefined, at: Location): Generator<FoundFile> {
  const visited = new Set<string>();
  const links: [parts: string[], isWanted: boolean][] = [[[], !filter]];
  function* visit(parts: string[], isInsideMatch: boolean): Generator<FoundFile> {
    const name = join(root, ...parts);
    const stats = statsOf(name);
    const isWanted = isInsideMatch || (parts.length > 0 && filter!.matches(parts.join("/")));
    if ((!stats || stats.isFile()) && isWanted && isCppFile(name)) yield { name, byteLength: stats?.size ?? 0 };
    if (!stats?.isDirectory() || (!isWanted && parts.length >= filter!.depth)) return;
    const key = `${isWanted} ${realpathSync(userPath(name))}`;
    if (visited.has(key)) return;
    visited.add(key);
    for (const entry of entriesOf(name, at)) {
      if (entry.isSymbolicLink()) links.push([[...parts, entry.name], isWanted]);
      else if (entry.isDirectory() || isCppFile(entry.name)) yield* visit([...parts, entry.name], isWanted);
    }
  }
  for (const [parts, isWanted] of links) yield* visit(parts, isWanted);
}

/** Reads the entries of one command or scenario. A file that several of them name is read once. */
export class SourceReader {
  private readonly realPaths = new Set<string>();
  private byteLength = 0;

  /** Given `onUnreadable`, a file in a folder that cannot be read is reported there and left out. */
  constructor(private readonly onUnreadable?: (name: string, message: string) => void) {}

  /** `entry` is relative to the user's folder, and `at` is the place that named it. Throws an `InputError`. */
  read(entry: string, at: Location): SourceFile[] {
    const path = userPath(entry);
    if (isFolder(path)) {
      const kinds = ".h, .hpp, .inl or .cpp files outside Intermediate and Binaries";
      return this.readAll(cppFilesBelow(entry, undefined, at), `The folder ${path} has no C++: no ${kinds}.`, at);
    }
    const glob = existsSync(path)
      ? undefined
      : splitGlob(entry.replaceAll(sep, "/"), (folder) => isFolder(userPath(folder)));
    if (glob) {
      const { root, pattern } = glob;
      const depth = pattern.includes("**") ? Infinity : pattern.split("/").length;
      const files = cppFilesBelow(root, { matches: picomatch(pattern, { nocase: true }), depth }, at);
      return this.readAll(files, `No C++ file in ${userPath(root)} matches ${pattern}.`, at);
    }
    return this.admit({ name: entry, byteLength: statsOf(entry)?.size ?? 0 }, at) ? [readSource(path, entry, at)] : [];
  }

  private readAll(found: Iterable<FoundFile>, ifEmpty: string, at: Location): SourceFile[] {
    const admitted: string[] = [];
    let isEmpty = true;
    for (const file of found) {
      // A broken link stops no run.
      if (!this.onUnreadable && !statsOf(file.name)) continue;
      isEmpty = false;
      if (this.admit(file, at)) admitted.push(file.name);
    }
    if (isEmpty) throw inputError(ifEmpty, at);
    return admitted.flatMap((name) => {
      try {
        return { ...readSource(userPath(name), name, at), isFromFolder: true };
      } catch (error) {
        if (!this.onUnreadable || !(error instanceof InputError)) throw error;
        this.onUnreadable(name, error.diagnostics[0].message);
        return [];
      }
    });
  }

  /** Counts a file towards the limit before it is read. False if it was counted already. */
  private admit({ name, byteLength }: FoundFile, at: Location): boolean {
    const real = existsSync(userPath(name)) ? realpathSync(userPath(name)) : name;
    if (this.realPaths.has(real)) return false;
    this.realPaths.add(real);
    this.byteLength += byteLength;
    if (this.byteLength <= LIMITS.folderLength) return true;
    const message = `The source files are over the limit of 32 MB, which they pass at ${name}. ` +
      "Name only the modules that you need.";
    throw new InputError([diagnostic("error", "limit", message, at)]);
  }
}
