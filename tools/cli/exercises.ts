import { DEFAULT_LANGUAGE } from "../../core/course/format/lesson.ts";
import { topOf } from "../../core/course/format/lesson_files.ts";
import { diagnostic } from "../../core/cpp/mod.ts";
import {
  exerciseFiles,
  exercisesIn,
  hintsKept,
  settingsLacking,
  writeExercises,
} from "../exercises/write_exercises.ts";
import { isFolder } from "../lessons/disk.ts";
import { lessonIdsIn, loadCourse } from "../lessons/load_course.ts";
import { withoutHints } from "../lessons/without_hints.ts";
import { bundleModule } from "../site/bundles.ts";
import { runCommand, usageError, writing } from "./command.ts";
import { courseFolder, idsOption, LESSONS_HELP, measureAllFigures, wholeCourseFromOption } from "./course_option.ts";
import { shownPath, typedPath, userPath } from "./paths.ts";

const USAGE = `Usage: deno task exercises [DIR] [--only ID,ID] [--language CODE] [--lessons DIR] [--no-hints]

Writes each lesson's starting files and text to DIR (default: exercises), where \`deno test\` checks them
and \`deno task progress\` says what is next. That folder needs nothing but Deno.
Run this again at any time: it updates the checks, adds what is missing, and never writes over your work.

  --only ID,ID      just these lessons
  --language CODE   a translation of the course, such as ko
  --lessons DIR     ${LESSONS_HELP}
  --no-hints        leave the hints out of the lessons' text`;

await runCommand(USAGE, ["only", "language", "lessons"], async (given) => {
  if (given.positionals.length > 1) throw usageError("Name one folder. To choose lessons, use --only.");
  const folder = userPath(given.positionals[0] ?? "exercises");
  if (isFolder(folder) && lessonIdsIn(folder).length > 0) {
    throw usageError(`${folder} holds a course's own files. Name another folder for the exercises.`);
  }
  const language = given.option("language") ?? DEFAULT_LANGUAGE;
  const whole = wholeCourseFromOption(given, idsOption(given, "only"), { languages: [language] });
  const course = given.flag("no-hints") ? withoutHints(whole) : whole;
  if (!course.languages.includes(language)) {
    throw usageError(`--language must be one that these lessons have: ${course.languages.join(", ")}.`);
  }
  const [runner] = await Promise.all([
    bundleModule("tools/exercises/runner.ts"),
    measureAllFigures(course),
  ]);
  const ids = [...new Set([...course.lessons.map(({ id }) => id), ...exercisesIn(folder)])];
  const inOrder = loadCourse(courseFolder(given), ids).lessons.map(({ id }) => id);
  const files = exerciseFiles(course, language, runner, [...new Set([...inOrder, ...ids])]);
  const { written, kept } = writing(folder, () => writeExercises(folder, files));
  const stale = [
    ...settingsLacking(folder),
    ...given.flag("no-hints") ? hintsKept(folder, ids) : [],
  ].map(({ path, message }) => diagnostic("warning", "input", `This file was kept, and ${message}`, topOf(path)));
  return {
    text: `Wrote ${written} ${written === 1 ? "file" : "files"} to ${shownPath(folder)}${
      kept > 0 ? `, and kept the ${kept} that were there` : ""
    }.

  cd ${typedPath(folder)}
  deno task progress
  deno test --filter ${course.lessons[0].id} --watch`,
    diagnostics: [...course.warnings, ...stale],
  };
}, ["no-hints"]);
