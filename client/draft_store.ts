import type { SourceFile } from "../core/cpp/mod.ts";

const VERSION = 1;

/** `set aside`: what was stored could not be read, and is kept under another key. */
export type StorageNotice = "blocked" | "set aside";

type DraftStorage = Pick<Storage, "getItem" | "setItem">;

/** The texts of a stored draft by file name, or nothing if this version cannot read it. */
function parseDraft(stored: string): Map<string, string> | undefined {
  try {
    const { version, files } = JSON.parse(stored);
    if (version !== VERSION || typeof files !== "object" || Array.isArray(files)) return undefined;
    const entries = Object.entries<string>(files);
    return entries.every(([, text]) => typeof text === "string") ? new Map(entries) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * One page's draft, stored as `{ version, files: { name: text } }`. It holds only the files that differ from the
 * starting code, so the others follow a lesson that changes.
 */
export class DraftStore {
  /** `storage` is a function because a browser that blocks storage throws as soon as it is named. */
  constructor(
    private readonly storage: () => DraftStorage,
    private readonly key: string,
    private readonly startingFiles: readonly SourceFile[],
  ) {}

  load(): { files: readonly SourceFile[]; notice?: StorageNotice } {
    try {
      const stored = this.storage().getItem(this.key);
      if (stored === null) return { files: this.startingFiles };
      const texts = parseDraft(stored);
      if (texts === undefined) return { files: this.startingFiles, notice: "set aside" };
      return { files: this.startingFiles.map(({ name, text }) => ({ name, text: texts.get(name) ?? text })) };
    } catch {
      return { files: this.startingFiles, notice: "blocked" };
    }
  }

  /** Returns whether it was saved. Files that the lesson no longer has stay in the stored draft. */
  save(files: readonly SourceFile[]): boolean {
    try {
      const texts = this.takeStored();
      for (const { name, text } of files) {
        if (this.startingFiles.some((file) => file.name === name && file.text === text)) texts.delete(name);
        else texts.set(name, text);
      }
      this.storage().setItem(this.key, JSON.stringify({ version: VERSION, files: Object.fromEntries(texts) }));
      return true;
    } catch {
      return false;
    }
  }

  /** What cannot be read may be a newer version's draft, so it is copied before it is written over. */
  private takeStored(): Map<string, string> {
    const storage = this.storage();
    const stored = storage.getItem(this.key);
    if (stored === null) return new Map();
    const texts = parseDraft(stored);
    if (texts !== undefined) return texts;
    for (let copy = 1;; copy++) {
      const copyKey = `${this.key}:unreadable:${copy}`;
      if ((storage.getItem(copyKey) ?? stored) !== stored) continue;
      storage.setItem(copyKey, stored);
      return new Map();
    }
  }
}
