import { type Database, IndexedDatabase } from "./database.ts";
import { Journal } from "./journal.ts";
import { type RecordListener, RecordStore } from "./record_store.ts";
import { VersionStore } from "./version_store.ts";
import { WorkStore } from "./work_store.ts";
import { rescueFile, WorkspaceStore } from "./workspace_store.ts";

/** What a page needs of the browser to keep a user's work. */
export interface StorageHost {
  readonly local: () => Storage;
  /** This tab's own, which outlives a reload. */
  readonly session: () => Storage;
  readonly database: Database;
  readonly tellOtherTabs: RecordListener;
  /** Called when the user has changed code. */
  readonly askToPersist: () => void;
}

export function databaseAt(base: string): Database {
  return new IndexedDatabase(`replab:${base}`, rescueFile);
}

/** All that a user keeps on the site at `base`, as one page sees it. Making one touches no storage. */
export class UserStorage {
  readonly records: RecordStore;
  readonly versions: VersionStore;
  readonly workspaces: WorkspaceStore;
  readonly work: WorkStore;

  constructor(readonly base: string, readonly host: StorageHost) {
    this.records = new RecordStore(host.database, new Journal(base, host.local), host.tellOtherTabs);
    this.versions = new VersionStore(this.records);
    this.workspaces = new WorkspaceStore(base, host.local, this.records, this.versions);
    this.work = new WorkStore(base, host.local, this.versions);
  }

  /** Whether closing the page now would lose code. */
  get isAtRisk(): boolean {
    return this.records.isAtRisk || this.work.hasUnsavedDraft;
  }
}

const opened = new Map<string, UserStorage>();

/** The one `UserStorage` that a page's islands share. On a server it is made, and never used. */
export function userStorage(base: string): UserStorage {
  const known = opened.get(base);
  if (known) return known;
  const channel = globalThis.document && new BroadcastChannel(`replab:${base}`);
  let hasAsked = false;
  const storage = new UserStorage(base, {
    local: () => localStorage,
    session: () => sessionStorage,
    database: databaseAt(base),
    tellOtherTabs: (keys) => channel.postMessage(keys),
    askToPersist(): void {
      // A page that is served over plain HTTP has no `navigator.storage`.
      if (!hasAsked) navigator.storage?.persist().catch(() => false);
      hasAsked = true;
    },
  });
  opened.set(base, storage);
  if (channel) {
    channel.onmessage = ({ data }: MessageEvent<string[]>): void => storage.records.announce(data);
    // A page restored by the Back button has missed the messages from while it was away.
    addEventListener("pageshow", ({ persisted }) => persisted && storage.records.announce());
    // Takes up the last keys of a tab that has just been closed.
    addEventListener("focus", () => storage.records.flush());
    addEventListener("beforeunload", (event) => storage.isAtRisk && event.preventDefault());
  }
  return storage;
}
