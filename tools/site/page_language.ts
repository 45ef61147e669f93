import type { Lesson } from "../../core/course/lesson.ts";
import { currentSite } from "./current_site.ts";

export function pageLanguages(): readonly string[] {
  return ["en"];
}

export function pageLessons(): readonly Lesson[] {
  return currentSite().course.lessons;
}
