import { useEffect, useState } from "preact/hooks";
import type { IndexedLesson } from "../../client/course/course_index.ts";
import { watchStorage } from "../../client/storage/storage_slot.ts";
import { userStorage } from "../../client/storage/user_storage.ts";
import { hasDraft } from "../../client/storage/work_store.ts";

export type LessonStatus = "solved" | "started";

export interface CourseProgress {
  /** By id. A lesson that was never begun is absent. */
  readonly statuses: ReadonlyMap<string, LessonStatus>;
  readonly solved: number;
}

function readProgress(base: string, lessons: readonly IndexedLesson[]): CourseProgress {
  const lessonWork = userStorage(base).work.all();
  const statuses = new Map<string, LessonStatus>();
  for (const { id } of lessons) {
    const work = lessonWork.get(id);
    if (work?.solved || hasDraft(work)) statuses.set(id, work?.solved ? "solved" : "started");
  }
  return { statuses, solved: [...statuses.values()].filter((status) => status === "solved").length };
}

/**
 * The learner's progress, kept in step with this page and other tabs. A new `refreshKey` reads it again, since saving a
 * draft sends no event.
 */
export function useCourseProgress(
  base: string,
  lessons: readonly IndexedLesson[],
  refreshKey?: unknown,
): CourseProgress {
  const [progress, setProgress] = useState<CourseProgress>({ statuses: new Map(), solved: 0 });
  useEffect(() => {
    const refresh = (): void => setProgress(readProgress(base, lessons));
    refresh();
    return watchStorage(refresh);
  }, [refreshKey]);
  return progress;
}
