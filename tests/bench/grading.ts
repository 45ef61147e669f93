import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { command, finish, scratch } from "../cli/tasks.ts";
import { figure, type Row } from "./benchmark.ts";

const LESSONS = ["replicated-property", "rep-notify", "conditions", "rpc-validation", "net-serialize"];
const FULL_SIZE = 200;
const CORES = 2;

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** A Canvas download of zipped folders. One answer in four is wrong, and no two are the same code. */
function download(count: number) {
  const { parsed } = loadCourse(undefined, LESSONS);
  return zipSync(Object.fromEntries(Array.from({ length: count }, (_, student) => {
    const files = parsed.flatMap(({ lesson, solution, answers }, index) => {
      const wrong = answers.filter(({ fails }) => fails);
      const answer = (student + index) % 4 === 0 ? wrong[(student >> 2) % wrong.length] : solution;
      return answer.files.map(({ name, text }, place) => [
        `exercises/${lesson.id}/${name}`,
        new TextEncoder().encode(`${text}\nconstexpr int32 Student${student}File${place} = ${student};\n`),
      ]);
    });
    return [`student${student}_${1000 + student}_${5000 + student}_lab.zip`, zipSync(Object.fromEntries(files))];
  })));
}

/** `BENCH_SUBMISSIONS=20` grades a smaller class, which has no target. It must be a multiple of 4. */
export default function (): Row[] {
  const count = Number(Deno.env.get("BENCH_SUBMISSIONS") ?? FULL_SIZE);
  using folder = scratch({ "submissions.zip": download(count) });
  const options = ["run", "-q", "-A", "--preload", path("usage_at_exit.ts"), path("../../tools/cli/grade.ts")];
  const start = performance.now();
  const { text, errors } = finish(
    command(Deno.execPath(), folder.path, [...options, "submissions.zip", "--only", LESSONS.join()]),
  );
  const elapsed = (performance.now() - start) / 1000;
  assert.ok(errors.includes(`[${count}/${count}]`), errors);
  assert.equal(text.match(/ passed +\d/g)?.length, count * LESSONS.length * 3 / 4);
  const { seconds, megabytes } = JSON.parse(text.trim().split("\n").at(-1)!);
  return [{
    what: `Grading ${count} different submissions of ${LESSONS.length} lessons`,
    measured: `${figure(seconds, "s")} of processor time, in ${figure(megabytes, "MB")}`,
    beside: `${figure(elapsed, "s")} on the clock`,
    target: count === FULL_SIZE
      ? { text: `under 300 s on each of ${CORES} cores wanted`, met: seconds / CORES < 300 }
      : undefined,
  }];
}
