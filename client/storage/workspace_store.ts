import {
  type NamedWorkspace,
  readWorkspace,
  storedFile,
  type Version,
  type Workspace,
} from "../../core/course/format/work_history.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { STRINGS } from "../strings/mod.ts";
import { keyOf, type Write } from "./database.ts";
import { fingerprint } from "./fingerprint.ts";
import type { RecordListener, RecordStore } from "./record_store.ts";
import { StorageSlot, type StorageSource } from "./storage_slot.ts";
import { filesFingerprint, newVersion, nextTimeMs, type VersionStore, versionWrites } from "./version_store.ts";

export interface WorkspaceEntry {
  readonly id: string;
  readonly name: string;
  readonly changedAtMs: number;
}

interface FileRecord extends SourceFile {
  readonly workspace: string;
}

export const EMPTY_WORKSPACE: Workspace = { files: [{ name: "MyStruct.h", text: "" }], values: {} };

/** After a change to more files than this, reading the whole workspace is quicker than reading each. */
const MAX_SINGLE_READS = 20;

export function workspaceOwner(id: string): string {
  return `workspace:${id}`;
}

/** `wanted`, with a number after it if another workspace has that name. */
export function freeName(wanted: string, others: readonly { readonly name: string }[]): string {
  for (let copy = 1;; copy++) {
    const name = copy === 1 ? wanted : `${wanted} ${copy}`;
    if (!others.some((other) => other.name === name)) return name;
  }
}

/** Keeps another tab's text as a version, when a tab that had not heard of it writes over it. */
export function rescueFile({ value, seen }: Write, stored: unknown): Write[] {
  const { workspace, text } = stored as FileRecord;
  if (text === (value as FileRecord | undefined)?.text || fingerprint(text) === seen) return [];
  return versionWrites(newVersion(workspaceOwner(workspace), "other tab", [storedFile(stored as FileRecord)]));
}

function writesBetween(before: Workspace | undefined, after: NamedWorkspace): Write[] {
  const { id, name, files, struct, mode, values } = after;
  const entry: WorkspaceEntry = { id, name, changedAtMs: nextTimeMs() };
  const writes: Write[] = [{ key: keyOf("workspace", id), value: entry }];
  if (struct !== before?.struct || mode !== before?.mode || values !== before?.values) {
    writes.push({ key: keyOf("settings", id), value: { struct, ...mode && { mode }, values } });
  }
  if (files.length !== before?.files.length || files.some(({ name }, index) => name !== before.files[index].name)) {
    writes.push({ key: keyOf("order", id), value: files.map(({ name }) => name) });
  }
  const left = new Map(before?.files.map(({ name, text }) => [name, text]));
  for (const file of files) {
    const { name, text } = file;
    const old = left.get(name);
    left.delete(name);
    if (old === text) continue;
    const value: FileRecord = { workspace: id, ...storedFile(file) };
    writes.push({ key: keyOf("file", id, name), value, seen: old === undefined ? "" : fingerprint(old) });
  }
  for (const [name, text] of left) writes.push({ key: keyOf("file", id, name), seen: fingerprint(text) });
  return writes;
}

/** The playground's workspaces. Each file is a record of its own, so a key that is typed stores one file. */
export class WorkspaceStore {
  /** Whether a workspace that an earlier release left could not be read, and was copied to another key. */
  hasSetAside = false;
  /** Where earlier releases kept their one workspace. */
  private readonly earlier: StorageSlot<Workspace>;
  private migration?: Promise<void>;

  constructor(
    base: string,
    storage: StorageSource,
    private readonly records: RecordStore,
    private readonly versions: VersionStore,
  ) {
    const format = { version: 1, read: readWorkspace, write: (workspace: Workspace): Workspace => workspace };
    this.earlier = new StorageSlot(storage, `replab:playground:${base}`, format);
  }

