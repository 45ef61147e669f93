import type { SourceFile } from "../core/cpp/mod.ts";
import { isObject } from "./form_values.ts";
import { type StorageNotice, StorageSlot, type StorageSource, type StoredFormat } from "./storage_slot.ts";

/** The texts of a draft by file name. */
const FORMAT: StoredFormat<Map<string, string>> = {
  version: 1,
  read({ files }): Map<string, string> | undefined {
    if (!isObject(files)) return undefined;
    const entries = Object.entries(files);
    return entries.every((entry): entry is [string, string] => typeof entry[1] === "string")
      ? new Map(entries)
      : undefined;
  },
  write: (texts) => ({ files: Object.fromEntries(texts) }),
};

/**
 * One lesson's draft, stored as `{ version, files: { name: text } }`. It holds only the files that differ from the
 * starting code, so the others follow a lesson that changes.
 */
export class DraftStore {
  private readonly slot: StorageSlot<Map<string, string>>;

  constructor(storage: StorageSource, key: string, private readonly startingFiles: readonly SourceFile[]) {
    this.slot = new StorageSlot(storage, key, FORMAT);
  }

  load(): { files: readonly SourceFile[]; notice?: StorageNotice } {
    const { value: texts, ...rest } = this.slot.load();
    if (texts === undefined) return { files: this.startingFiles, ...rest };
    return { files: this.startingFiles.map(({ name, text }) => ({ name, text: texts.get(name) ?? text })) };
  }

  /** Returns whether it was saved. Files that the lesson no longer has stay in the stored draft. */
  save(files: readonly SourceFile[]): boolean {
    return this.slot.update((texts = new Map()) => {
      for (const { name, text } of files) {
        if (this.startingFiles.some((file) => file.name === name && file.text === text)) texts.delete(name);
        else texts.set(name, text);
      }
      return texts;
    });
  }
}
