import assert from "node:assert/strict";
import { join } from "node:path";
import { pathsIn } from "../../tools/lessons/course.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { scratchCourse } from "../cli/tasks.ts";

Deno.test("the built-in course has three short paths, each in the course's order and in Korean", () => {
  const course = loadCourse();
  assert.equal(course.paths.length, 3);
  for (const { title, summary, lessons } of pathsIn(course, "ko")) {
    assert.ok(lessons.length >= 5 && lessons.length <= 8, title);
    assert.deepEqual(lessons, course.lessons.map(({ id }) => id).filter((id) => lessons.includes(id)));
    for (const text of [title, summary]) assert.match(text, /\p{Script=Hangul}/u);
  }
});

Deno.test("a course has only its own paths, and their mistakes are named", () => {
  using folder = scratchCourse();
  const load = () => loadCourse(join(folder.path, "course"));
  assert.deepEqual(load().paths, []);
  folder.write({
    "course/course.yaml": `format: 1
paths:
  - { id: quick, title: Quick, lessons: [magazine, dor, magazine] }
  - { id: quick, title: Other, lessons: [conditions] }
phrases: { fr: { Quick: Vite } }
`,
    "course/strings.fr.yaml": "format: 1\n",
  });
  assert.deepEqual(load().problems.map(({ line, message }) => `${line}: ${message}`), [
    "3: The path already has 'magazine'.",
    "4: There is already a path with the id 'quick'.",
    "3: The course has no lesson 'dor'. Did you mean 'door'?",
    "4: The course has no lesson 'conditions'. Add it to a chapter first.",
  ]);
  assert.deepEqual(pathsIn(load(), "fr"), [{ id: "quick", title: "Vite", summary: "", lessons: ["magazine"] }]);
});
