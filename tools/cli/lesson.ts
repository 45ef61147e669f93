import type { Diagnostic } from "../../core/cpp/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { checkLesson, diagnosticsOf, translationNotes } from "../lessons/check_lesson.ts";
import { staysInside } from "../lessons/disk.ts";
import { BUILT_IN_LESSONS } from "../lessons/load_course.ts";
import { LESSON_KINDS, newLesson } from "../lessons/new_lesson.ts";
import { writeSchemas } from "../lessons/schemas.ts";
import { stampTranslation } from "../lessons/stamp_translation.ts";
import { WorkerPool } from "../lessons/worker_pool.ts";
import { type Arguments, asCalled, type Report, reportOwnFault, runCommand, usageError, writing } from "./command.ts";
import { courseFolder, courseFromOption } from "./course_option.ts";
import { shownPath, typedPath, userPath } from "./paths.ts";
import { printable, printLine, progress } from "./terminal.ts";

const USAGE = `Usage: deno task lesson new ID [--kind serializer|network] [--lessons DIR]
       deno task lesson check [ID...] [--lessons DIR] [--json]
       deno task lesson stamp ID... [--language CODE] [--lessons DIR]
       deno task lesson schemas [--lessons DIR]

  new       writes a small lesson that works, for you to change (default kind: serializer)
  check     proves each lesson: the starting code fails, the solution and the other right answers pass,
            each wrong answer fails for its reason, each figure has a value, and each link resolves
  stamp     records in a translation that it is up to date with the English, so that check warns when that changes
  schemas   writes JSON Schemas to .schemas/, from which an editor completes the YAML files

  --lessons DIR     the course's folder, in place of the built-in course
  --language CODE   the translation to stamp, if a lesson has several
  --json            print one JSON document

Exit status: 0 it holds, 1 some of it does not, 2 a lesson could not be read, 3 RepLab itself failed.`;

function create(given: Arguments, ids: readonly string[]): Report {
  if (ids.length !== 1) throw usageError("Name the new lesson with one id, such as door-state.");
  const [id] = ids;
  const kind = LESSON_KINDS.find((name) => name === (given.option("kind") ?? "serializer"));
  if (kind === undefined) throw usageError(`--kind must be ${LESSON_KINDS.join(" or ")}.`);
  const option = given.option("lessons");
  const course = option === undefined ? BUILT_IN_LESSONS : userPath(option);
  const folder = newLesson(course, id, kind);
  const where = option === undefined ? "" : ` --lessons ${typedPath(course)}`;
  const text = `Wrote a ${kind} lesson to ${shownPath(folder)}. Start with its lesson.md.

  See it:     deno task start${where}    and open http://127.0.0.1:8000/lessons/${id}
  Prove it:   deno task lesson check ${id}${where}`;
  return { text: asCalled(text), json: { folder }, diagnostics: [] };
}

async function check(given: Arguments, ids: readonly string[]): Promise<Report> {
  await Deno.permissions.revoke({ name: "write" });
  const course = courseFromOption(given, ids, { withHidden: true });
  using pool = new WorkerPool({ onFault: reportOwnFault });
  const checks = course.parsed.map((loaded) => checkLesson(loaded, course, (job) => pool.run(job)));
  const claims: { lesson: string; title: string; problem?: string }[] = [];
  const faults: Diagnostic[] = [];
  let sound = 0;
  for (const [index, { lesson: { id } }] of course.parsed.entries()) {
    progress.show(() => `Proving ${id}, lesson ${index + 1} of ${checks.length}...`);
    const findings = await checks[index];
    for (const { title, faults: found } of findings) {
      claims.push({ lesson: id, title, problem: found[0]?.message });
      const line = `[${index + 1}/${checks.length}] ${found.length > 0 ? "FAILED" : "ok    "}  ${id}: ${title}`;
      if (!given.flag("json")) printLine(printable(line));
    }
    faults.push(...diagnosticsOf(findings));
    const isReadable = !course.problems.some(({ lesson }) => lesson === id);
    if (isReadable && findings.every((finding) => finding.faults.length === 0)) sound++;
  }
  const notes = course.parsed.flatMap(translationNotes);
  const total = new Set(ids).size || course.ids.length;
  return {
    json: { claims, translationNotes: notes },
    text: [
      ...notes.map(({ file, message }) => `${shownPath(file)}: ${message}`),
      `${sound} of ${total} ${total === 1 ? "lesson holds" : "lessons hold"}.`,
    ].join("\n"),
    diagnostics: [...course.problems, ...faults, ...course.warnings],
  };
}

function stamp(given: Arguments, ids: readonly string[]): Report {
  if (ids.length === 0) throw usageError("Name the lessons whose translations are up to date.");
  const course = courseFromOption(given, ids);
  const wanted = given.option("language");
  const problems = course.problems.filter(({ language }) => !wanted || !language || language === wanted);
  if (problems.length > 0) throw new InputError(problems);
  const stamps = course.parsed.map(({ lesson: { id }, editions, paths }) => {
    const [edition, other] = editions.filter(({ lesson, status }) => status && (!wanted || lesson.language === wanted));
    if (!edition?.status) throw usageError(`${id} has no lesson.${wanted ?? "LANGUAGE"}.md.`);
    if (other) throw usageError(`${id} has several translations. Name the one that is up to date with --language.`);
    const path = paths.get(edition.source.name)!;
    if (!staysInside(courseFolder(given), path)) {
      throw usageError(`${shownPath(path)} is outside this course. Copy it into the course's ${id} folder first.`);
    }
    return { path, record: edition.status.currentRecord };
  });
  for (const { path, record } of stamps) writing(path, () => stampTranslation(path, record));
  const files = stamps.map(({ path }) => path);
  return { text: files.map((path) => `Stamped ${shownPath(path)}.`).join("\n"), json: { files }, diagnostics: [] };
}

function schemas(given: Arguments): Report {
  const course = courseFolder(given);
  const folder = writing(course, () => writeSchemas(course));
  return { text: `Wrote the schemas to ${shownPath(folder)}.`, json: { folder }, diagnostics: [] };
}

await runCommand(USAGE, ["lessons", "kind", "language"], (given) => {
  const [action, ...names] = given.positionals;
  // Drop the slash that a shell adds when it completes a folder's name.
  const ids = names.map((name) => name.replace(/[\\/]$/, ""));
  if (action === "new") return create(given, ids);
  if (action === "check") return check(given, ids);
  if (action === "stamp") return stamp(given, ids);
  if (action === "schemas") return schemas(given);
  throw usageError("Say what to do: new, check, stamp or schemas. See --help.");
});
