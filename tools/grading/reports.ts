import { stringify } from "csv-stringify/sync";
import { formatTable } from "../cli/tables.ts";
import { type CheckGrade, firstFailure, type Grade, passedCount } from "./grades.ts";

const MAX_MESSAGE_LENGTH_IN_TABLE = 110;
const MAX_MESSAGE_LENGTH_IN_FILE = 2000;

function shortened(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ");
  return line.length <= length ? line : `${line.slice(0, length - 3)}...`.toWellFormed();
}

function sum(grades: readonly Grade[], count: (grade: Grade) => number): number {
  return grades.reduce((total, grade) => total + count(grade), 0);
}

function bySubmission(grades: readonly Grade[]): [string, Grade[]][] {
  return [...Map.groupBy(grades, ({ submission }) => submission)];
}

/** Two tables: a row for each lesson that a submission attempted, and a row of totals for each submission. */
export function gradeTables(grades: readonly Grade[]): string {
  const checksPassed = (group: readonly Grade[]): string =>
    `${sum(group, passedCount)}/${sum(group, ({ checks }) => checks.length)}`;
  const details = bySubmission(grades).flatMap(([name, group]) => {
    const row = (lesson: string, shown: readonly Grade[]): string[] => [
      name,
      lesson,
      shown[0].verdict,
      checksPassed(shown),
      shortened(firstFailure(shown[0]), MAX_MESSAGE_LENGTH_IN_TABLE),
    ];
    const attempted = group.filter(({ verdict }) => verdict !== "not attempted");
    const hasNothing = attempted.length === 0 || group.every(({ verdict }) => verdict === "unreadable");
    if (hasNothing) return [row(group.length > 1 ? "(all)" : group[0].lesson, group)];
    return attempted.map((grade) => row(grade.lesson, [grade]));
  });
  const totals = bySubmission(grades).map(([name, group]) => [
    name,
    `${group.filter(({ verdict }) => verdict === "passed").length}/${group.length}`,
    checksPassed(group),
  ]);
  return [
    formatTable(["Submission", "Lesson", "Result", "Checks", "First failure"], details),
    formatTable(["Submission", "Lessons passed", "Checks passed"], totals),
  ].join("\n\n");
}

/** Text that a spreadsheet would take for a formula, or would change: `007`, `1e5`, `3-4`, `MAR1`, `TRUE`, long numbers. */
const NOT_KEPT_AS_TEXT =
  /^\s*[=+\-@＝＋－＠]|^(0\d+|\d{12,}|\d+[-/:.,e][-+/:.,\de]*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d+)$/i;

/** A row for each submission and lesson. Excel needs the byte order mark to read UTF-8. */
export function gradeCsv(grades: readonly Grade[]): string {
  const rows = grades.map((grade) => [
    grade.submission,
    grade.lesson,
    grade.verdict,
    passedCount(grade),
    grade.checks.length,
    shortened(firstFailure(grade), MAX_MESSAGE_LENGTH_IN_FILE),
  ]);
  return stringify([["submission", "lesson", "result", "checks passed", "checks", "first failure"], ...rows], {
    bom: true,
    record_delimiter: "windows",
    // Where the list separator is a semicolon or a tab, those would start a new cell.
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text: string): string => NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text },
  });
}

/** Escapes text for XML. Control characters become spaces, because XML cannot hold most of them. */
function escaped(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ").replace(
    /[<>&"]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
}

function isFailure({ verdict }: Grade): boolean {
  return verdict === "failed" || verdict === "not attempted";
}

function testCase(grade: Grade, { title, failure }: CheckGrade): string {
  const opening = `    <testcase classname="${escaped(`${grade.submission}.${grade.lesson}`)}" name="${
    escaped(title)
  }"`;
  if (failure === undefined) return `${opening}/>`;
  const message = escaped(shortened(failure, MAX_MESSAGE_LENGTH_IN_FILE));
  return `${opening}><${isFailure(grade) ? "failure" : "error"} message="${message}"/></testcase>`;
}

function counts(grades: readonly Grade[]): string {
  const unpassed = (grade: Grade): number => grade.checks.length - passedCount(grade);
  const failures = sum(grades.filter(isFailure), unpassed);
  const tests = sum(grades, ({ checks }) => checks.length);
  return `tests="${tests}" failures="${failures}" errors="${sum(grades, unpassed) - failures}"`;
}

/** A suite for each submission, and a case for each check. */
export function gradeJunit(grades: readonly Grade[]): string {
  const suites = bySubmission(grades).flatMap(([name, group]) => [
    `  <testsuite name="${escaped(name)}" ${counts(group)}>`,
    ...group.flatMap((grade) => grade.checks.map((check) => testCase(grade, check))),
    "  </testsuite>",
  ]);
  const opening = `<testsuites name="RepLab" ${counts(grades)}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', opening, ...suites, "</testsuites>", ""].join("\n");
}
