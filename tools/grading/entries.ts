/** Folders and zip archives as one kind of tree, so that a download reads the same zipped or not. */
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import { entriesToRead, isLitter } from "../../client/project/project_folders.ts";
import { topOf } from "../../core/course/format/lesson_files.ts";
import { MAX_EXPORT_MB } from "../../core/course/format/work_export.ts";
import { decodeText } from "../../core/cpp/mod.ts";
import { InputError, inputError } from "../../core/input/mod.ts";
import { isFolder, namesIn, readText, staysInside, systemReason } from "../lessons/disk.ts";

/** A file, a folder or an archive. Its functions throw an `InputError`. */
export interface Entry {
  readonly name: string;
  /** Where it is, for messages. The path goes on through an archive as through a folder. */
  readonly path: string;
  /** Whether `path` is a real one, which may be a link. */
  readonly isOnDisk: boolean;
  readonly isFolder: boolean;
  /** Present for a folder or an archive. */
  readonly open?: (allowance: Allowance) => Entry[];
  text(): string;
}

/** A file of one submission. */
export interface HandedFile {
  /** Its path within the submission. */
  readonly name: string;
  readonly path: string;
  /** Throws an `InputError`. */
  text(): string;
}

/** Notepad adds `.txt`, and editors and merge tools add the other endings. */
export const CPP_NAME = /\.(h|hh|hpp|hxx|cpp|cc|cxx)(\.(txt|bak|orig|old))?$/i;
export const OTHER_ARCHIVE = /\.(7z|rar|tar|tar\.\w+|tgz|gz)$/i;
/** A file or a folder whose name says that it is a backup or a build's output. */
export const SET_ASIDE = /(^|[/ ._-])(backups?|bak|old|orig)([/ ._-]|$)|(^|\/)(build|cmake-build-[^/]*|out|x64)(\/|$)/i;
const ZIP = /\.zip$/i;
const OTHER_WANTED = /\.(json|zip|csv)$/i;

const MEGABYTE = 2 ** 20;
const MAX_CPP_MB = 4;
const MAX_DEPTH = 16;
const MAX_ENTRIES = 50_000;
const MAX_SUBMISSION_MB = 256;
export const MAX_DOWNLOAD_MB = 2000;

/** Counts what is read and unpacked, so that archives within archives share one limit. */
export class Allowance {
  private bytes = 0;

  constructor(private readonly megabytes: number) {}

  take(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > this.megabytes * MEGABYTE) throw new Error(`it is over the limit of ${this.megabytes} MB`);
  }
}

/** macOS and others write UTF-8 names without marking them so, and those arrive as one character for each byte. */
function archivedName(name: string): string {
  const bytes = Uint8Array.from(name, (character) => character.charCodeAt(0));
  const decoded = /[\u0100-\uffff]/.test(name) ? name : new TextDecoder().decode(bytes);
  return (decoded.includes("\uFFFD") ? name : decoded).replaceAll("\\", "/").normalize();
}

interface Archived {
  readonly parts: readonly string[];
  /** Absent for a file that was not unpacked. */
  readonly data?: Uint8Array;
}

function archivedEntries(parent: string, files: readonly Archived[]): Entry[] {
  return entriesToRead([...Map.groupBy(files, ({ parts }) => parts[0])].map(([name, group]): Entry => {
    const path = join(parent, name);
    const below = group.filter(({ parts }) => parts.length > 1).map((file) => ({
      ...file,
      parts: file.parts.slice(1),
    }));
    const data = (): Uint8Array => {
      if (group[0].data) return group[0].data;
      throw inputError(`This file is over the limit of ${MAX_CPP_MB} MB.`, topOf(path));
    };
    const entry = { name, path, isOnDisk: false, isFolder: below.length > 0, text: () => decodeText(data()) };
    if (entry.isFolder) return { ...entry, open: () => archivedEntries(path, below) };
    return ZIP.test(name) ? { ...entry, open: (allowance) => unpack(path, data, allowance) } : entry;
  }));
}

function unpack(path: string, read: () => Uint8Array, allowance: Allowance): Entry[] {
  const listed = new Map<string, string[]>();
  try {
    const unpacked = unzipSync(read(), {
      filter: ({ name, originalSize }) => {
        const parts = archivedName(name).split("/").filter((part) => !/^\.{0,2}$/.test(part));
        if (parts.length === 0 || parts.some(isLitter)) return false;
        // A folder's own record gets a file that is never read, so that an empty submission is still seen.
        listed.set(name, /[\\/]$/.test(name) ? [...parts, ".folder"] : parts);
        const isWanted = CPP_NAME.test(name) ? originalSize <= MAX_CPP_MB * MEGABYTE : OTHER_WANTED.test(name);
        if (isWanted) allowance.take(originalSize);
        return isWanted;
      },
    });
    return archivedEntries(path, [...listed].map(([name, parts]) => ({ parts, data: unpacked[name] })));
  } catch (error) {
    throw inputError(`Cannot unpack this archive: ${error instanceof Error ? error.message : error}.`, topOf(path));
  }
}

function readArchive(path: string, allowance: Allowance): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not a plain file");
  allowance.take(stats.size);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Error(systemReason(error));
  }
}

export function entryAt(path: string): Entry {
  const name = basename(path).normalize();
  const text = (): string => readText(path, /\.json$/i.test(name) ? MAX_EXPORT_MB * MEGABYTE : undefined);
  const entry = { name, path, isOnDisk: true, isFolder: isFolder(path), text };
  if (entry.isFolder) {
    return {
      ...entry,
      open: () => entriesToRead(namesIn(path).map((below) => entryAt(join(path, below)))),
    };
  }
  if (!ZIP.test(name)) return entry;
  return { ...entry, open: (allowance) => unpack(path, () => readArchive(path, allowance), allowance) };
}

/** One of a submission's top entries, and what to call it within the submission. */
export interface Part {
  readonly entry: Entry;
  readonly name: string;
}

/** Every file of a submission, and the error of each folder or archive in it that could not be opened. */
export function filesOf(parts: readonly Part[]): { files: HandedFile[]; faults: InputError[] } {
  const allowance = new Allowance(MAX_SUBMISSION_MB);
  const files: HandedFile[] = [];
  const faults: InputError[] = [];
  let count = 0;
  const walk = (entry: Entry, name: string, top: Entry, depth: number): void => {
    if (++count > MAX_ENTRIES) return;
    // Refuse links out of the folder, or a link to the solution would be graded as the learner's own code.
    const requireInside = (): void => {
      if (entry === top || !entry.isOnDisk || staysInside(top.path, entry.path)) return;
      throw inputError("This link leads out of the submission.", topOf(entry.path));
    };
    const text = (): string => {
      requireInside();
      return entry.text();
    };
    if (!entry.open) return void files.push({ name: name || entry.name, path: entry.path, text });
    try {
      requireInside();
      if (depth > MAX_DEPTH) throw inputError(`This is more than ${MAX_DEPTH} folders deep.`, topOf(entry.path));
      for (const child of entry.open(allowance)) {
        walk(child, name ? `${name}/${child.name}` : child.name, top, depth + 1);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
    }
  };
  for (const { entry, name } of parts) walk(entry, name, entry, 0);
  if (count <= MAX_ENTRIES) return { files, faults };
  return {
    files: [],
    faults: [inputError(`It holds more than ${MAX_ENTRIES} files and folders.`, topOf(parts[0].entry.path))],
  };
}
