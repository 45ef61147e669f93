import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { haveSameText } from "../lesson/draft.ts";
import { noticeAfterSave, type StorageNotice, type StorageSlot } from "../storage/storage_slot.ts";
import { STRINGS } from "../strings/mod.ts";
import { EMPTY_WORKSPACE, type PlaygroundExample, type StructValues, withFiles, type Workspace } from "./workspace.ts";

const MAX_UNDO_STEPS = 20;

/** A change that removed or replaced files. Reverting it leaves later edits to other files alone. */
export interface UndoStep {
  readonly description: string;
  revert(now: Workspace): Workspace;
}

/** The playground's files and values, and every way to change them. Each change is saved at once. */
export class WorkspaceEditor {
  readonly current: Signal<Workspace>;
  readonly files: ReadonlySignal<readonly SourceFile[]> = computed(() => this.current.value.files);
  readonly notice: Signal<StorageNotice | undefined> = signal();
  readonly undoSteps: Signal<readonly UndoStep[]> = signal([]);
  /** What the last undo took away, until the next change. */
  readonly undone: Signal<{ readonly step: UndoStep; readonly workspace: Workspace } | undefined> = signal();
  /** The user's own workspace, set aside while the one on show came with a link. Nothing is saved meanwhile. */
  readonly own: Signal<Workspace | undefined> = signal();
  /** The example whose code this is, unedited. */
  readonly example: ReadonlySignal<PlaygroundExample | undefined> = computed(() =>
    this.examples.find(({ workspace: { files } }) =>
      files.length === this.files.value.length && haveSameText(files, this.files.value)
    )
  );

  constructor(readonly examples: readonly PlaygroundExample[], private readonly slot: StorageSlot<Workspace>) {
    this.current = signal(examples[0]?.workspace ?? EMPTY_WORKSPACE);
  }

  restore(): void {
    const { value, notice } = this.slot.load();
    this.current.value = value ?? this.current.value;
    this.notice.value = notice;
  }

  /** Takes up what another tab saves, so that an edit here cannot write over it. Returns the function that stops it. */
  watch(): () => void {
    return this.slot.watch(() => {
      const { value } = this.slot.load();
      const mine = this.own.value ? this.own : this.current;
      // Edits that could not be saved exist only here.
      if (!value || this.notice.value === "blocked" || JSON.stringify(value) === JSON.stringify(mine.value)) return;
      mine.value = value;
    });
  }

  /** Whether leaving the page would lose work of the user's. */
  get isUnsaved(): boolean {
    return this.notice.value === "blocked" && this.holdsOwnWork();
  }

  visit(linked: Workspace): void {
    this.switchTo(linked, this.own.value ?? this.current.value);
  }

  endVisit(): void {
    if (this.own.value) this.switchTo(this.own.value, undefined);
  }

  /** Makes the link's files the user's own workspace. Undo brings back the previous one. */
  keepVisited(): void {
    const visited = this.current.value;
    batch(() => {
      this.endVisit();
      this.replaceAll(visited);
    });
  }

  /** Of several scenario files, the first is the one that runs. */
  moveToFront(name: string): void {
    this.change({
      files: this.files.value.toSorted((first, second) => Number(second.name === name) - Number(first.name === name)),
    });
  }

  /** Also makes a new file. */
  write(name: string, text: string): void {
    this.change({ files: withFiles(this.files.value, [{ name, text }]) });
  }

  rename(from: string, name: string): void {
    this.change({ files: this.files.value.map((file) => file.name === from ? { name, text: file.text } : file) });
  }

  remove(name: string): void {
    const before = this.files.value;
    const index = before.findIndex((file) => file.name === name);
    if (before.length === 1) return this.replaceAll(EMPTY_WORKSPACE, STRINGS.files.removed({ name }));
    this.change({ files: before.toSpliced(index, 1) }, {
      description: STRINGS.files.removed({ name }),
      revert: (now) => ({
        ...now,
        files: now.files.filter((file) => file.name !== name).toSpliced(index, 0, before[index]),
      }),
    });
  }

  /** Adds files to the workspace. If it holds only an unedited example or empty files, they replace it. */
  add(added: readonly SourceFile[]): void {
    if (added.length === 0) return;
    if (!this.holdsOwnWork()) return this.set({ files: withFiles([], added), values: {} });
    const replaced = this.files.value.filter(({ name }) => added.some((file) => file.name === name));
    const step: UndoStep = {
      description: STRINGS.files.replaced({ names: replaced.map(({ name }) => name).join(", ") }),
      revert: (now) => ({ ...now, files: withFiles(now.files, replaced) }),
    };
    this.change({ files: withFiles(this.files.value, added) }, replaced.length > 0 ? step : undefined);
  }

  /** After several examples in a row, one undo still leads back to the user's own work. */
  replaceAll(workspace: Workspace, description: string = STRINGS.files.replacedAll): void {
    const before = this.current.value;
    this.set(workspace, this.holdsOwnWork() ? { description, revert: () => before } : undefined);
  }

  pick(struct: string): void {
    this.change({ struct });
  }

  setValues(struct: string, changed: StructValues): void {
    const { values } = this.current.value;
    this.change({ struct, values: { ...values, [struct]: { ...values[struct], ...changed } } });
  }

  undo(): void {
    const step = this.undoSteps.value.at(-1);
    const workspace = this.current.value;
    if (step === undefined) return;
    batch(() => {
      this.undoSteps.value = this.undoSteps.value.slice(0, -1);
      this.set(step.revert(workspace));
      this.undone.value = { step, workspace };
    });
  }

  redo(): void {
    if (this.undone.value) this.set(this.undone.value.workspace, this.undone.value.step);
  }

  /** An undo from one workspace must not be applied to the other. */
  private switchTo(shown: Workspace, own: Workspace | undefined): void {
    batch(() => {
      this.current.value = shown;
      this.own.value = own;
      this.undoSteps.value = [];
      this.undone.value = undefined;
    });
  }

  private holdsOwnWork(): boolean {
    return this.example.value === undefined && this.files.value.some(({ text }) => text.trim() !== "");
  }

  private change(part: Partial<Workspace>, step?: UndoStep): void {
    this.set({ ...this.current.value, ...part }, step);
  }

  private set(workspace: Workspace, step?: UndoStep): void {
    batch(() => {
      this.current.value = workspace;
      this.undone.value = undefined;
      if (step) this.undoSteps.value = [...this.undoSteps.value, step].slice(-MAX_UNDO_STEPS);
      if (this.own.value) return;
      this.notice.value = noticeAfterSave(this.notice.value, this.slot.update(() => workspace));
    });
  }
}
