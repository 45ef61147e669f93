import type { Diagnostic } from "../../core/cpp/mod.ts";
import { checkLesson } from "../lessons/check_lesson.ts";
import { BUILT_IN_LESSONS } from "../lessons/load_course.ts";
import { LESSON_KINDS, newLesson } from "../lessons/new_lesson.ts";
import { writeSchemas } from "../lessons/schemas.ts";
import { WorkerPool } from "../lessons/worker_pool.ts";
import { type Arguments, asCalled, printable, type Report, runCommand, usageError, writing } from "./command.ts";
import { courseFolder, courseFromOption } from "./course_option.ts";
import { shownPath, typedPath, userPath } from "./paths.ts";

const USAGE = `Usage: deno task lesson new ID [--kind serializer|network] [--lessons DIR]
       deno task lesson check [ID...] [--lessons DIR] [--json]
       deno task lesson schemas [--lessons DIR]

  new       writes a small lesson that works, for you to change (default kind: serializer)
  check     proves each lesson: the starting code fails, the solution and the other right answers pass,
            each wrong answer fails for its reason, each figure has a value, and each link resolves
  schemas   writes JSON Schemas to .schemas/, from which an editor completes the YAML files

  --lessons DIR   the course's folder, in place of the built-in course
  --json          print one JSON document

Exit status: 0 it holds, 1 some of it does not, 2 a lesson could not be read.`;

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
  // Drop the slash that a shell adds when it completes a folder's name.
  const course = courseFromOption(given, ids.map((id) => id.replace(/[\\/]$/, "")));
  using pool = new WorkerPool();
  const checks = course.parsed.map((loaded) => checkLesson(loaded, course, (job) => pool.run(job)));
  const claims: { lesson: string; title: string; problem?: string }[] = [];
  const faults: Diagnostic[] = [];
  let sound = 0;
  for (const [index, { lesson: { id } }] of course.parsed.entries()) {
    const findings = await checks[index];
    for (const { title, faults: found } of findings) {
      claims.push({ lesson: id, title, problem: found[0]?.message });
      faults.push(...found);
      const line = `[${index + 1}/${checks.length}] ${found.length > 0 ? "FAILED" : "ok    "}  ${id}: ${title}`;
      if (!given.flag("json")) console.log("%s", printable(line));
    }
    const isReadable = !course.problems.some(({ lesson }) => lesson === id);
    if (isReadable && findings.every((finding) => finding.faults.length === 0)) sound++;
  }
  const total = new Set(ids).size || course.ids.length;
  return {
    json: { claims },
    text: `${sound} of ${total} ${total === 1 ? "lesson holds" : "lessons hold"}.`,
    diagnostics: [...course.problems, ...faults, ...course.warnings],
  };
}

function schemas(given: Arguments): Report {
  const course = courseFolder(given);
  const folder = writing(course, () => writeSchemas(course));
  return { text: `Wrote the schemas to ${shownPath(folder)}.`, json: { folder }, diagnostics: [] };
}

await runCommand(USAGE, ["lessons", "kind"], (given) => {
  const [action, ...ids] = given.positionals;
  if (action === "new") return create(given, ids);
  if (action === "check") return check(given, ids);
  if (action === "schemas") return schemas(given);
  throw usageError("Say what to do: new, check or schemas. See --help.");
});
