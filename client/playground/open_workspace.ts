import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { NamedWorkspace, Version } from "../../core/course/format/work_history.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { freshId } from "../storage/fingerprint.ts";
import { type StorageNotice, StorageSlot, type StoredFormat } from "../storage/storage_slot.ts";
import type { UserStorage } from "../storage/user_storage.ts";
import { EMPTY_WORKSPACE, freeName, type WorkspaceEntry } from "../storage/workspace_store.ts";
import { STRINGS } from "../strings/mod.ts";
import { isScenarioFile, type PlaygroundExample, type Workspace, type WorkspaceMode } from "./workspace.ts";

/** What to open after a reload: a stored workspace, an example, or with neither, an empty workspace. */
interface Place {
  readonly id?: string;
  readonly example?: string;
}

const PLACE_FORMAT: StoredFormat<Place> = {
  version: 1,
  read: ({ id, example }) => ({ ...typeof id === "string" && { id }, ...typeof example === "string" && { example } }),
  write: (place) => place,
};

/** An example, a link or an empty workspace is stored at its first change, so that browsing leaves nothing behind. */
export type Standing = "stored" | "unchanged" | "link";

function areSameFiles(first: readonly SourceFile[], second: readonly SourceFile[]): boolean {
  return first.length === second.length &&
    first.every(({ name, text }, index) => name === second[index].name && text === second[index].text);
}

/** The workspace on show, among the stored ones. Opening another never replaces code. */
export class OpenWorkspace {
  readonly current: Signal<NamedWorkspace>;
  readonly standing: Signal<Standing> = signal("unchanged");
  readonly files: ReadonlySignal<readonly SourceFile[]> = computed(() => this.current.value.files);
  /** The files but for the scenarios. An edit to a scenario leaves it the same array. */
  readonly code: ReadonlySignal<readonly SourceFile[]> = computed(() => {
    const code = this.files.value.filter((file) => !isScenarioFile(file));
    const isSame = code.length === this.lastCode.length && code.every((file, index) => file === this.lastCode[index]);
    return this.lastCode = isSame ? this.lastCode : code;
  });
  readonly id: ReadonlySignal<string> = computed(() => this.current.value.id);
  /** The stored workspaces, the last changed first. */
  readonly listed: Signal<readonly WorkspaceEntry[]> = signal([]);
  /** Where the user's own files are, while the workspace on show is not stored. */
  readonly own: ReadonlySignal<WorkspaceEntry | undefined> = computed(() => {
    const listed = this.standing.value === "stored" ? [] : this.listed.value;
    return listed.find(({ id }) => id === this.lastStoredId) ?? listed[0];
  });
  /** The example whose code this is, unedited. */
  readonly example: ReadonlySignal<PlaygroundExample | undefined> = computed(() =>
    this.examples.find(({ workspace }) => areSameFiles(workspace.files, this.files.value))
  );
  readonly notice: ReadonlySignal<StorageNotice | undefined> = computed(() =>
    this.storage.records.isFailing.value ? "blocked" : this.hasSetAside.value ? "set aside" : undefined
  );
  private readonly hasSetAside: Signal<boolean> = signal(false);
  /** This tab's own place comes first. The other is the last of any tab. */
  private readonly places: readonly StorageSlot<Place>[];
  private lastCode: readonly SourceFile[] = [];
  private lastStoredId?: string;
  /** Counts what the user opens, so that a slow load does not take the place of a later choice. */
  private choices = 0;

  constructor(readonly examples: readonly PlaygroundExample[], readonly storage: UserStorage) {
    const { base, host } = storage;
    this.places = [host.session, host.local].map((source) =>
      new StorageSlot(source, `replab:open-workspace:${base}`, PLACE_FORMAT)
    );
    const [first] = examples;
    const name = first?.title ?? STRINGS.workspaces.untitled;
    this.current = signal({ ...first?.workspace ?? EMPTY_WORKSPACE, id: freshId(), name });
  }

