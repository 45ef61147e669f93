/**
 * Earlier versions of a user's code, and the playground's workspaces, as an export holds them. Like the rest of an
 * export, they are checked without `zod`.
 */
import type { SourceFile } from "../../cpp/mod.ts";
import type { JsonObject } from "../../unreal/values/value_shapes.ts";

/** What took the code's place. `link edits` are changes to a link's code, which never were the draft. */
export const VERSION_REASONS = [
  "reset",
  "solution",
  "link",
  "link edits",
  "import",
  "restore",
  "removal",
  "new files",
  "other tab",
  "unknown",
] as const;
export type VersionReason = typeof VERSION_REASONS[number];

export interface Version {
  /** `lesson:ID` or `workspace:ID`. */
  readonly owner: string;
  /** Since 1970. */
  readonly savedAtMs: number;
  readonly reason: VersionReason;
  /** Of a lesson, the files that differed from its starting code. Of a workspace, those replaced or removed. */
  readonly files: readonly SourceFile[];
}

/** Members set over the struct's defaults: `value` for the sender, and `into` for the receiver before it loads. */
export interface StructValues {
  readonly value?: JsonObject;
  readonly into?: JsonObject;
}

/** What the playground shows beside the code. */
export const WORKSPACE_MODES = ["audit", "struct", "scenario"] as const;
export type WorkspaceMode = typeof WORKSPACE_MODES[number];

/** What the playground runs. There is always a file, and no two have one name. */
export interface Workspace {
  readonly files: readonly SourceFile[];
  /** Absent until one is picked. */
  readonly struct?: string;
  /** Absent until one is picked. The files then decide. */
  readonly mode?: WorkspaceMode;
  /** By the name of the struct. */
  readonly values: Readonly<Record<string, StructValues | undefined>>;
}

export interface NamedWorkspace extends Workspace {
  readonly id: string;
  readonly name: string;
}

export interface WorkHistory {
  readonly versions?: readonly Version[];
  readonly workspaces?: readonly NamedWorkspace[];
}

/** The latest time that a browser can write as a date. */
const MAX_TIME_MS = 8.64e15;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What is kept of a file. */
export function storedFile({ name, text, isFromFolder }: SourceFile): SourceFile {
  return isFromFolder === true ? { name, text, isFromFolder } : { name, text };
}

function readFiles(data: unknown): SourceFile[] | undefined {
  const isFile = (file: unknown): file is SourceFile =>
    isRecord(file) && typeof file.name === "string" && typeof file.text === "string";
  if (!Array.isArray(data) || data.length === 0 || !data.every(isFile)) return undefined;
  if (new Set(data.map(({ name }) => name)).size < data.length) return undefined;
  return data.map(storedFile);
}

function areStructValues(entry: unknown): boolean {
  return isRecord(entry) && [entry.value, entry.into].every((members) => members === undefined || isRecord(members));
}

export function readWorkspace(data: unknown): Workspace | undefined {
  if (!isRecord(data)) return undefined;
  const { struct, values } = data;
  const files = readFiles(data.files);
  if (files === undefined || (struct !== undefined && typeof struct !== "string")) return undefined;
  if (!isRecord(values) || !Object.values(values).every(areStructValues)) return undefined;
  const mode = WORKSPACE_MODES.find((name) => name === data.mode);
  return { files, struct, ...mode && { mode }, values: values as Workspace["values"] };
}

function readNamedWorkspace(data: unknown): NamedWorkspace | undefined {
  if (!isRecord(data) || typeof data.id !== "string" || typeof data.name !== "string") return undefined;
  const workspace = readWorkspace(data);
  return workspace && { id: data.id, name: data.name, ...workspace };
}

/** A faulty time or reason is replaced, since no code is lost with it. */
function readVersion(data: unknown): Version | undefined {
  if (!isRecord(data) || typeof data.owner !== "string") return undefined;
  const { owner, savedAtMs } = data;
  const files = readFiles(data.files);
  return files && {
    owner,
    savedAtMs: typeof savedAtMs === "number" && Math.abs(savedAtMs) <= MAX_TIME_MS ? savedAtMs : 0,
    reason: VERSION_REASONS.find((reason) => reason === data.reason) ?? "unknown",
    files,
  };
}

/** Gives the fault as a sentence. */
function readList<Item>(
  data: unknown,
  noun: string,
  read: (entry: unknown) => Item | undefined,
  keys: string,
): Item[] | string | undefined {
  if (data === undefined) return undefined;
  if (!Array.isArray(data)) return `The file's "${noun}s" must be a list.`;
  const items = data.map(read);
  const faulty = items.indexOf(undefined);
  if (faulty < 0) return items as Item[];
  return `The file's ${noun} ${faulty + 1} needs ${keys} and "files", each with a text and a name of its own.`;
}

export function readWorkHistory(data: Record<string, unknown>): WorkHistory | { fault: string } {
  const versions = readList(data.versions, "version", readVersion, '"owner"');
  const workspaces = readList(data.workspaces, "workspace", readNamedWorkspace, '"id", "name", "values"');
  if (typeof versions === "string") return { fault: versions };
  if (typeof workspaces === "string") return { fault: workspaces };
  return { ...versions && { versions }, ...workspaces && { workspaces } };
}
