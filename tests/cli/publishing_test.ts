import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { PICTURE, scratch, scratchCourse, succeeded, task } from "./tasks.ts";

/** The files below `folder`, hidden ones too, whose path or contents match. */
function filesWith(folder: string, pattern: RegExp) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => pattern.test(`${path}\n${readFileSync(join(folder, path), "utf8")}`));
}

Deno.test("comments are never published, and hints are not with --no-hints", () => {
  using folder = scratchCourse({
    "course/magazine/zhint.svg": PICTURE,
    "course/magazine/znote.svg": PICTURE,
    "course/magazine/lesson.ko.md": "---\nformat: 1\ntitle: 탄창\n---\n본문 <!-- `znote` -->\n### Hint\n`zhint` 힌트\n",
  });
  const english = "course/magazine/lesson.md";
  folder.edit(english, /^summary: .*/m, "$& <!-- znote -->");
  folder.edit(english, "### Hint\n", "### Hint\n\n`zhint` ![a](zhint.svg)\n\n[far]: https://example.com/far\n");
  folder.edit(
    english,
    "## Takeaway\n",
    "## Takeaway\n\n<!-- `znote`\n\n![a](znote.svg) -->\n[Far][far]\n\n```\n<!-- zcode -->\n```\n",
  );
  const run = (...args: string[]) => succeeded(task(folder.path, ...args, "--lessons", "course"));
  const found = (output: string, pattern: RegExp) => filesWith(folder.at(output), pattern);

  run("build", "--out", "site");
  run("exercises", "handout");
  assert.ok(found("site", /zhint/).includes("ko/lessons/magazine/index.html"));
  assert.deepEqual(found("handout", /zhint/).sort(), ["magazine/README.md", "magazine/zhint.svg"]);
  assert.deepEqual([found("site", /znote/), found("handout", /znote/)], [[], []]);
  assert.match(run("exercises", "handout", "--no-hints").errors, /README\.md.*was kept, and it has hints/);

  run("build", "--out", "site", "--no-hints");
  run("exercises", "bare/en", "--no-hints");
  run("exercises", "bare/ko", "--no-hints", "--language", "ko");
  assert.deepEqual([found("site", /zhint|znote/), found("bare", /zhint|znote|<summary>Hint/)], [[], []]);
  assert.match(folder.read("site/lessons/magazine/index.html"), /href="https:\/\/example\.com\/far"[^]*&lt;!-- zcode/);
  assert.match(folder.read("bare/en/magazine/README.md"), /<!-- zcode -->/);
});

Deno.test("a course publishes the languages that it lists, or else those of its own files", () => {
  const outline = "format: 1\nchapters: [{ title: One, lessons: [first-bits] }]\n";
  using folder = scratch({ "course/course.yaml": outline });
  const load = () => loadCourse(folder.at("course"));
  const korean = loadCourse(undefined, ["first-bits"]).parsed[0].editions[1].lesson.title;
  succeeded(task(folder.path, "build", "--lessons", "course"));
  assert.deepEqual(filesWith(folder.at("dist"), new RegExp(`^ko/|/ko/|${korean}`)), []);
  succeeded(task(folder.path, "exercises", "--lessons", "course", "--language", "ko"));
  assert.ok(folder.read("exercises/first-bits/README.md").includes(korean));

  folder.write({ "course/first-bits/lesson.fr.md": "---\nformat: 1\ntitle: Premiers bits\n---\n" });
  assert.deepEqual(load().languages, ["en", "fr"]);
  folder.write({ "course/strings.ko.yaml": "site: { next: 다음 }" });
  assert.deepEqual(load().languages, ["en", "fr", "ko"]);
  folder.write({ "course/course.yaml": `${outline}languages: [en]` });
  assert.deepEqual(load().languages, ["en"]);
  folder.write({ "course/course.yaml": `${outline}languages: [ko]` });
  succeeded(task(folder.path, "build", "--lessons", "course"));
  assert.ok(folder.read("dist/ko/lessons/first-bits/index.html").includes(korean));
  assert.deepEqual(filesWith(folder.at("dist"), /^fr\/|Premiers bits/), []);
  folder.write({ "course/course.yaml": `${outline}languages: [kr]` });
  assert.match(load().problems[0].message, /Nothing is translated into 'kr'/);
});
