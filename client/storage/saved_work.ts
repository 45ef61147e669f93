import { batch, type Signal, signal } from "@preact/signals";
import type { LessonWork } from "../../core/course/format/work_export.ts";
import { noticeAfterSave, type StorageNotice, type StorageSlot } from "./storage_slot.ts";
import { NO_WORK } from "./work_store.ts";

/** One lesson's work, kept in step with the browser's storage. Where that fails, it lives on in this page. */
export class SavedWork {
  readonly current: Signal<LessonWork> = signal(NO_WORK);
  readonly notice: Signal<StorageNotice | undefined> = signal();

  constructor(private readonly slot: StorageSlot<LessonWork>) {}

  get isUnsaved(): boolean {
    return this.notice.peek() === "blocked";
  }

  /** Takes up what is stored, unless this page holds work that it could not store. */
  load(): void {
    if (this.isUnsaved) return;
    const { value, notice } = this.slot.load();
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

  /** Applies to what is stored now, so that what another tab has just saved is not written over. */
  change(change: (work: LessonWork) => Partial<LessonWork>): void {
    const before = (this.isUnsaved ? undefined : this.slot.load().value) ?? this.current.peek();
    const after = { ...before, ...change(before) };
    batch(() => {
      this.current.value = after;
      this.notice.value = noticeAfterSave(this.notice.peek(), this.slot.update(() => after));
    });
  }
}