  /** Opens `example`, or else what was last open, a link aside. */
  async restore(example?: PlaygroundExample): Promise<void> {
    const choice = ++this.choices;
    const listed = await this.refreshList();
    this.hasSetAside.value = this.storage.workspaces.hasSetAside;
    if (choice !== this.choices) return;
    if (example) return this.openExample(example);
    const place = this.places.map((slot) => slot.load().value).find((place) => place !== undefined);
    if (place && place.id === undefined) return this.openExample(this.examples.find(({ id }) => id === place.example));
    const entry = listed.find(({ id }) => id === place?.id) ?? listed[0];
    if (entry) await this.openStored(entry.id);
    else this.openExample(this.examples[0]);
  }

  /** Follows other tabs and imports. Returns the function that stops it. */
  watch(): () => void {
    return this.storage.workspaces.watch((keys, isOwn) => {
      this.refreshList();
      if (!isOwn && this.standing.peek() === "stored") this.refresh(keys);
    });
  }

  async openStored(id: string): Promise<void> {
    const choice = ++this.choices;
    const workspace = await this.storage.workspaces.load(id);
    if (choice !== this.choices || workspace === undefined) return;
    this.show(workspace, "stored");
    this.remember({ id });
  }

  /** Without an example, it opens an empty workspace. */
  openExample(example: PlaygroundExample | undefined): void {
    this.openNew(example?.workspace ?? EMPTY_WORKSPACE, example?.title ?? STRINGS.workspaces.untitled, "unchanged");
    this.remember({ example: example?.id });
  }

  openNew(workspace: Workspace, name: string, standing: Exclude<Standing, "stored">): void {
    this.show({ ...workspace, id: freshId(), name: freeName(name, this.listed.peek()) }, standing);
  }

  /** Changes the workspace and stores it. `version` holds the code that the change replaces. */
  change(part: Partial<Omit<NamedWorkspace, "id">>, version?: Version): void {
    const before = this.current.peek();
    const after = { ...before, ...part };
    const wasStored = this.standing.peek() === "stored";
    this.storage.workspaces.save(wasStored ? before : undefined, after, version);
    this.storage.host.askToPersist();
    batch(() => {
      this.current.value = after;
      if (wasStored) return;
      this.show(after, "stored");
      this.listed.value = [{ id: after.id, name: after.name, changedAtMs: Date.now() }, ...this.listed.peek()];
      this.remember({ id: after.id });
    });
  }

  /** Looking at an example or a link in another way does not store it. */
  setMode(mode: WorkspaceMode): void {
    if (this.standing.peek() === "stored") this.change({ mode });
    else this.current.value = { ...this.current.peek(), mode };
  }

  /** Deletes the workspace on show for good, and opens another. */
  async delete(): Promise<void> {
    await this.storage.workspaces.delete(this.id.peek());
    await this.restore();
  }

  private show(workspace: NamedWorkspace, standing: Standing): void {
    this.choices++;
    if (standing === "stored") this.lastStoredId = workspace.id;
    batch(() => {
      this.current.value = workspace;
      this.standing.value = standing;
    });
  }

  private remember(place: Place): void {
    for (const slot of this.places) slot.update(() => place);
  }

  private async refreshList(): Promise<readonly WorkspaceEntry[]> {
    return this.listed.value = await this.storage.workspaces.list();
  }

  /** Parts that have not changed stay the same objects, so that nothing is run again. Each tab keeps its own mode. */
  private async refresh(keys: readonly string[] | undefined): Promise<void> {
    const id = this.id.peek();
    const stored = await this.storage.workspaces.reload(id, keys, () => this.files.peek());
    const shown = this.current.peek();
    if (shown.id !== id) return;
    // Another tab deleted it. It stays on show, and a change stores it again.
    if (stored === undefined) return void (this.standing.value = "unchanged");
    const files = areSameFiles(stored.files, shown.files) ? shown.files : stored.files;
    const values = JSON.stringify(stored.values) === JSON.stringify(shown.values) ? shown.values : stored.values;
    const isSame = files === shown.files && values === shown.values && stored.struct === shown.struct &&
      stored.name === shown.name;
    if (!isSame) this.current.value = { ...stored, files, values, mode: shown.mode };
  }
}
