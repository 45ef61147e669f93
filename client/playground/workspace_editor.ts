import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { VersionReason } from "../../core/course/format/work_history.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { newVersion } from "../storage/version_store.ts";
import { EMPTY_WORKSPACE, workspaceOwner } from "../storage/workspace_store.ts";
import type { OpenWorkspace } from "./open_workspace.ts";
import { isBlank, type StructValues, withFiles } from "./workspace.ts";

/** A change that removed or replaced files. */
export interface Replacement {
  readonly reason: VersionReason;
  /** The files that are no longer there. */
  readonly gone: readonly SourceFile[];
  readonly before: readonly SourceFile[];
  readonly after: readonly SourceFile[];
}

/** Every way to change the workspace on show. Whatever removes or replaces a file first keeps it as a version. */
export class WorkspaceEditor {
  /** The last change, while it is one that Undo can take back. */
  readonly undoable: ReadonlySignal<Replacement | undefined> = computed(() =>
    this.last.value?.after === this.open.files.value ? this.last.value : undefined
  );
  /** How often files were replaced. The editor's own undo does not reach back past that. */
  readonly replacements: Signal<number> = signal(0);
  private readonly last: Signal<Replacement | undefined> = signal();

  constructor(private readonly open: OpenWorkspace) {}

  private get files(): readonly SourceFile[] {
    return this.open.files.peek();
  }

  /** Of several scenario files, the first is the one that runs. */
  moveToFront(name: string): void {
    this.open.change({
      files: this.files.toSorted((first, second) => Number(second.name === name) - Number(first.name === name)),
    });
  }

  /** Also makes a new file. */
  write(name: string, text: string): void {
    this.open.change({ files: withFiles(this.files, [{ name, text }]) });
  }

  rename(from: string, name: string): void {
    this.open.change({ files: this.files.map((file) => file.name === from ? { ...file, name } : file) });
  }

  remove(name: string): void {
    const others = this.files.filter((file) => file.name !== name);
    this.replace(others.length > 0 ? others : EMPTY_WORKSPACE.files, "removal");
  }

  /** Files that are added to an unedited example, or to an empty workspace that is not stored, open as a new one. */
  add(added: readonly SourceFile[]): void {
    if (added.length === 0) return;
    const { example, standing } = this.open;
    const isUnused = example.peek() !== undefined || (standing.peek() !== "stored" && this.files.every(isBlank));
    if (!isUnused) return this.put(added, "new files");
    this.create(added[0].name.replace(/(?!^)\.\w+$/, ""), added);
  }

  /** Stores the files as a new workspace, and opens it. */
  create(name: string, files: readonly SourceFile[]): void {
    batch(() => {
      this.open.openNew({ files, values: {} }, name, "unchanged");
      this.open.change({});
    });
  }

  /** Adds a scenario as the one that runs. One of the same name is kept as a version. */
  addScenario(file: SourceFile): void {
    this.replace([file, ...this.files.filter(({ name }) => name !== file.name)], "new files");
  }

  /** Puts a version's files back, and leaves the others alone. */
  restore(files: readonly SourceFile[]): void {
    this.put(files, "restore");
  }

  undo(): void {
    const step = this.undoable.peek();
    if (step === undefined) return;
    batch(() => {
      this.replace(step.before, "restore");
      this.last.value = undefined;
    });
  }

  pick(struct: string): void {
    this.open.change({ struct });
  }

  setValues(struct: string, changed: StructValues): void {
    const { values } = this.open.current.peek();
    this.open.change({ struct, values: { ...values, [struct]: { ...values[struct], ...changed } } });
  }

  private put(added: readonly SourceFile[], reason: VersionReason): void {
    this.replace(withFiles(this.files.every(isBlank) ? [] : this.files, added), reason);
  }

  private replace(after: readonly SourceFile[], reason: VersionReason): void {
    const before = this.files;
    const texts = new Map(after.map(({ name, text }) => [name, text]));
    const gone = before.filter(({ name, text }) => texts.get(name) !== text);
    const version = newVersion(workspaceOwner(this.open.id.peek()), reason, gone.filter((file) => !isBlank(file)));
    batch(() => {
      this.open.change({ files: after }, version);
      this.last.value = reason === "removal" || version.files.length > 0 ? { reason, gone, before, after } : undefined;
      if (gone.some(({ name }) => texts.has(name))) this.replacements.value++;
    });
  }
}
