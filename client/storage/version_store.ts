import type { Version, VersionReason } from "../../core/course/format/work_history.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { keyOf, type Write } from "./database.ts";
import { fingerprint } from "./fingerprint.ts";
import type { RecordStore } from "./record_store.ts";

/** A version without its texts, so that listing versions loads no code. */
export interface VersionEntry extends Omit<Version, "files"> {
  readonly id: string;
  readonly fileNames: readonly string[];
}

export function filesFingerprint(files: readonly SourceFile[]): string {
  return fingerprint(files.map(({ name, text }) => keyOf(name, fingerprint(text))).sort().join());
}

let lastTimeMs = 0;

/** The time now, but never the same twice, so that what is saved within a millisecond keeps its order. */
export function nextTimeMs(): number {
  return lastTimeMs = Math.max(Date.now(), lastTimeMs + 1);
}

/** A version's id comes from its files, so the same code is listed once. */
export function versionWrites({ files, ...rest }: Version, id: string = filesFingerprint(files)): Write[] {
  if (files.length === 0) return [];
  const entry: VersionEntry = { ...rest, id, fileNames: files.map(({ name }) => name) };
  return [
    { key: keyOf("version", rest.owner, id), value: entry },
    { key: keyOf("version files", rest.owner, id), value: files },
  ];
}

export function newVersion(owner: string, reason: VersionReason, files: readonly SourceFile[]): Version {
  return { owner, savedAtMs: nextTimeMs(), reason, files };
}

/** The code that was replaced in lessons and workspaces. No version is dropped for its age or to make room. */
export class VersionStore {
  constructor(private readonly records: RecordStore) {}

  /** Saving again with the same `id` writes over that version. */
  save(version: Version, id?: string): void {
    this.records.write(versionWrites(version, id));
  }

  /** Leaves the time and the reason of those that are already kept. */
  addMissing(versions: readonly Version[]): void {
    this.records.write(
      versions.flatMap((version) => versionWrites(version)).map((write) => ({ ...write, isIfAbsent: true })),
    );
  }

  /** The newest first. */
  async list(owner: string): Promise<VersionEntry[]> {
    const entries = [...(await this.records.read([keyOf("version", owner)])).values()] as VersionEntry[];
    return entries.sort((first, second) => second.savedAtMs - first.savedAtMs);
  }

  /** Gives nothing if the version is gone or cannot be read. */
  async filesOf({ owner, id }: VersionEntry): Promise<readonly SourceFile[] | undefined> {
    const key = keyOf("version files", owner, id);
    return (await this.records.read([key])).get(key) as SourceFile[] | undefined;
  }

  async all(): Promise<Version[]> {
    const records = await this.records.read([keyOf("version"), keyOf("version files")]);
    return [...records].filter(([key]) => key.startsWith(keyOf("version"))).map(([, entry]) => {
      const { owner, id, savedAtMs, reason } = entry as VersionEntry;
      return { owner, savedAtMs, reason, files: records.get(keyOf("version files", owner, id)) as SourceFile[] };
    });
  }

  /** The writes that delete every version of `owner`. */
  async deletions(owner: string): Promise<Write[]> {
    return (await this.list(owner)).flatMap(({ id }) =>
      ["version", "version files"].map((kind) => ({ key: keyOf(kind, owner, id) }))
    );
  }

  /** Returns the function that stops it. */
  watch(owner: string, changed: () => void): () => void {
    const prefix = keyOf("version", owner);
    return this.records.watch((keys) => (keys?.some((key) => key.startsWith(prefix)) ?? true) && changed());
  }
}
