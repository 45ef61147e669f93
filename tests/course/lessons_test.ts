import assert from "node:assert/strict";
import { outcomeOf } from "../../core/course/checking/lesson_outcome.ts";
import { lessonRequest, runChecks } from "../../core/course/checking/run_lesson.ts";
import { checkLesson } from "../../tools/lessons/check_lesson.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";

const course = loadCourse();

for (const loaded of course.parsed) {
  Deno.test(`lesson ${loaded.lesson.id}`, async (t) => {
    const findings = await checkLesson(loaded, course, (job) => Promise.resolve(outcomeOf(job)));
    for (const { title, faults, warnings = [] } of findings) {
      await t.step(title, () => assert.deepEqual([...faults, ...warnings], []));
    }
  });
}

Deno.test("no built-in lesson passes with code that Unreal's header tool would reject", () => {
  const checks = course.parsed.flatMap(({ lesson }) => lesson.stages.flatMap((stage) => stage.checks));
  assert.deepEqual(checks.filter(({ mustBuild }) => !mustBuild), []);
  const rejected = "\nUSTRUCT() struct FExtra { GENERATED_BODY() UPROPERTY(Replicated) int32 N; };\n";
  for (const kind of ["serializer", "network"]) {
    const { lesson, solution } = course.parsed.find((loaded) => loaded.lesson.exercise.kind === kind)!;
    const files = solution.files.map((file, index) => index === 0 ? { ...file, text: file.text + rejected } : file);
    const results = runChecks(lessonRequest(lesson, files)).flat();
    assert.deepEqual(results.map(({ message }) => /header tool rejects/.test(message)), results.map(() => true));
  }
});
