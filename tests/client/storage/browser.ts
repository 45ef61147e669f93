/** A browser's storage, with tabs that can be closed at any moment and that hear of each other only when told. */
import { setImmediate } from "node:timers";
import "fake-indexeddb/auto";
import { Draft } from "../../../client/lesson/draft.ts";
import { OpenWorkspace } from "../../../client/playground/open_workspace.ts";
import type { PlaygroundExample } from "../../../client/playground/workspace.ts";
import { WorkspaceEditor } from "../../../client/playground/workspace_editor.ts";
import type { Database, Write } from "../../../client/storage/database.ts";
import { SavedWork } from "../../../client/storage/saved_work.ts";
import { databaseAt, UserStorage } from "../../../client/storage/user_storage.ts";
import { lessonOwner } from "../../../client/storage/work_store.ts";
import { workspaceOwner } from "../../../client/storage/workspace_store.ts";
import type { SourceFile } from "../../../core/cpp/mod.ts";

export const START = [{ name: "A.h", text: "a" }, { name: "A.cpp", text: "b" }];
export const SOLUTION = [{ name: "A.h", text: "solved" }, START[1]];
export const EXAMPLES: readonly PlaygroundExample[] = ["First", "Second"].map((id) => ({
  id,
  title: id,
  shows: [],
  workspace: { files: [{ name: "A.h", text: id }, { name: `${id}.h`, text: id }], values: {} },
}));

export class MemoryStorage extends Map<string, string> {
  isFull = false;
  get length() {
    return this.size;
  }
  key = (index: number) => [...this.keys()][index];
  getItem = (key: string) => this.get(key) ?? null;
  removeItem = (key: string) => void this.delete(key);
  setItem(key: string, value: string) {
    if (this.isFull) throw new DOMException("Full", "QuotaExceededError");
    this.set(key, value);
  }
}

export class Browser {
  readonly name = crypto.randomUUID();
  readonly local = new MemoryStorage();
  readonly tabs = new Set<Tab>();
  isDatabaseFull = false;
  /** Every write that was handed to the database. */
  readonly writes: Write[] = [];
  /** The calls to the database that are under way. */
  readonly calls = new Set<Promise<unknown>>();

  async open(session = new MemoryStorage()) {
    const tab = new Tab(this, session);
    this.tabs.add(tab);
    await tab.open.restore();
    return tab;
  }

  /** Waits until the database is idle. */
  async idle() {
    do {
      await Promise.allSettled(this.calls);
      await new Promise((resolve) => setImmediate(resolve));
    } while (this.calls.size > 0);
  }

  /** Lets every tab finish writing, and hear of the others. */
  async settle() {
    await this.idle();
    for (const tab of this.tabs) tab.hear();
    await this.idle();
  }
}

export class Tab {
  readonly storage: UserStorage;
  readonly open: OpenWorkspace;
  readonly editor: WorkspaceEditor;
  readonly saved: SavedWork;
  readonly draft: Draft;
  timesAskedToPersist = 0;
  private readonly messages: (readonly string[] | undefined)[] = [];
  private isClosed = false;

  constructor(private readonly browser: Browser, private readonly session = new MemoryStorage(), files = START) {
    const real = databaseAt(browser.name);
    // A closed tab starts nothing more, and never learns how what it started has ended.
    const call = async <Result>(start: () => Promise<Result>): Promise<Result> => {
      if (this.isClosed) return new Promise(() => {});
      const started = start();
      browser.calls.add(started);
      await Promise.allSettled([started]);
      browser.calls.delete(started);
      return this.isClosed ? new Promise(() => {}) : started;
    };
    const database: Database = {
      read: (prefixes) => call(() => real.read(prefixes)),
      commit: (changes) =>
        call(() => {
          if (browser.isDatabaseFull) return Promise.reject(new DOMException("Full", "QuotaExceededError"));
          browser.writes.push(...changes.flatMap(({ writes }) => writes));
          return real.commit(changes);
        }),
    };
    this.storage = new UserStorage("/", {
      local: () => browser.local as unknown as Storage,
      session: () => session as unknown as Storage,
      database,
      tellOtherTabs: (keys) => browser.tabs.forEach((tab) => tab !== this && tab.messages.push(keys)),
      askToPersist: () => this.timesAskedToPersist++,
    });
    this.open = new OpenWorkspace(EXAMPLES, this.storage);
    this.open.watch();
    this.editor = new WorkspaceEditor(this.open);
    this.saved = new SavedWork(this.storage, "one");
    this.saved.load();
    this.draft = new Draft(files, SOLUTION, this.saved);
  }

  hear() {
    this.saved.load();
    for (const keys of this.messages.splice(0)) this.storage.records.announce(keys);
  }

  close() {
    this.isClosed = true;
    this.browser.tabs.delete(this);
  }

  reload() {
    this.close();
    return this.browser.open(this.session);
  }

  /** The files of each version of the lesson, or of the workspace on show, the newest first. */
  async versionsOf(kind: "lesson" | "workspace"): Promise<(readonly SourceFile[])[]> {
    const { versions } = this.storage;
    const entries = await versions.list(kind === "lesson" ? lessonOwner("one") : workspaceOwner(this.open.id.value));
    return Promise.all(entries.map(async (entry) => (await versions.filesOf(entry))!));
  }
}

export const textsOf = (files: readonly SourceFile[]) => files.map(({ text }) => text);
