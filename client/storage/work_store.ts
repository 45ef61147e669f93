import {
  type CourseWork,
  type LessonWork,
  readLessonWork,
  WORK_VERSION,
} from "../../core/course/format/work_export.ts";
import type { Version, VersionReason } from "../../core/course/format/work_history.ts";
import { keysIn, StorageSlot, type StoredFormat } from "./storage_slot.ts";
import { newVersion, type VersionStore } from "./version_store.ts";

const FORMAT: StoredFormat<LessonWork> = { version: WORK_VERSION, read: readLessonWork, write: (work) => work };

export const NO_WORK: LessonWork = { files: {} };

export interface LessonImport {
  readonly imported: number;
  /** Lessons that had another draft, which is now among their versions. */
  readonly replaced: readonly string[];
  /** Lessons that the storage had no room for. */
  readonly unsaved: readonly string[];
}

export function hasDraft(work: LessonWork | undefined): boolean {
  return Object.keys(work?.files ?? {}).length > 0;
}

function haveSameDraft(first: LessonWork, second: LessonWork): boolean {
  const text = ({ files }: LessonWork): string => JSON.stringify(Object.entries(files).sort());
  return text(first) === text(second);
}

export function lessonOwner(id: string): string {
  return `lesson:${id}`;
}

export function lessonVersion(id: string, reason: VersionReason, files: LessonWork["files"]): Version {
  return newVersion(lessonOwner(id), reason, Object.entries(files).map(([name, text]) => ({ name, text })));
}

/** Merges imported work. Progress adds up, and Undo leads to the draft that was last typed. */
function merged(own: LessonWork, given: LessonWork): LessonWork {
  const stages = Math.max(own.hints?.length ?? 0, given.hints?.length ?? 0);
  const { files, startedFrom, stage } = given;
  const undone = hasDraft({ files: own.replaced ?? {} }) ? own.replaced : undefined;
  const draft = hasDraft(given) && !haveSameDraft(own, given)
    ? { files, startedFrom, stage, replaced: undone ?? (hasDraft(own) ? own.files : given.replaced) }
    : { replaced: undone ?? (haveSameDraft(own, given) ? given.replaced : undefined) };
  return {
    ...own,
    ...draft,
    hints: Array.from({ length: stages }, (_, stage) => Math.max(own.hints?.[stage] ?? 0, given.hints?.[stage] ?? 0)),
    prediction: own.prediction ?? given.prediction,
    solved: own.solved || given.solved,
  };
}

/**
 * A learner's drafts and progress in the course at `base`. They are small and must be saved at once, so they are in
 * `localStorage`: one key for each lesson, so that tabs on two lessons never meet.
 */
export class WorkStore {
  /** By lesson: the work that this page holds and the storage would not take. */
  readonly unsaved: Map<string, LessonWork> = new Map();
  private readonly prefix: string;

  constructor(base: string, private readonly storage: () => Storage, private readonly versions: VersionStore) {
    this.prefix = `replab:work:${base}:`;
  }

  get hasUnsavedDraft(): boolean {
    return [...this.unsaved.values()].some(hasDraft);
  }

  slot(id: string): StorageSlot<LessonWork> {
    return new StorageSlot(this.storage, this.prefix + id, FORMAT);
  }

  /** All the work, including what is unsaved and that of lessons which the course no longer has. */
  all(): CourseWork {
    const stored = keysIn(this.storage, this.prefix).flatMap((key) => {
      const id = key.slice(this.prefix.length);
      const { value } = this.slot(id).load();
      return value ? [[id, value] as const] : [];
    });
    return new Map([...stored, ...this.unsaved]);
  }

  /** Saves a draft as a version. */
  keep(id: string, reason: VersionReason, files: LessonWork["files"]): void {
    this.versions.save(lessonVersion(id, reason, files));
  }

  /** Work from a release that had no versions holds the only copy of what its Undo brings back. */
  keepUndone(id: string, { replaced = {} }: LessonWork): void {
    this.versions.addMissing([lessonVersion(id, "unknown", replaced)]);
  }

  import(lessons: CourseWork): LessonImport {
    const replaced: string[] = [];
    const unsaved: string[] = [];
    for (const [id, given] of lessons) {
      const slot = this.slot(id);
      const { value: own = NO_WORK } = slot.load();
      const isReplacing = hasDraft(own) && hasDraft(given) && !haveSameDraft(own, given);
      this.keepUndone(id, given);
      this.keepUndone(id, own);
      if (isReplacing) this.keep(id, "import", own.files);
      if (this.unsaved.has(id) || !slot.update(() => merged(own, given))) unsaved.push(id);
      else if (isReplacing) replaced.push(id);
    }
    return { imported: lessons.size - unsaved.length, replaced, unsaved };
  }
}
