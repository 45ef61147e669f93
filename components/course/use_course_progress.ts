import { useEffect, useState } from "preact/hooks";
import type { ListedLesson } from "../../client/course/course_index.ts";
import type { LessonStatus, LessonStatuses } from "../../client/course/learning_paths.ts";
import { lastPlaceSlot, type Place } from "../../client/storage/last_place.ts";
import { watchStorage } from "../../client/storage/storage_slot.ts";
import { userStorage } from "../../client/storage/user_storage.ts";
import { hasDraft } from "../../client/storage/work_store.ts";

export interface CourseProgress {
  readonly statuses: LessonStatuses;
  readonly solved: number;
  /** The lesson that was last open. */
  readonly last?: Place;
}

function readProgress(base: string, lessons: readonly ListedLesson[]): CourseProgress {
  const lessonWork = userStorage(base).work.all();
  const statuses = new Map<string, LessonStatus>();
  for (const { id } of lessons) {
    const work = lessonWork.get(id);
    if (work?.solved || hasDraft(work)) statuses.set(id, work?.solved ? "solved" : "started");
  }
  const solved = [...statuses.values()].filter((status) => status === "solved").length;
  return { statuses, solved, last: lastPlaceSlot(base).load().value };
}

/**
 * The learner's progress, kept in step with this page and other tabs. A new `refreshKey` reads it again, since saving a
 * draft sends no event.
 */
export function useCourseProgress(
  base: string,
  lessons: readonly ListedLesson[],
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
