import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Lesson } from "../../core/course/format/lesson.ts";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { entryAt } from "../grading/entries.ts";
import { feedbackName, feedbackText, gradescopeResults, safeNames } from "../grading/feedback.ts";
import { Grader, scoreOf, type Student, totalOf } from "../grading/grades.ts";
import { Placer } from "../grading/placing.ts";
import { gradebookCsv, gradeCsv, gradeJunit, gradeTables } from "../grading/reports.ts";
import { type Enrolled, parseTime, readRoster, ROSTER_KINDS } from "../grading/roster.ts";
import { type Submission, submissionsIn, wholeSubmission } from "../grading/submissions.ts";
import { WorkerPool } from "../lessons/worker_pool.ts";
import { replabVersion } from "../version.ts";
import { type Arguments, countOption, reportOwnFault, runCommand, usageError, writing } from "./command.ts";
import { courseFromOption, idsOption, LESSONS_HELP, wholeCourseFromOption } from "./course_option.ts";
import { userPath } from "./paths.ts";
import { printable, printMessage, progress } from "./terminal.ts";

const DEFAULT_TIMEOUT_SECONDS = 120;
/** Not the seed of the page and the exercises, so that code written for their values alone fails. */
const DEFAULT_SEED = 7919;

const USAGE = `Usage: deno task grade PATH [--only ID,ID] [--gradebook FILE] [--feedback DIR] [--lessons DIR] [--json]

Runs the checks again on each submission in PATH, and prints a table. PATH is a download from Moodle, Canvas
or GitHub Classroom, zipped or not, or a folder with a folder, a .zip or a .json export for each learner.

  --only ID,ID       grade just these lessons
  --gradebook FILE   write a CSV with a row for each learner
  --csv FILE         write a CSV with a row for each learner and lesson
  --junit FILE       write a test case for each check
  --feedback DIR     write a text file to hand back to each learner
  --gradescope OUT   write Gradescope's results: OUT/NAME/results.json for each learner, or, if OUT ends
                     in .json, that file, with all of PATH as one submission
  --single           take all of PATH as one submission
  --roster FILE      a list of the class, so that everyone has a name and a row
  --due TIME         mark later GitHub Classroom submissions as late, as in 2026-03-01T23:59+09:00
  --seed N           draw the checks' values from this seed (default: ${DEFAULT_SEED})
  --timeout N        give up on one lesson of one submission after N seconds (default: ${DEFAULT_TIMEOUT_SECONDS})
  --lessons DIR      ${LESSONS_HELP}
  --json             print one JSON document

Exit status: 0 everything passed, 1 something did not, 2 it could not grade, 3 RepLab itself failed.`;

const OPTIONS = [
  "only",
  "gradebook",
  "csv",
  "junit",
  "feedback",
  "gradescope",
  "roster",
  "due",
  "seed",
  "timeout",
  "lessons",
];

function isForAutograder(given: Arguments): boolean {
  return /\.json$/i.test(given.option("gradescope") ?? "");
}

function rosterOption(given: Arguments): Enrolled[] {
  const option = given.option("roster");
  const roster = option === undefined ? [] : readRoster(entryAt(userPath(option)));
  if (!roster) throw usageError(`--roster needs ${ROSTER_KINDS}, with its English headings.`);
  return roster;
}

function dueOption(given: Arguments): number | undefined {
  const option = given.option("due");
  const dueAt = parseTime(option ?? "");
  if (option === undefined || dueAt !== undefined) return dueAt;
  throw usageError(`--due needs a time with its zone, such as 2026-03-01T23:59+09:00, not '${option}'.`);
}

function findSubmissions(
  given: Arguments,
  lessons: readonly Lesson[],
): { submissions: Submission[]; warnings: Diagnostic[] } {
  const path = userPath(given.positionals[0]);
  if (!existsSync(path)) throw usageError(`There is no ${path}.`);
  const root = entryAt(path);
  if (given.flag("single") || isForAutograder(given)) return { submissions: [wholeSubmission(root)], warnings: [] };
  const dueAt = dueOption(given);
  const found = submissionsIn(root, { lessons, roster: rosterOption(given), dueAt });
  if (found.submissions.length === 0) throw usageError(`${path} holds no submission: no folder, .zip, .json or C++.`);
  if (dueAt !== undefined && found.submissions.every(({ isLate }) => isLate === undefined)) {
    throw usageError("--due needs the times in GitHub Classroom's grades CSV. Name that file with --roster.");
  }
  return found;
}

/** Returns the errors, so that the table is printed even while a spreadsheet has one of the files open. */
function writeReports(
  given: Arguments,
  submissions: readonly Submission[],
  students: readonly Student[],
): Diagnostic[] {
  const mistakes = new Mistakes();
  const write = (option: string, text: () => string, ...below: string[]): void => {
    const value = given.option(option);
    if (value === undefined) return;
    mistakes.attempt(() => {
      const path = join(userPath(value), ...below);
      const contents = text();
      writing(path, () => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, contents);
      });
    });
  };
  const grades = students.flatMap((student) => student.grades);
  write("gradebook", () => gradebookCsv(students));
  write("csv", () => gradeCsv(grades, students));
  write("junit", () => gradeJunit(grades));
  const feedbackNames = safeNames(submissions.map(feedbackName));
  const folders = safeNames(submissions.map(({ key }) => key));
  for (const [index, student] of students.entries()) {
    write("feedback", () => feedbackText(student), `${feedbackNames[index]}.txt`);
    write(
      "gradescope",
      () => gradescopeResults(student),
      ...isForAutograder(given) ? [] : [folders[index], "results.json"],
    );
  }
  return mistakes.found;
}

await runCommand(USAGE, OPTIONS, async (given) => {
  if (given.positionals.length !== 1) throw usageError("Name one folder of submissions. See --help.");
  const timeoutSeconds = countOption(given, "timeout", 1, 86_400) ?? DEFAULT_TIMEOUT_SECONDS;
  const seed = countOption(given, "seed", 0, 2 ** 31 - 1) ?? DEFAULT_SEED;
  using pool = new WorkerPool({ timeoutSeconds, onFault: reportOwnFault });
  const { parsed } = wholeCourseFromOption(given, idsOption(given, "only"), { withHidden: true });
  // The lessons that are not graded are read too, so that their files are not taken for another's.
  const { lessons } = courseFromOption(given, [], { withHidden: true });
  const { submissions, warnings } = findSubmissions(given, lessons);
  const grader = new Grader(parsed, new Placer(lessons, parsed.map(({ lesson }) => lesson.id)), pool, seed);
  let done = 0;
  const students = await grader.gradeAll(submissions, ({ name }) => {
    const line = `[${++done}/${submissions.length}] ${name}`;
    if (given.flag("json")) progress.show(() => line);
    else printMessage(printable(line));
  });
  const grades = students.flatMap((student) => student.grades);
  return {
    json: {
      version: replabVersion(),
      seed,
      grades: grades.map((grade) => ({ ...grade, ...scoreOf(grade.checks) })),
      students: students.map((student) => ({ ...student, grades: undefined, ...totalOf(student) })),
    },
    text: `${gradeTables(students)}\n\nGraded by RepLab ${replabVersion()} with the seed ${seed}.`,
    hasFailed: grades.some(({ verdict }) => verdict !== "passed"),
    diagnostics: [
      ...writeReports(given, submissions, students),
      ...warnings,
      ...await grader.unfairChecks(students),
      ...students.flatMap(({ notes }) => notes),
    ],
  };
}, ["json", "single"]);
