import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { SourceFile } from "../core/cpp/mod.ts";
import type { DraftStore } from "./draft_store.ts";
import { noticeAfterSave, type StorageNotice } from "./storage_slot.ts";

type Files = readonly SourceFile[];

export function haveSameText(first: Files, second: Files): boolean {
  return first.every(({ name, text }) => second.some((file) => file.name === name && file.text === text));
}

/** The reader's files. Replacing them all, by a reset or the solution, can be undone until the next edit. */
export class Draft {
  readonly files: Signal<Files>;
  readonly replaced: Signal<Files | undefined> = signal();
  readonly notice: Signal<StorageNotice | undefined> = signal();
  /** Since the page was opened. */
  readonly hasChanged: Signal<boolean> = signal(false);
  readonly isUntouched: ReadonlySignal<boolean> = computed(() => haveSameText(this.files.value, this.startingFiles));

  constructor(private readonly startingFiles: Files, private readonly store: DraftStore) {
    this.files = signal(startingFiles);
  }

  restore(): void {
    const { files, notice } = this.store.load();
    this.files.value = files;
    this.notice.value = notice;
  }

  edit(name: string, text: string): void {
    this.set(this.files.value.map((file) => file.name === name ? { name, text } : file), undefined);
  }

  /** After two replacements in a row, undo still leads back to the reader's own work. */
  replace(files: Files): void {
    this.set(files, this.replaced.value ?? this.files.value);
  }

  reset(): void {
    this.replace(this.startingFiles);
  }

  undoReplacement(): void {
    this.set(this.replaced.value ?? this.files.value, undefined);
  }

  private set(files: Files, replaced: Files | undefined): void {
    batch(() => {
      this.files.value = files;
      this.replaced.value = replaced;
      this.hasChanged.value = true;
      this.notice.value = noticeAfterSave(this.notice.value, this.store.save(files));
    });
  }
}
