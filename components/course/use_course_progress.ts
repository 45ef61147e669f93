import { useEffect, useState } from "preact/hooks";
import type { IndexedLesson } from "../../client/course/course_index.ts";
import { watchStorage } from "../../client/storage/storage_slot.ts";
import { hasDraft, WorkStore } from "../../client/storage/work_store.ts";

export type Standing = "solved" | "started";

export interface CourseProgress {
  /** By id. A lesson that was never begun is absent. */
  readonly standings: ReadonlyMap<string, Standing>;
  readonly solved: number;
}

function readProgress(base: string, lessons: readonly IndexedLesson[]): CourseProgress {
  const store = new WorkStore(base);
  const standings = new Map<string, Standing>();
  for (const { id } of lessons) {
    const { value: work } = store.slot(id).load();
    if (work?.solved || hasDraft(work)) standings.set(id, work?.solved ? "solved" : "started");
  }
  return { standings, solved: [...standings.values()].filter((standing) => standing === "solved").length };
}

/** Follows this page and other tabs. `refreshKey` reads it again, as drafts are not announced at every key. */
export function useCourseProgress(
  base: string,
  lessons: readonly IndexedLesson[],
  refreshKey?: unknown,
): CourseProgress {
  const [progress, setProgress] = useState<CourseProgress>({ standings: new Map(), solved: 0 });
  useEffect(() => {
    const refresh = (): void => setProgress(readProgress(base, lessons));
    refresh();
    return watchStorage(refresh);
  }, [refreshKey]);
  return progress;
}
