import assert from "node:assert/strict";
import { lessonRequest, runChecks } from "../../core/course/checking/run_lesson.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";

/** The engines that a learner may have, besides the default one, which lessons_test.ts covers. */
const OTHER_ENGINES = [
  { autoRegister: true, reliableBuffer: 256 },
  { autoRegister: false, reliableBuffer: 512 },
  { autoRegister: true, reliableBuffer: 512 },
];

for (const lesson of loadCourse().lessons) {
  const request = lessonRequest(lesson, lesson.solution);
  const checks = request.checks.flat().filter((check) => check.kind === "scenario");
  if (checks.length === 0) continue;
  Deno.test(`the solution of ${lesson.id} holds with and without autoRegister, at either reliable buffer`, () => {
    const variants = OTHER_ENGINES.flatMap((settings) =>
      checks.map((check) => ({
        ...check,
        id: `${check.id} with ${JSON.stringify(settings)}`,
        scenario: { ...check.scenario, engine: { ...check.scenario.engine, ...settings } },
      }))
    );
    const [results] = runChecks({ ...request, checks: [variants] });
    assert.equal(results.length, variants.length);
    assert.deepEqual(results.filter(({ passed }) => !passed).map(({ id, message }) => `${id}: ${message}`), []);
  });
}
