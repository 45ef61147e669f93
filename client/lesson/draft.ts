import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { filesOfWork, type LessonWork } from "../../core/course/format/work_export.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import type { SavedWork } from "../storage/saved_work.ts";

type Files = readonly SourceFile[];

export function haveSameText(first: Files, second: Files): boolean {
  return first.every(({ name, text }) => second.some((file) => file.name === name && file.text === text));
}

/** FNV-1a. It only has to notice that an author has changed a file. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The learner's files. Replacing them all, as a reset does, can be undone until the next edit, also after a reload. */
export class Draft {
  /** The array stays the same object while its text is unchanged, so opening a hint does not run the checks again. */
  readonly files: ReadonlySignal<Files>;
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.work.current.value.replaced !== undefined);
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
    this.fingerprints = Object.fromEntries(startingFiles.map(({ name, text }) => [name, fingerprint(text)]));
    let last = startingFiles;
    this.files = computed(() => {
      const files = filesOfWork(startingFiles, work.current.value);
      last = [last, startingFiles, solution].find((known) => haveSameText(files, known)) ?? files;
      return last;
    });
  }

  edit(name: string, text: string): void {
    this.change((work) => ({ ...this.withFiles(work, [{ name, text }]), replaced: undefined }));
  }

  /** Replaces every file. Undo restores the learner's last own work, and skips the starting code and the solution. */
  replace(files: Files): void {
    this.change((work) => {
      const now = filesOfWork(this.startingFiles, work);
      const isGiven = haveSameText(now, this.startingFiles) || haveSameText(now, this.solution);
      const replaced = (isGiven ? work.replaced : undefined) ?? work.files;
      return { ...this.withFiles({ ...work, startedFrom: undefined }, files), replaced };
    });
  }

  reset(): void {
    this.replace(this.startingFiles);
  }

  undoReplacement(): void {
    this.change((work) => {
      const files = filesOfWork(this.startingFiles, { files: work.replaced ?? work.files });
      return { ...this.withFiles(work, files), replaced: undefined };
    });
  }

  /** Clears `outdatedFiles`, once the learner has seen that the lesson changed. */
  acceptOutdated(): void {
    this.work.change(() => ({ startedFrom: this.fingerprints }));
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
    this.work.change(change);
  }
}
