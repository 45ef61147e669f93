import { stringify } from "csv-stringify/sync";
import { type Cell, formatTable } from "../cli/tables.ts";
import { replabVersion } from "../version.ts";
import { type CheckGrade, firstFailure, type Grade, passedCount, scoreOf, type Student, totalOf } from "./grades.ts";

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

/** Empty if the download does not say. */
function lateness({ isLate }: Student): string {
  return isLate === undefined ? "" : isLate ? "yes" : "no";
}

/** Two tables: a row for each lesson that a submission attempted, and a row of totals for each submission. */
export function gradeTables(students: readonly Student[]): string {
  const checksPassed = (group: readonly Grade[]): string =>
    `${sum(group, passedCount)}/${sum(group, ({ checks }) => checks.length)}`;
  const details = students.flatMap(({ name, grades: group }) => {
    const row = (lesson: string, shown: readonly Grade[]): string[] => [
      name,
      lesson,
      shown[0].verdict,
      checksPassed(shown),
      shortened(firstFailure(shown[0]), MAX_MESSAGE_LENGTH_IN_TABLE),
    ];
    const attempted = group.filter(({ verdict }) => verdict !== "not attempted");
    const hasNothing = attempted.length === 0 ||
      group.every((grade) => grade.verdict === "unreadable" && firstFailure(grade) === firstFailure(group[0]));
    if (hasNothing) return [row(group.length > 1 ? "(all)" : group[0].lesson, group)];
    return attempted.map((grade) => row(grade.lesson, [grade]));
  });
  const hasIds = students.some(({ id }) => id);
  const totals = students.map((student) => [
    student.name,
    `${student.grades.filter(({ verdict }) => verdict === "passed").length}/${student.grades.length}`,
    checksPassed(student.grades),
    `${totalOf(student).points}/${totalOf(student).maxPoints}`,
    ...hasIds ? [student.id ?? "", lateness(student)] : [],
  ]);
  return [
    formatTable(["Submission", "Lesson", "Result", "Checks", "First failure"], details),
    formatTable(["Submission", "Lessons passed", "Checks passed", "Points", ...hasIds ? ["Id", "Late"] : []], totals),
  ].join("\n\n");
}

/** Text that a spreadsheet would take for a formula, or would change: `007`, `1e5`, `3-4`, `MAR1`, `TRUE`, long numbers. */
const NOT_KEPT_AS_TEXT =
  /^\s*[=+\-@＝＋－＠]|^(0\d+|\d{12,}|\d+[-/:.,e][-+/:.,\de]*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d+)$/i;

/** Excel needs the byte order mark to read UTF-8. */
function csvText(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    // Where the list separator is a semicolon or a tab, those would start a new cell.
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text: string): string => NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text },
  });
}

/** A row for each submission and lesson. It ends with who the learner is, if a platform or an export says. */
export function gradeCsv(grades: readonly Grade[], students: readonly Student[] = []): string {
  const isNamed = students.some(({ submission, name, id }) => id || name !== submission);
  const identities = new Map(students.map((one) => [one.submission, [one.name, one.id ?? "", lateness(one)]]));
  const headings = ["submission", "lesson", "result", "checks passed", "checks", "first failure"];
  return csvText([
    [...headings, ...isNamed ? ["name", "id", "late"] : []],
    ...grades.map((grade) => [
      grade.submission,
      grade.lesson,
      grade.verdict,
      passedCount(grade),
      grade.checks.length,
      shortened(firstFailure(grade), MAX_MESSAGE_LENGTH_IN_FILE),
      ...isNamed ? identities.get(grade.submission)! : [],
    ]),
  ]);
}

/** A row for each learner. An unreadable answer leaves its points and the total empty, so that no zero is imported. */
export function gradebookCsv(students: readonly Student[]): string {
  const rows = students.map((student) => {
    const unreadable = student.grades.filter(({ verdict }) => verdict === "unreadable");
    const warnings = student.notes.filter(({ severity }) => severity === "warning").map(({ message }) => message);
    const { points, maxPoints } = totalOf(student);
    return [
      student.name,
      student.id ?? "",
      lateness(student),
      unreadable.length > 0 ? "" : points,
      maxPoints,
      ...student.grades.map((grade) => unreadable.includes(grade) ? "" : scoreOf(grade.checks).points),
      shortened([...new Set([...unreadable.map(firstFailure), ...warnings])].join(" "), MAX_MESSAGE_LENGTH_IN_FILE),
      student.exportedName ?? "",
      student.submission,
      replabVersion(),
    ];
  });
  const lessons = students[0].grades.map(({ lesson }) => lesson);
  return csvText([[
    "name",
    "id",
    "late",
    "points",
    "out of",
    ...lessons,
    "to review",
    "name in export",
    "submission",
    "RepLab version",
  ], ...rows]);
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
    `    <properties><property name="replab.version" value="${replabVersion()}"/></properties>`,
    ...group.flatMap((grade) => grade.checks.map((check) => testCase(grade, check))),
    "  </testsuite>",
  ]);
  const opening = `<testsuites name="RepLab" ${counts(grades)}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', opening, ...suites, "</testsuites>", ""].join("\n");
}
