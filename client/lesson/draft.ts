import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { filesOfWork, type LessonWork } from "../../core/course/format/work_export.ts";
import type { VersionReason } from "../../core/course/format/work_history.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { shortFingerprint } from "../storage/fingerprint.ts";
import type { SavedWork } from "../storage/saved_work.ts";

type Files = readonly SourceFile[];

export function haveSameText(first: Files, second: Files): boolean {
  return first.every(({ name, text }) => second.some((file) => file.name === name && file.text === text));
}

/** The learner's files. Whatever replaces them first keeps them as a version. */
export class Draft {
  /** The array stays the same object while its text is unchanged, so opening a hint does not run the checks again. */
  readonly files: ReadonlySignal<Files>;
  /** True from a replacement until the next edit, also after a reload. */
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.work.current.value.replaced !== undefined);
  /** Changes whenever the files are replaced, here or in another tab. The editor's own undo stops at that. */
  readonly generation: ReadonlySignal<number>;
  private readonly undos: Signal<number> = signal(0);
  /** Whether the draft has changed since the page was opened. */
  readonly hasChanged: Signal<boolean> = signal(false);
  readonly isUntouched: ReadonlySignal<boolean> = computed(() => haveSameText(this.files.value, this.startingFiles));
  /** The edited files whose starting code the lesson has since changed or dropped. */
  readonly outdatedFiles: ReadonlySignal<readonly string[]> = computed(() => {
    const { files, startedFrom = {} } = this.work.current.value;
    return Object.keys(files).filter((name) => name in startedFrom && startedFrom[name] !== this.fingerprints[name]);
  });
  private readonly fingerprints: Readonly<Record<string, string>>;

  constructor(
    private readonly startingFiles: Files,
    private readonly solution: Files,
    private readonly work: SavedWork,
  ) {
    this.fingerprints = Object.fromEntries(startingFiles.map(({ name, text }) => [name, shortFingerprint(text)]));
    let last = startingFiles;
    this.files = computed(() => {
      const files = filesOfWork(startingFiles, work.current.value);
      last = [last, startingFiles, solution].find((known) => haveSameText(files, known)) ?? files;
      return last;
    });
    let replacements = 0;
    let counted = startingFiles;
    this.generation = computed(() => {
      if (this.files.value !== counted && this.canUndo.value) replacements++;
      counted = this.files.value;
      return replacements + this.undos.value;
    });
  }

  edit(name: string, text: string): void {
    this.change((work) => ({ ...this.withFiles(work, [{ name, text }]), replaced: undefined }));
  }

  /** Replaces every file. Undo restores the learner's last own work, and skips the starting code and the solution. */
  replace(files: Files, reason: VersionReason): void {
    this.change((work) => {
      const wasOwn = this.keep(work, reason);
      const replaced = (wasOwn ? undefined : work.replaced) ?? work.files;
      return { ...this.withFiles({ ...work, startedFrom: undefined }, files), replaced };
    });
  }

  reset(): void {
    this.replace(this.startingFiles, "reset");
  }

  /** Takes a version's files, and the starting code for the others. */
  restore(files: Files): void {
    const changed = Object.fromEntries(files.map(({ name, text }) => [name, text]));
    this.replace(filesOfWork(this.startingFiles, { files: changed }), "restore");
  }

  undoReplacement(): void {
    batch(() => {
      this.undos.value++;
      this.change((work) => {
        if (work.replaced === undefined) return {};
        this.keep(work, "restore");
        return {
          ...this.withFiles(work, filesOfWork(this.startingFiles, { files: work.replaced })),
          replaced: undefined,
        };
      });
    });
  }

  /** Clears `outdatedFiles`, once the learner has seen that the lesson changed. */
  acceptOutdated(): void {
    this.work.change(() => ({ startedFrom: this.fingerprints }));
  }

  /** Saves the draft as a version, unless it is the starting code or the solution. Returns whether it did. */
  private keep(work: LessonWork, reason: VersionReason): boolean {
    const files = filesOfWork(this.startingFiles, work);
    if (haveSameText(files, this.startingFiles) || haveSameText(files, this.solution)) return false;
    this.work.storage.work.keep(this.work.id, reason, work.files);
    return true;
  }

  /**
   * Writes `files` over the stored work. Stored files that the lesson has dropped are kept, for an export or in case
   * the lesson changes back.
   */
  private withFiles(work: LessonWork, files: Files): Pick<LessonWork, "files" | "startedFrom"> {
    const texts = new Map(Object.entries(work.files));
    const startedFrom = new Map(Object.entries(work.startedFrom ?? {}));
    for (const { name, text } of files) {
      const start = this.startingFiles.find((file) => file.name === name);
      if (start === undefined) continue;
      if (!texts.has(name) || !startedFrom.has(name)) startedFrom.set(name, this.fingerprints[name]);
      if (text === start.text) texts.delete(name);
      else texts.set(name, text);
    }
    return { files: Object.fromEntries(texts), startedFrom: Object.fromEntries(startedFrom) };
  }

  private change(change: (work: LessonWork) => Partial<LessonWork>): void {
    this.hasChanged.value = true;
    this.work.storage.host.askToPersist();
    this.work.change(change);
  }
}
