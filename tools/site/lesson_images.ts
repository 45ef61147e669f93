import { publishedFiles } from "../lessons/links.ts";
import type { Course, LoadedLesson } from "../lessons/course.ts";

/** The images and PDFs that a lesson's prose names: from each one's path below the site's base to its path on disk. */
export function lessonImages(loaded: LoadedLesson, course: Course): Map<string, string> {
  return new Map(
    publishedFiles(loaded, course).map((path) => [`lessons/${loaded.lesson.id}/${path}`, loaded.paths.get(path)!]),
  );
}
