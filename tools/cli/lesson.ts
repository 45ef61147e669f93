import { claimsAbout } from "../../core/course/lesson_proof.ts";
import { inputError } from "../../core/course/yaml_file.ts";
import { diagnostic, didYouMean } from "../../core/cpp/mod.ts";
import { loadCourse } from "../lessons/load_course.ts";
import { COMMAND_LINE, runCommand } from "./command.ts";
import { userPath } from "./paths.ts";

const USAGE = `Usage: deno task lesson check [ID...] [--lessons DIR] [--json]

Proves each lesson's checks: the starting code fails, the solution and the other right answers pass,
and each wrong answer fails the check that it is meant to.

Exit status: 0 all of that holds, 1 some of it does not, 2 a lesson could not be read.`;

runCommand(USAGE, ["lessons"], (given) => {
  const [action, ...ids] = given.positionals;
  if (action !== "check") throw inputError("The one action is 'check'. See --help.", COMMAND_LINE);
  const directory = given.option("lessons");
  const { parsed, lessons, problems } = loadCourse(directory === undefined ? undefined : userPath(directory), ids);
  const known = lessons.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (problems.length === 0 && (unknown || known.length === 0)) {
    throw inputError(
      unknown ? `There is no lesson '${unknown}'.${didYouMean(unknown, known)}` : "That folder holds no lessons.",
      COMMAND_LINE,
    );
  }
  const claims = parsed.filter(({ lesson }) => ids.length === 0 || ids.includes(lesson.id))
    .flatMap((entry) =>
      claimsAbout(entry).map((claim) => ({ lesson: entry.lesson.id, title: claim.title, problem: claim.test() }))
    );
  const failures = claims.filter(({ problem }) => problem)
    .map(({ lesson, title, problem }) =>
      diagnostic("error", "expectation", `In ${lesson}, it is not so that ${title}. ${problem}`, COMMAND_LINE)
    );
  const text = claims.map(({ lesson, title, problem }) => `${problem ? "FAILED" : "ok    "}  ${lesson}: ${title}`).join(
    "\n",
  );
  return { json: { claims }, text, diagnostics: [...problems, ...failures] };
});
