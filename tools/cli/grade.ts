import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { topOf } from "../../core/course/format/lesson_files.ts";
import { diagnostic } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { gradeSubmission } from "../grading/grades.ts";
import { gradeCsv, gradeJunit, gradeTables } from "../grading/reports.ts";
import { type Submission, submissionAt, submissionsIn } from "../grading/submissions.ts";
import { isFolder } from "../lessons/disk.ts";
import { WorkerPool } from "../lessons/worker_pool.ts";
import { countOption, printable, runCommand, usageError, writing } from "./command.ts";
import { idsOption, LESSONS_HELP, wholeCourseFromOption } from "./course_option.ts";
import { userPath } from "./paths.ts";

const DEFAULT_TIMEOUT_SECONDS = 120;

const USAGE = `Usage: deno task grade DIR [--only ID,ID] [--csv FILE] [--junit FILE] [--lessons DIR] [--json]

Runs the checks again on each submission in DIR, and prints a table. A submission is a learner's folder
of exercises, a .zip of it, or a .json exported from the page, and its name is the learner's.

  --only ID,ID      grade just these lessons
  --csv FILE        also write a row for each submission and lesson
  --junit FILE      also write a test case for each check
  --timeout N       give up on one lesson of one submission after N seconds (default: ${DEFAULT_TIMEOUT_SECONDS})
  --lessons DIR     ${LESSONS_HELP}
  --json            print one JSON document

Exit status: 0 everything passed, 1 something did not, 2 it could not grade.`;

function findSubmissions(path: string, ids: readonly string[]): { submissions: Submission[]; skipped: string[] } {
  if (!existsSync(path)) throw usageError(`There is no ${path}.`);
  const single = submissionAt(path);
  const found = isFolder(path) ? submissionsIn(path, ids) : { submissions: single ? [single] : [], skipped: [] };
  if (found.submissions.length === 0) throw usageError(`${path} holds no submission: no folder, .zip or .json.`);
  return found;
}

function writeReport(option: string | undefined, text: () => string): void {
  if (option === undefined) return;
  const path = userPath(option);
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text());
  });
}

await runCommand(USAGE, ["only", "csv", "junit", "timeout", "lessons"], async (given) => {
  if (given.positionals.length !== 1) throw usageError("Name one folder of submissions. See --help.");
  const timeoutSeconds = countOption(given, "timeout", 1, 86_400) ?? DEFAULT_TIMEOUT_SECONDS;
  using pool = new WorkerPool({ timeoutSeconds });
  const course = wholeCourseFromOption(given, idsOption(given, "only"));
  const { submissions, skipped } = findSubmissions(userPath(given.positionals[0]), course.ids);
  let done = 0;
  const grades = (await Promise.all(submissions.map(async (submission) => {
    const results = await gradeSubmission(submission, course, pool);
    if (Deno.stderr.isTerminal()) {
      console.error("%s", printable(`[${++done}/${submissions.length}] ${submission.name}`));
    }
    return results;
  }))).flat();
  // Print the table even if a report cannot be written, as happens while a spreadsheet has the file open.
  const mistakes = new Mistakes();
  mistakes.attempt(() => writeReport(given.option("csv"), () => gradeCsv(grades)));
  mistakes.attempt(() => writeReport(given.option("junit"), () => gradeJunit(grades)));
  const note = "This was not graded: a submission is a folder, a .zip or a .json.";
  return {
    json: { grades },
    text: gradeTables(grades),
    hasFailed: grades.some(({ verdict }) => verdict !== "passed"),
    diagnostics: [...mistakes.found, ...skipped.map((path) => diagnostic("warning", "input", note, topOf(path)))],
  };
});