  /** The last changed first. */
  async list(): Promise<WorkspaceEntry[]> {
    await (this.migration ??= this.migrate());
    const entries = [...(await this.records.read([keyOf("workspace")])).values()] as WorkspaceEntry[];
    return entries.sort((first, second) => second.changedAtMs - first.changedAtMs);
  }

  load(id: string): Promise<NamedWorkspace | undefined> {
    return this.reload(id, undefined, () => []);
  }

  /**
   * Loads a workspace after `keys` were written. Files that they do not name are taken from `known`, which is called
   * once the others are read.
   */
  async reload(
    id: string,
    keys: readonly string[] | undefined,
    known: () => readonly SourceFile[],
  ): Promise<NamedWorkspace | undefined> {
    const allFiles = keyOf("file", id);
    const written = keys?.filter((key) => key.startsWith(allFiles));
    const isWhole = written === undefined || written.length > MAX_SINGLE_READS;
    const parts = ["workspace", "settings", "order"].map((kind) => keyOf(kind, id));
    const records = await this.records.read([...parts, ...isWhole ? [allFiles] : written]);
    const [entry, settings, order = []] = parts.map((key) => records.get(key)) as [
      WorkspaceEntry?,
      Omit<Workspace, "files">?,
      string[]?,
    ];
    if (entry === undefined) return undefined;
    const kept = isWhole ? [] : known().filter(({ name }) => !written.includes(keyOf("file", id, name)));
    const read = [...records].filter(([key]) => key.startsWith(allFiles)).map(([, file]) => file as FileRecord);
    const places = new Map(order.map((name, index) => [name, index]));
    const placeOf = ({ name }: SourceFile): number => places.get(name) ?? order.length;
    const files = [...kept, ...read.map(storedFile)]
      .sort((first, second) => placeOf(first) - placeOf(second));
    return { id, name: entry.name, values: {}, ...settings, files: files.length > 0 ? files : EMPTY_WORKSPACE.files };
  }

  /** Stores what differs from `before`, together with the version of what that replaces. */
  save(before: Workspace | undefined, after: NamedWorkspace, version?: Version): void {
    this.records.write([...version ? versionWrites(version) : [], ...writesBetween(before, after)]);
  }

  /** Deletes the workspace and its versions for good. */
  async delete(id: string): Promise<void> {
    const records = await this.records.read(["workspace", "settings", "order", "file"].map((kind) => keyOf(kind, id)));
    const versions = await this.versions.deletions(workspaceOwner(id));
    this.records.write([...[...records.keys()].map((key) => ({ key })), ...versions]);
  }

  async all(): Promise<NamedWorkspace[]> {
    const loaded = await Promise.all((await this.list()).map(({ id }) => this.load(id)));
    return loaded.filter((workspace) => workspace !== undefined);
  }

  /** Adds a workspace beside any of the same id that has other files. Resolves to the id that it has here. */
  async import(given: NamedWorkspace): Promise<string> {
    const content = filesFingerprint(given.files);
    for (let id = given.id;; id += "+") {
      const own = await this.load(id);
      if (own && filesFingerprint(own.files) !== content) continue;
      if (!own) this.save(undefined, { ...given, id, name: freeName(given.name, await this.list()) });
      return id;
    }
  }

  /** Hears of changes to any workspace. Returns the function that stops it. */
  watch(changed: RecordListener): () => void {
    const prefix = keyOf("workspace");
    return this.records.watch((keys, isOwn) => {
      if (keys?.some((key) => key.startsWith(prefix)) ?? true) changed(keys, isOwn);
    });
  }

  /** The earlier copy is removed only once the database has the workspace. */
  private async migrate(): Promise<void> {
    const { value, notice } = this.earlier.load();
    this.hasSetAside = notice === "set aside";
    if (value) {
      const id = filesFingerprint(value.files);
      const workspace = { ...value, id, name: STRINGS.workspaces.earlier };
      this.records.write(writesBetween(undefined, workspace).map((write) => ({ ...write, isIfAbsent: true })));
      await this.records.flush();
    }
    if (!this.records.isFailing.peek()) this.earlier.clear();
  }
}
