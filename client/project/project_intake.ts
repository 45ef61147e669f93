/** Reads the C++ and the scenarios of folders and zips. Sizes are added up first, so too much is refused unread. */
import { LIMITS } from "../../core/cpp/limits.ts";
import { decodeText, isCppFile, type SourceFile } from "../../core/cpp/source_text.ts";
import { isYaml } from "../editor/diagnostic_kinds.ts";
import { PLAYGROUND_STRINGS } from "../strings/playground_strings.ts";
import { PROJECT_STRINGS } from "../strings/project_strings.ts";
import { type Intake, isBinary } from "./file_intake.ts";
import { entriesOfPaths, type Given, type GivenEntry, type GivenFile, isZip } from "./given_entries.ts";
import { entriesToRead, PROJECT_FILE } from "./project_folders.ts";
import { filesInZip, ZipError } from "./zip_archive.ts";

export interface ProjectIntake extends Intake {
  readonly name: string;
}

export type IntakeListener = (done: number, total: number) => void;

/** A scenario's `sources` name these folders, so they stay in the paths when one is given alone. */
const KEPT_ROOT = /^(Source|Plugins)$/i;
/** A project also holds YAML for other tools. */
const SCENARIO_KEY = /^(sources|code|actors):/m;
const MAX_FILES = 20_000;
/** A link in a folder can lead back to that folder. */
const MAX_DEPTH = 64;
const READS_AT_ONCE = 32;

type OpenedFile = Awaited<ReturnType<GivenFile["open"]>>;

/** Its message says why nothing was opened. */
class Refusal extends Error {}

class ProjectReader {
  readonly refusals: string[] = [];
  private readonly found = new Map<string, OpenedFile>();
  private byteLength = 0;

  /** Gives nothing if `read` fails, and notes why. */
  async attempt<Result>(name: string, read: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof ZipError || error instanceof DOMException)) throw error;
      this.leaveOut(name, error instanceof ZipError ? error.message : PROJECT_STRINGS.project.reasons.denied);
      return undefined;
    }
  }

  async find(entries: readonly GivenEntry[], folder: readonly string[]): Promise<void> {
    for (const entry of entries) {
      const path = [...folder, entry.name.normalize()];
      const name = path.join("/");
      if (!("list" in entry)) await this.admit(name, entry);
      else if (path.length > MAX_DEPTH) this.leaveOut(name, PROJECT_STRINGS.project.reasons.deep);
      else await this.find(entriesToRead(await this.attempt(name, () => entry.list()) ?? []), path);
    }
  }

  async readAll(listener: IntakeListener): Promise<SourceFile[]> {
    const found = [...this.found];
    const files: (SourceFile | undefined)[] = [];
    while (files.length < found.length) {
      listener(files.length, found.length);
      const next = found.slice(files.length, files.length + READS_AT_ONCE);
      files.push(...await Promise.all(next.map(([name, file]) => this.read(name, file))));
    }
    return files.filter((file) => file !== undefined);
  }

  private leaveOut(name: string, reason: string): void {
    this.refusals.push(PROJECT_STRINGS.project.leftOut({ name, reason }));
  }

  private async admit(name: string, entry: GivenFile): Promise<void> {
    if (!isCppFile(name) && !isYaml(name)) return;
    if (this.found.has(name)) return void this.refusals.push(PLAYGROUND_STRINGS.files.repeated({ name }));
    // The core names its own sources in angle brackets.
    if (/[<>]/.test(name)) return this.leaveOut(name, PROJECT_STRINGS.project.reasons.badName);
    const file = await this.attempt(name, () => entry.open());
    if (file === undefined || (isYaml(name) && file.size > LIMITS.sourceLength)) return;
    this.found.set(name, file);
    this.byteLength += file.size;
    if (this.byteLength > LIMITS.folderLength) throw new Refusal(PROJECT_STRINGS.project.tooLarge({ name }));
    if (this.found.size > MAX_FILES) throw new Refusal(PROJECT_STRINGS.project.tooMany({ count: MAX_FILES }));
  }

  private async read(name: string, file: OpenedFile): Promise<SourceFile | undefined> {
    const bytes = await this.attempt(name, () => file.arrayBuffer());
    if (bytes === undefined) return undefined;
    const text = decodeText(new Uint8Array(bytes));
    if (isYaml(name)) return SCENARIO_KEY.test(text) ? { name, text } : undefined;
    if (!isBinary(text)) return { name, text, isFromFolder: true };
    this.refusals.push(PLAYGROUND_STRINGS.files.binary({ name }));
    return undefined;
  }
}

/** A zip is a folder of its own name, or the one folder that it holds. */
async function entryOf(given: Given, reader: ProjectReader): Promise<GivenEntry> {
  if (!(given instanceof File)) return given;
  if (!isZip(given)) return { name: given.name, open: () => Promise.resolve(given) };
  const entries = entriesOfPaths(await reader.attempt(given.name, () => filesInZip(given)) ?? []);
  const [first, ...others] = entriesToRead(entries);
  if (first && others.length === 0 && "list" in first) return first;
  return { name: given.name.replace(/\.zip$/i, ""), list: () => Promise.resolve(entries) };
}

/** Paths start inside a folder that is given alone. With no `files`, the refusals say why. */
export async function readProject(given: readonly Given[], listener: IntakeListener): Promise<ProjectIntake> {
  const reader = new ProjectReader();
  const entries = await Promise.all(given.map((entry) => entryOf(entry, reader)));
  const folder = entries.find((entry) => "list" in entry)!;
  const name = entries.find(({ name }) => PROJECT_FILE.test(name))?.name.replace(/\.\w+$/, "") ??
    (KEPT_ROOT.test(folder.name) ? given[entries.indexOf(folder)].name.replace(/\.zip$/i, "") : folder.name);
  const isRoot = entries.length === 1 && !KEPT_ROOT.test(folder.name);
  try {
    const top = isRoot ? await reader.attempt(folder.name, () => folder.list()) ?? [] : entries;
    await reader.find(entriesToRead(top), []);
  } catch (error) {
    if (error instanceof Refusal) return { name, files: [], refusals: [error.message] };
    throw error;
  }
  const files = await reader.readAll(listener);
  const isEmpty = files.length === 0 && reader.refusals.length === 0;
  return { name, files, refusals: isEmpty ? [PROJECT_STRINGS.project.noCode({ name })] : reader.refusals };
}
