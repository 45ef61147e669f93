import { isRecord } from "../../core/course/format/work_history.ts";
import type { Change } from "./database.ts";
import { keysIn, StorageSlot, type StoredFormat } from "./storage_slot.ts";

const FORMAT: StoredFormat<Change> = {
  version: 1,
  read({ page, serial, writes }): Change | undefined {
    const isSound = typeof page === "string" && typeof serial === "number" && Array.isArray(writes) &&
      writes.every((write) => isRecord(write) && typeof write.key === "string");
    return isSound ? { page, serial, writes } : undefined;
  },
  write: (change) => change,
};

/**
 * The changes that are on their way to the database. A page can close before IndexedDB has written, but `localStorage`
 * takes a change at once, and any later page finishes the job.
 */
export class Journal {
  private readonly prefix: string;

  constructor(base: string, private readonly storage: () => Storage) {
    this.prefix = `replab:pending:${base}:`;
  }

  /** Returns whether there was room. */
  add(change: Change): boolean {
    return this.slot(this.keyOf(change)).update(() => change);
  }

  remove(change: Change): void {
    this.slot(this.keyOf(change)).clear();
  }

  /** Each page's changes are in the order in which it made them. */
  changesOfOthers(page: string): Change[] {
    return keysIn(this.storage, this.prefix).filter((key) => !key.startsWith(`${this.prefix}${page}:`))
      .flatMap((key) => this.slot(key).load().value ?? []);
  }

  private keyOf({ page, serial }: Change): string {
    return `${this.prefix}${page}:${String(serial).padStart(9, "0")}`;
  }

  private slot(key: string): StorageSlot<Change> {
    return new StorageSlot(this.storage, key, FORMAT);
  }
}
