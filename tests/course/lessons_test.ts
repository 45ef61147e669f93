import assert from "node:assert/strict";
import { claimsAbout } from "../../core/course/lesson_proof.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";

const course = loadCourse();

Deno.test("every lesson folder is read", () => {
  assert.deepEqual(course.problems, []);
  assert.ok(course.lessons.length > 0);
});

for (const parsed of course.parsed) {
  Deno.test(`lesson ${parsed.lesson.id}`, async (t) => {
    for (const claim of claimsAbout(parsed)) await t.step(claim.title, () => assert.equal(claim.test(), undefined));
  });
}
