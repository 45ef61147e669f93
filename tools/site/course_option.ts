import { statSync } from "node:fs";
import { userPath } from "../cli/paths.ts";
import { type Course, loadCourse } from "../lessons/load_course.ts";
import { CommandError } from "./command.ts";

/** Loads the course that `--lessons` names, and reports the lessons that could not be read. */
export function courseFromOption(option: string | undefined): Course {
  const folder = option === undefined ? undefined : userPath(option);
  if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CommandError(`--lessons needs a folder, and ${folder} is not one.`);
  }
  const course = loadCourse(folder);
  for (const { file, line, column, message } of course.problems) console.error(`${file}:${line}:${column}: ${message}`);
  if (course.lessons.length === 0) throw new CommandError(`There is no readable lesson in ${folder ?? "lessons/"}.`);
  return course;
}
