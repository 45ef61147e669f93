import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lessonsIn } from "../../tools/lessons/course.ts";
import { withFigures } from "../../tools/lessons/figure_cache.ts";
import { filesBelow } from "../../tools/lessons/disk.ts";
import { BUILT_IN_LESSONS, loadCourse } from "../../tools/lessons/load_course.ts";
import { TEMPLATES } from "../../tools/lessons/new_lesson.ts";
import { type Files, scratch, succeeded, task } from "../cli/tasks.ts";

const builtIn = (path: string) => readFileSync(join(BUILT_IN_LESSONS, path), "utf8");
const KOREAN_TOO = { "course.yaml": "format: 1\nlanguages: [ko]\n" };
const ONE_CHECK = `format: 1
checks:
  - { id: ours, title: Ours, cases: [{ value: {}, maxBits: 4 }] }
`;

function courseOf(files: Files) {
  using folder = scratch(files);
  const course = loadCourse(folder.path);
  return { ...course, said: [...course.problems, ...course.warnings].map(({ message }) => message).join("\n") };
}

Deno.test("any one file of a built-in lesson can be changed alone", () => {
  for (const name of filesBelow(join(BUILT_IN_LESSONS, "conditions")).keys()) {
    const { ids, problems, parsed: [loaded] } = courseOf({ [`conditions/${name}`]: builtIn(`conditions/${name}`) });
    assert.deepEqual([ids, problems], [["conditions"], []], name);
    const own = [...loaded.paths].filter(([, path]) => !path.startsWith(BUILT_IN_LESSONS)).map(([name]) => name);
    assert.deepEqual(own, [name]);
  }
  const { lessons: [{ exercise }], said } = courseOf({
    "conditions/Scenario.yml": builtIn("conditions/scenario.yaml").replace(/waitMs: \d+/, "waitMs: 4242"),
  });
  assert.equal(said, "");
  assert.match(JSON.stringify(exercise), /:4242/);
});

Deno.test("a changed starting file reaches the solution and the answers, or a warning says that it does not", () => {
  const header = courseOf({ "conditions/survivor.h": `${builtIn("conditions/Survivor.h")}// Ours.\n` });
  const [{ start, solution, answers }] = header.parsed;
  assert.equal(header.said, "");
  for (const { name, files } of [start, solution, ...answers]) assert.match(files[0].text, /Ours/, name);

  const source = courseOf({ "conditions/Survivor.cpp": `${builtIn("conditions/Survivor.cpp")}// Ours.\n` });
  assert.match(source.said, /^The built-in solution\/Survivor\.cpp does not have your changes/);

  const solved = courseOf({
    "conditions/solution/Survivor.cpp": `${builtIn("conditions/solution/Survivor.cpp")}// Ours.\n`,
  });
  assert.match(solved.parsed[0].answers.find(({ name }) => name === "wrong/never")!.files[1].text, /Ours/);
});

Deno.test("checks of a course's own keep the built-in text, figures and translation, and the wrong answers that they list", () => {
  using folder = scratch({ ...KOREAN_TOO, "bool-costs/checks.yaml": `${ONE_CHECK}wrong: { whole-byte: ours }\n` });
  const course = loadCourse(folder.path);
  const [loaded] = course.parsed;
  assert.deepEqual([course.problems, course.warnings], [[], []]);
  assert.deepEqual(loaded.lesson.stages[0].checks.map(({ id }) => id), ["ours"]);
  assert.deepEqual(loaded.answers.map(({ name }) => name).filter((name) => name.startsWith("wrong")), [
    "wrong/whole-byte",
  ]);
  assert.match(withFigures(loaded.lesson, loaded).prose, /They take \*\*128\*\*/);
  const [korean] = lessonsIn(course, "ko");
  assert.deepEqual([korean.language, korean.isOutdated], ["ko", undefined]);
  assert.match(withFigures(korean, loaded).prose, /128/);
  succeeded(task(folder.path, "lesson", "check", "--lessons", "."));
});

Deno.test("a built-in answer that no longer holds is named as built in, and an empty diff leaves it out", () => {
  using folder = scratch({ "bool-costs/checks.yaml": ONE_CHECK.replace("maxBits: 4", "maxBits: 3") });
  const check = () => task(folder.path, "lesson", "check", "--lessons", ".").errors;
  assert.match(check(), /built-in solution\. Put [^]*add an empty file bool-costs\/also-right\/mask\.diff/);
  folder.write({ "bool-costs/also-right/mask.diff": "" });
  assert.doesNotMatch(check(), /mask/);
});

Deno.test("a built-in translation of changed text is marked as outdated, or left out if it no longer fits", () => {
  const english = builtIn("conditions/lesson.md");
  const reworded = { "conditions/lesson.md": english.replace("## Takeaway\n", "## Takeaway\n\nOurs.\n") };
  assert.equal(courseOf(reworded).said, "");
  const outdated = courseOf({ ...KOREAN_TOO, ...reworded });
  assert.match(outdated.said, /translated: takeaway\. Copy it to the course's conditions folder/);
  assert.equal(lessonsIn(outdated, "ko")[0].isOutdated, true);

  const moreChoices = builtIn("dormancy/lesson.md").replace("- [x]", "- [ ] More\n- [x]");
  const unfit = courseOf({ ...KOREAN_TOO, "dormancy/lesson.md": moreChoices });
  assert.match(unfit.said, /does not fit the course's changes, so the lesson stays in English/);
  assert.deepEqual([unfit.problems, lessonsIn(unfit, "ko")[0].language], [[], "en"]);
});

Deno.test("a whole lesson under a built-in id inherits nothing", () => {
  using folder = scratch(KOREAN_TOO);
  cpSync(join(TEMPLATES, "network"), folder.at("conditions"), { recursive: true });
  const { problems, parsed: [{ lesson, editions, answers }] } = loadCourse(folder.path);
  assert.deepEqual([problems, lesson.files.map(({ name }) => name)], [[], ["Door.h", "Door.cpp"]]);
  assert.equal(editions.length, 1);
  assert.ok(!answers.some(({ name }) => name === "wrong/never"));
});

Deno.test("a misspelt folder, and an inherited file that no longer fits, are explained", () => {
  assert.match(courseOf({ "conditons/Survivor.h": "" }).said, /not used.*Did you mean 'conditions'/);
  assert.deepEqual(courseOf({ "conditions/notes.txt": "" }).ids, []);
  const { said } = courseOf({ "conditions/Survivor.cpp": "// Ours.\n" });
  assert.match(said, /No line of the starting code contains[^]*changes the built-in lesson/);
});
