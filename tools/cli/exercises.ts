import { join } from "node:path";
import { DEFAULT_LANGUAGE } from "../../core/course/format/lesson.ts";
import { topOf } from "../../core/course/format/lesson_files.ts";
import { diagnostic } from "../../core/cpp/mod.ts";
import { exerciseFiles, NEEDED_FEATURE, writeExercises } from "../exercises/write_exercises.ts";
import { isFolder, readText } from "../lessons/disk.ts";
import { measureFigures } from "../lessons/figure_cache.ts";
import { lessonIdsIn } from "../lessons/load_course.ts";
import { WorkerPool } from "../lessons/worker_pool.ts";
import { bundleModule } from "../site/bundles.ts";
import { runCommand, usageError, writing } from "./command.ts";
import { idsOption, LESSONS_HELP, wholeCourseFromOption } from "./course_option.ts";
import { shownPath, typedPath, userPath } from "./paths.ts";

const USAGE = `Usage: deno task exercises [DIR] [--only ID,ID] [--language CODE] [--lessons DIR]

Writes each lesson's starting files and text to DIR (default: exercises), where \`deno test\` checks them.
That folder needs nothing but Deno. Run this again at any time: it updates the checks, adds what is
missing, and never writes over your work.

  --only ID,ID      just these lessons
  --language CODE   a translation of the course, such as ko
  --lessons DIR     ${LESSONS_HELP}`;

await runCommand(USAGE, ["only", "language", "lessons"], async (given) => {
  if (given.positionals.length > 1) throw usageError("Name one folder. To choose lessons, use --only.");
  const folder = userPath(given.positionals[0] ?? "exercises");
  if (isFolder(folder) && lessonIdsIn(folder).length > 0) {
    throw usageError(`${folder} holds a course's own files. Name another folder for the exercises.`);
  }
  const course = wholeCourseFromOption(given, idsOption(given, "only"));
  const language = given.option("language") ?? DEFAULT_LANGUAGE;
  if (!course.languages.includes(language)) {
    throw usageError(`--language must be one that these lessons have: ${course.languages.join(", ")}.`);
  }
  using pool = new WorkerPool();
  const [runner] = await Promise.all([
    bundleModule("tools/exercises/runner.ts"),
    ...course.parsed.map((loaded) => measureFigures(loaded, pool)),
  ]);
  const files = exerciseFiles(course, language, runner);
  const { written, kept } = writing(folder, () => writeExercises(folder, files));
  const config = join(folder, "deno.json");
  const advice = `This file was kept, and the tests need "unstable": ["${NEEDED_FEATURE}"] in it.`;
  return {
    text: `Wrote ${written} ${written === 1 ? "file" : "files"} to ${shownPath(folder)}${
      kept > 0 ? `, and kept the ${kept} that were there` : ""
    }.

  cd ${typedPath(folder)}
  deno test --filter ${course.lessons[0].id} --watch`,
    diagnostics: readText(config).includes(NEEDED_FEATURE)
      ? []
      : [diagnostic("warning", "input", advice, topOf(config))],
  };
}, []);
