import type { Course } from "../lessons/course.ts";
import { loadCourse } from "../lessons/load_course.ts";

/** What the routes render. */
export interface Site {
  /** The path that the site is published under, with a slash at each end. */
  readonly base: string;
  readonly course: Course;
  readonly hidesSolutions?: boolean;
  /** Served by `start`, which follows the course's files and measures figures off the main thread. */
  readonly isLive?: boolean;
}

let site: Site | undefined;

/** Under Fresh nothing sets a site, and it is the checkout's course at the root. */
export function currentSite(): Site {
  return site ??= { base: "/", course: loadCourse() };
}

export function setCurrentSite(next: Site): void {
  site = next;
}
