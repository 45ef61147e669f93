import {
  type CourseWork,
  type LessonWork,
  readLessonWork,
  WORK_VERSION,
} from "../../core/course/format/work_export.ts";
import { StorageSlot, type StorageSource, type StoredFormat } from "./storage_slot.ts";

const FORMAT: StoredFormat<LessonWork> = { version: WORK_VERSION, read: readLessonWork, write: (work) => work };

export const NO_WORK: LessonWork = { files: {} };

export interface ImportReport {
  readonly imported: number;
  /** Lessons that had another draft, which their Undo button brings back. */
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

/** Merges imported work and loses nothing: progress adds up, and a replaced draft is kept for Undo. */
function merged(own: LessonWork, given: LessonWork): LessonWork {
  const stages = Math.max(own.hints?.length ?? 0, given.hints?.length ?? 0);
  const draft = hasDraft(given) && !haveSameDraft(own, given)
    ? { files: given.files, startedFrom: given.startedFrom, replaced: hasDraft(own) ? own.files : own.replaced }
    : { replaced: own.replaced ?? given.replaced };
  return {
    ...own,
    ...draft,
    hints: Array.from({ length: stages }, (_, stage) => Math.max(own.hints?.[stage] ?? 0, given.hints?.[stage] ?? 0)),
    prediction: own.prediction ?? given.prediction,
    solved: own.solved || given.solved,
  };
}

/** A learner's work in the course at `base`: one key for each lesson, so that tabs on two lessons never meet. */
export class WorkStore {
  private readonly prefix: string;

  constructor(base: string, private readonly storage: () => Storage = () => localStorage) {
    this.prefix = `replab:work:${base}:`;
  }

  slot(id: string): StorageSlot<LessonWork> {
    return new StorageSlot(this.storage satisfies StorageSource, this.prefix + id, FORMAT);
  }

  /** All the stored work, including that of lessons which the course no longer has. */
  all(): CourseWork {
    return new Map(
      this.storedIds().flatMap((id) => {
        const { value } = this.slot(id).load();
        return value ? [[id, value] as const] : [];
      }),
    );
  }

  import(lessons: CourseWork): ImportReport {
    const replaced: string[] = [];
    const unsaved: string[] = [];
    for (const [id, given] of lessons) {
      const slot = this.slot(id);
      const { value: own = NO_WORK } = slot.load();
      if (!slot.update(() => merged(own, given))) unsaved.push(id);
      else if (hasDraft(own) && hasDraft(given) && !haveSameDraft(own, given)) replaced.push(id);
    }
    return { imported: lessons.size - unsaved.length, replaced, unsaved };
  }

  private storedIds(): string[] {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
      return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length)).sort();
    } catch {
      return [];
    }
  }
}
