import { measureFigures } from "../lessons/figure_cache.ts";
import { WorkerPool } from "../lessons/worker_pool.ts";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { didYouMean } from "../../core/cpp/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Course } from "../lessons/course.ts";
import { isFolder } from "../lessons/disk.ts";
import { BUILT_IN_LESSONS, loadCourse } from "../lessons/load_course.ts";
import type { LoadOptions } from "../lessons/load_lesson.ts";
import { type Arguments, reportOwnFault, usageError } from "./command.ts";
import { typedPath, userPath } from "./paths.ts";
import { progress } from "./terminal.ts";

export const LESSONS_HELP = "a folder of lessons to use in place of the built-in course";

/** The folder that `--lessons` names. */
export function courseFolder(given: Arguments): string {
  const option = given.option("lessons");
  if (option === undefined) return BUILT_IN_LESSONS;
  const folder = userPath(option);
  if (!isFolder(folder)) throw usageError(`--lessons needs a folder, and ${folder} is not one.`);
  if (existsSync(join(folder, "lesson.md"))) {
    throw usageError(`${folder} is one lesson. Name the folder that holds it: --lessons ${typedPath(dirname(folder))}`);
  }
  return folder;
}

/** The course of `--lessons`, or only its lessons with these ids. Some of them may be unreadable. */
export function courseFromOption(given: Arguments, ids: readonly string[] = [], options?: LoadOptions): Course {
  const folder = courseFolder(given);
  const course = loadCourse(folder, ids, options);
  const unknown = ids.find((id) => !course.ids.includes(id));
  if (unknown === undefined && course.ids.length > 0) return course;
  const message = unknown === undefined
    ? `There is no lesson in ${folder}.`
    : `There is no lesson '${unknown}'.${didYouMean(unknown, course.ids)}`;
  throw new InputError([...course.problems, ...usageError(message).diagnostics]);
}

/** Like `courseFromOption`, but throws if a lesson is unreadable, for commands that must not leave one out. */
export function wholeCourseFromOption(given: Arguments, ids: readonly string[] = [], options?: LoadOptions): Course {
  const course = courseFromOption(given, ids, options);
  if (course.problems.length > 0) throw new InputError(course.problems);
  return course;
}

/** The ids in an option such as `--only one,another`. */
export function idsOption(given: Arguments, name: string): string[] {
  return (given.option(name) ?? "").split(/[\s,]+/).filter((id) => id !== "");
}

/** Measures every figure that the course's texts quote, and says how far that is. */
export async function measureAllFigures({ parsed }: Course): Promise<void> {
  using pool = new WorkerPool({ onFault: reportOwnFault });
  let done = 0;
  await Promise.all(parsed.map(async (loaded) => {
    await measureFigures(loaded, pool);
    done++;
    progress.show(() => `Measured the figures of ${done} of ${parsed.length} lessons...`);
  }));
}
