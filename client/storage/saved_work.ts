import { batch, type Signal, signal } from "@preact/signals";
import type { LessonWork } from "../../core/course/format/work_export.ts";
import { noticeAfterSave, type StorageNotice, type StorageSlot } from "./storage_slot.ts";
import type { UserStorage } from "./user_storage.ts";
import { NO_WORK } from "./work_store.ts";

/** One lesson's work, kept in step with the browser's storage. Where that fails, it lives on in this page. */
export class SavedWork {
  readonly current: Signal<LessonWork> = signal(NO_WORK);
  readonly notice: Signal<StorageNotice | undefined> = signal();
  private readonly slot: StorageSlot<LessonWork>;
  /** The stored files, as this page last read or wrote them. */
  private seen: LessonWork["files"] = {};

  constructor(readonly storage: UserStorage, readonly id: string) {
    this.slot = storage.work.slot(id);
  }

  get isUnsaved(): boolean {
    return this.storage.work.unsaved.has(this.id);
  }

  /** Takes up what is stored, unless this page holds work that it could not store. */
  load(): void {
    if (this.isUnsaved) return;
    const { value, notice } = this.slot.load();
    this.seen = value?.files ?? {};
    if (value) this.storage.work.keepUndone(this.id, value);
    batch(() => {
      if (value) this.current.value = value;
      this.notice.value = notice ?? this.notice.peek();
    });
  }

  /** Follows other tabs. Returns the function that stops it. */
  watch(): () => void {
    this.load();
    return this.slot.watch(() => this.load());
  }

  /** Applies to what is stored now. Another tab's text that this page never showed, and writes over, becomes a version. */
  change(change: (work: LessonWork) => Partial<LessonWork>): void {
    const { work } = this.storage;
    const stored = this.slot.load().value;
    const before = (this.isUnsaved ? undefined : stored) ?? this.current.peek();
    const after = { ...before, ...change(before) };
    const isLost = ([name, text]: [string, string]): boolean => text !== this.seen[name] && text !== after.files[name];
    if (stored && Object.entries(stored.files).some(isLost)) work.keep(this.id, "other tab", stored.files);
    const wasSaved = this.slot.update(() => after);
    if (wasSaved) {
      this.seen = after.files;
      work.unsaved.delete(this.id);
    } else work.unsaved.set(this.id, after);
    batch(() => {
      this.current.value = after;
      this.notice.value = noticeAfterSave(this.notice.peek(), wasSaved);
    });
  }
}
