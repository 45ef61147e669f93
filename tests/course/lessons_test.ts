import assert from "node:assert/strict";
import { outcomeOf } from "../../core/course/checking/lesson_outcome.ts";
import { checkLesson } from "../../tools/lessons/check_lesson.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";

const course = loadCourse();

for (const loaded of course.parsed) {
  Deno.test(`lesson ${loaded.lesson.id}`, async (t) => {
    const findings = await checkLesson(loaded, course, (job) => Promise.resolve(outcomeOf(job)));
    for (const { title, faults } of findings) await t.step(title, () => assert.deepEqual(faults, []));
  });
}
