import type { Place } from "../storage/last_place.ts";

/** A short way through the course, from `course.yaml`. */
export interface LearningPath {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Ids, in the path's order. */
  readonly lessons: readonly string[];
}

export type LessonStatus = "solved" | "started";

/** By id. A lesson that was never begun is absent. */
export type LessonStatuses = ReadonlyMap<string, LessonStatus>;

/** The path with this id, if the lesson is on it. */
export function pathAt(paths: readonly LearningPath[], { lesson, path }: Place): LearningPath | undefined {
  return paths.find(({ id, lessons }) => id === path && lessons.includes(lesson));
}

/** The first of `ids` that is not solved, looking from `from` on and then from the start. */
export function firstUnsolved(ids: readonly string[], statuses: LessonStatuses, from?: string): string | undefined {
  const start = from === undefined ? 0 : Math.max(ids.indexOf(from), 0);
  return [...ids.slice(start), ...ids].find((id) => statuses.get(id) !== "solved");
}

/**
 * Where the learner goes on: the lesson that was last open, or the next unsolved one of its path or else of the course.
 * With no record of that lesson, as after an import, the furthest that has any work stands in for it.
 */
export function placeToContinue(
  ids: readonly string[],
  paths: readonly LearningPath[],
  statuses: LessonStatuses,
  last: Place | undefined,
): Place | undefined {
  const path = last && pathAt(paths, last);
  const onPath = path && firstUnsolved(path.lessons, statuses, last.lesson);
  if (onPath) return { lesson: onPath, path: path.id };
  const from = last && ids.includes(last.lesson) ? last.lesson : ids.findLast((id) => statuses.has(id));
  // A finished path has skipped lessons that later ones rely on, so the course is taken up from its start.
  const lesson = firstUnsolved(ids, statuses, path ? undefined : from);
  return lesson === undefined ? undefined : { lesson };
}
