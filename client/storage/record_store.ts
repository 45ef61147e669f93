import { type Signal, signal } from "@preact/signals";
import type { Change, Database, Write } from "./database.ts";
import { freshId } from "./fingerprint.ts";
import type { Journal } from "./journal.ts";

/** `keys` are those that were written, and without them any may have been. `isOwn` if this page wrote them all. */
export type RecordListener = (keys?: readonly string[], isOwn?: boolean) => void;

function keysOf(changes: readonly Change[]): string[] {
  return changes.flatMap(({ writes }) => writes.map(({ key }) => key));
}

function haveSameKeys(first: readonly Write[], second: readonly Write[]): boolean {
  return first.length === second.length &&
    first.every(({ key, isIfAbsent }, index) => key === second[index].key && !isIfAbsent && !second[index].isIfAbsent);
}

/**
 * The database, as one page sees it. A write counts from the moment that it is made: the journal holds it until the
 * database does, and reads include it even if neither has room.
 */
export class RecordStore {
  /** Whether the database refused the last changes. They are tried again with each read and write. */
  readonly isFailing: Signal<boolean> = signal(false);
  private readonly page = freshId();
  private serial = 0;
  private pending: readonly Change[] = [];
  private committing: readonly Change[] = [];
  private readonly unjournaled = new Set<Change>();
  /** By page: the serial of the last change that the database refused. */
  private readonly refused = new Map<string, number>();
  private readonly listeners = new Set<RecordListener>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly tellOtherTabs: RecordListener,
  ) {}

  /** Whether closing the page now would lose a change. */
  get isAtRisk(): boolean {
    return this.unjournaled.size > 0;
  }

  write(writes: readonly Write[]): void {
    if (writes.length === 0) return;
    // Keys that are typed while the database is busy become one change.
    const last = this.pending.at(-1);
    const outdated = last?.page === this.page && !this.committing.includes(last) && haveSameKeys(last.writes, writes)
      ? last
      : undefined;
    const change: Change = {
      page: this.page,
      serial: ++this.serial,
      writes: outdated ? writes.map((write, index) => ({ ...write, seen: outdated.writes[index].seen })) : writes,
    };
    if (outdated) this.unjournaled.delete(outdated);
    // The journal must have no gap, or another page could make this change and so mark an earlier one as made.
    if (this.isAtRisk || !this.journal.add(change)) this.unjournaled.add(change);
    else if (outdated) this.journal.remove(outdated);
    this.pending = [...this.pending.filter((other) => other !== outdated), change];
    this.flush();
  }

  /** The records whose keys start with any of `prefixes`, with every write of this page up to the moment it resolves. */
  async read(prefixes: readonly string[]): Promise<Map<string, unknown>> {
    await this.flush();
    const records = await this.database.read(prefixes).catch(() => {
      this.isFailing.value = true;
      return new Map<string, unknown>();
    });
    for (const { key, value, isIfAbsent } of this.pending.flatMap(({ writes }) => writes)) {
      if (!prefixes.some((prefix) => key.startsWith(prefix)) || (isIfAbsent && records.has(key))) continue;
      if (value === undefined) records.delete(key);
      else records.set(key, value);
    }
    return records;
  }

  /** Resolves once the database has taken or refused every change so far, those that other pages left included. */
  flush(): Promise<void> {
    return this.queue = this.queue.then(() => this.commit());
  }

  /** Hears of this page's writes as well as other tabs'. Returns the function that stops it. */
  watch(listener: RecordListener): () => void {
    this.listeners.add(listener);
    return (): void => void this.listeners.delete(listener);
  }

  announce(keys?: readonly string[], isOwn?: boolean): void {
    for (const listener of this.listeners) listener(keys, isOwn);
  }

  private async commit(): Promise<void> {
    // Other pages' changes are read anew each time, since those pages may have added to them or made them.
    const own = this.pending.filter(({ page }) => page === this.page);
    const changes = this.pending = [...this.journal.changesOfOthers(this.page), ...own];
    if (changes.length === 0) return;
    this.committing = changes;
    const keys = await this.database.commit(changes).catch(() => undefined);
    this.isFailing.value = keys === undefined;
    this.committing = [];
    if (keys === undefined) return this.announceRefused(changes);
    this.pending = this.pending.filter((change) => !changes.includes(change));
    for (const change of changes) {
      this.unjournaled.delete(change);
      this.journal.remove(change);
    }
    this.tellOtherTabs(keys);
    this.announce([...new Set([...keys, ...keysOf(changes)])], changes.every(({ page }) => page === this.page));
  }

  /** Each is announced once, since a listener that reads has it tried again. */
  private announceRefused(changes: readonly Change[]): void {
    const fresh = changes.filter(({ page, serial }) => serial > (this.refused.get(page) ?? 0));
    for (const { page, serial } of fresh) this.refused.set(page, serial);
    if (fresh.length > 0) this.announce(keysOf(fresh));
  }
}
