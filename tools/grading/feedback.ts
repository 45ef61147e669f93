/** What a learner gets back: a text file, or Gradescope's results.json. Neither says what a hidden check does. */
import { replabVersion } from "../version.ts";
import { type CheckGrade, firstFailure, type Grade, scoreOf, type Student, totalOf } from "./grades.ts";
import type { Submission } from "./submissions.ts";

const MAX_NAME_LENGTH = 60;

/** The checks as a learner may see them. A hidden one keeps only its place, its points and whether it passed. */
function shownChecks({ checks }: Grade): CheckGrade[] {
  const hidden = checks.filter(({ isHidden }) => isHidden);
  return checks.map((check) => {
    if (!check.isHidden) return check;
    const number = hidden.indexOf(check) + 1;
    const failure = check.failure === undefined ? undefined : "It did not pass.";
    return { ...check, id: "", title: `Hidden check ${number}`, failure };
  });
}

function outOf({ points, maxPoints }: { points: number; maxPoints: number }): string {
  return `${points} of ${maxPoints} ${maxPoints === 1 ? "point" : "points"}`;
}

/** Without their paths, which are the instructor's. */
function noteLines({ notes }: Student): string[] {
  return notes.map(({ message }) => message);
}

function lessonLines(grade: Grade): string[] {
  const heading = `${grade.lesson}: ${grade.verdict}, ${outOf(scoreOf(grade.checks))}`;
  // No check ran, so all have the one reason.
  if (grade.verdict !== "passed" && grade.verdict !== "failed") return [heading, `  ${firstFailure(grade)}`];
  return [
    heading,
    ...shownChecks(grade).flatMap((check) => [
      `  ${check.failure === undefined ? "passed" : "FAILED"}  ${check.title} (${outOf(scoreOf([check]))})`,
      ...check.failure === undefined ? [] : [`          ${check.failure.replaceAll("\n", "\n          ")}`],
    ]),
  ];
}

export function feedbackText(student: Student): string {
  const blocks = [
    [`${student.name}${student.isLate ? " (late)" : ""}: ${outOf(totalOf(student))}`],
    ...student.grades.map(lessonLines),
    ...student.notes.length > 0 ? [["Your files", ...noteLines(student).map((line) => `  ${line}`)]] : [],
    [`Graded by RepLab ${replabVersion()}.`],
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export function gradescopeResults(student: Student): string {
  const tests = student.grades.flatMap((grade) =>
    shownChecks(grade).map((check) => {
      const { points, maxPoints } = scoreOf([check]);
      return {
        name: `${grade.lesson}: ${check.title}`,
        score: points,
        max_score: maxPoints,
        status: check.failure === undefined ? "passed" : "failed",
        output: check.failure ?? "",
        output_format: "text",
        // Otherwise a learner could submit again and again until a hidden check passes.
        visibility: check.isHidden ? "after_published" : "visible",
      };
    })
  );
  const output = [...noteLines(student), `Graded by RepLab ${replabVersion()}.`].join("\n");
  // The command's own output says why hidden checks failed.
  const results = { score: totalOf(student).points, output, output_format: "text", stdout_visibility: "hidden", tests };
  return `${JSON.stringify(results, null, 2)}\n`;
}

/** A name for each submission that any file system takes, and that differs from the others in more than case. */
export function safeNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const safe = name.replace(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$/gu, "_").replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$&_");
    // A letter may take four bytes, and the end holds the platform's id.
    const short = new TextEncoder().encode(safe).length > 240 ? safe.slice(-MAX_NAME_LENGTH).toWellFormed() : safe;
    let free = short;
    for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${short} (${count})`;
    taken.add(free.toLowerCase());
    return free;
  });
}

/** Starts as the platform's own names do, which is how it finds the learner when feedback is uploaded. */
export function feedbackName({ key, parts }: Submission): string {
  const from = (parts.find((part) => part.from && !part.from.typed) ?? parts.at(0))?.from;
  if (!from) return key;
  return `${from.prefix}${from.platform === "Moodle" ? "file_" : ""}feedback`;
}
