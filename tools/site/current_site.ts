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
  /** Fresh starts its islands from an inline script, which a content security policy would block. */
  readonly isServedByFresh?: boolean;
}

let site: Site | undefined;

/** Under Fresh nothing sets a site, and it is the checkout's course at the root. */
export function currentSite(): Site {
  return site ??= { base: "/", course: loadCourse(), isServedByFresh: true };
}

export function setCurrentSite(next: Site): void {
  site = next;
}
