import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lessonsIn } from "../../tools/lessons/course.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { refused, scratchCourse, succeeded, task } from "./tasks.ts";

const ENGLISH = "course/door/lesson.md";
const FILE = "course/door/lesson.ko.md";
const KOREAN = "---\nformat: 1\n# Mine\ntitle: 문\nphrases:\n  Shut the door: 문 닫기\n---\n\n문을 여세요.\n";

const lesson = (folder: { path: string }, ...args: string[]) =>
  task(folder.path, "lesson", ...args, "--lessons", "course");
const load = (folder: { path: string }) => loadCourse(join(folder.path, "course"), ["door"]);

Deno.test("a stamped translation is outdated by a change to the English words, and by nothing else", () => {
  using folder = scratchCourse({ [FILE]: KOREAN });
  const changed = () => load(folder).warnings.map(({ message }) => /translated: (.*?)\./.exec(message)?.[1]);
  const { text: unstamped, errors } = succeeded(lesson(folder, "check", "door"));
  assert.equal(errors, "");
  assert.match(unstamped, /ko\.md: Left in English: summary, .*takeaway.*"/);
  assert.doesNotMatch(unstamped, /Left.*(Shut the door|prose)/);
  assert.match(unstamped, /ko\.md: .*run 'lesson stamp door --language ko'/);

  succeeded(lesson(folder, "stamp", "door"));
  assert.equal(folder.read(FILE).replace(/^translatedFrom.*\n/m, ""), KOREAN);
  folder.edit(ENGLISH, /order: \d+/, "order: 77");
  folder.edit(ENGLISH, /(## Takeaway\s+\S+) /, "$1\n");
  folder.write({
    [ENGLISH]: folder.read(ENGLISH).replaceAll("\n", " \r\n"),
    "course/door/Door.h": `${folder.read("course/door/Door.h")}// More\n`,
  });
  assert.deepEqual(changed(), []);
  assert.equal(lessonsIn(load(folder), "ko")[0].isOutdated, undefined);

  folder.edit(ENGLISH, /(## Hint\s+)/, "$1First, ");
  folder.edit("course/door/checks.yaml", "title: ", "title: Now ");
  assert.deepEqual(changed(), ["hint 1, phrases"]);
  assert.equal(lessonsIn(load(folder), "ko")[0].isOutdated, true);
  assert.match(succeeded(lesson(folder, "check", "door")).errors, /ko\.md:7:1: warning .*hint 1, phrases/);

  succeeded(lesson(folder, "stamp", "door"));
  assert.deepEqual(changed(), []);
  assert.equal(folder.read(FILE).replace(/^translatedFrom.*\n/m, ""), KOREAN);
});

Deno.test("stamping keeps a file's encoding, replaces a record in any layout, and refuses to guess", () => {
  using folder = scratchCourse({ "course/door/lesson.fr.md": "---\nformat: 1\ntitle: Porte\n---\n" });
  const path = join(folder.path, FILE);
  const saved = `\uFEFF${KOREAN.replaceAll("\n", "\r\n")}`;
  const record = "translatedFrom:\r\n  title: 12\r\n  prose: x\r\n";
  writeFileSync(path, Buffer.from(saved.replace("phrases", `${record}phrases`), "utf16le"));
  refused(lesson(folder, "stamp"), /Name the lessons/);
  refused(lesson(folder, "stamp", "door"), /several translations/);
  refused(lesson(folder, "stamp", "magazine", "--language", "ko"), /has no lesson\.ko\.md/);
  succeeded(lesson(folder, "stamp", "door", "--language", "ko"));
  assert.equal(readFileSync(path, "utf16le").replace(/^translatedFrom.*\r\n/m, ""), saved);
  assert.deepEqual(load(folder).warnings, []);
  assert.doesNotMatch(folder.read("course/door/lesson.fr.md"), /translatedFrom/);

  folder.write({ "course/course.yaml": "format: 1\nchapters: [{ title: One, lessons: [conditions] }]\n" });
  refused(lesson(folder, "stamp", "conditions"), /outside this course/);
});

Deno.test("the labels of Play's keys are phrases", () => {
  using folder = scratchCourse({ [FILE]: KOREAN.replace("phrases:", "phrases:\n  Knock: 노크") });
  const scenario = "course/door/scenario.yaml";
  folder.write({ [scenario]: `${folder.read(scenario)}\nplay: { keys: { E: { press: Use, label: Knock } } }\n` });
  const [{ exercise }] = lessonsIn(load(folder), "ko");
  assert.equal(exercise.kind === "network" && exercise.scenario.play?.keys?.[0].label, "노크");
});
