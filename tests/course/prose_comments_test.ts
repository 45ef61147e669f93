import assert from "node:assert/strict";
import { withoutComments } from "../../core/course/format/prose_comments.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { scratchCourse } from "../cli/tasks.ts";

const published = (text: string) => withoutComments({ name: "lesson.md", text });

Deno.test("a comment goes, and leaves the text around it whole", () => {
  const cases = [
    ["a <!-- x --> b", "a b"],
    ["a<!--x-->b<!---->c<!-->", "abc"],
    ["<!-- x --> a <!-- y -->", "a"],
    ["a\n<!-- x -->\nb", "a\nb"],
    ["a <!-- x\n\n```\ny --> b\nc <!-- z -->", "a b\nc"],
    ["| a |\n  <!-- x --> <!-- y -->\n| b |", "| a |\n| b |"],
    ["> a\n> <!-- x -->\n> b", "> a\n> b"],
    ["- a\n\n    <!-- x -->\n- b", "- a\n\n- b"],
    ["a\n    <!-- x -->", "a"],
    ["it`s <!-- x -->\n\n`b`", "it`s\n\n`b`"],
    ["`a` <!-- `x` --> `b`", "`a` `b`"],
    ["```\na\n```\n<!-- x -->", "```\na\n```"],
    ["<!-- x -->\n\n    <!-- code -->", "\n    <!-- code -->"],
    ["<!-- x -->\n    <!-- y -->\na", "a"],
  ];
  for (const [text, expected] of cases) assert.equal(published(text), expected, text);
});

Deno.test("code keeps what looks like a comment", () => {
  const cases = [
    "`<!-- x -->`",
    "``a ` <!-- x\ny -->``",
    "\\<!-- x -->",
    "```html\n<!-- x -->\n```",
    "~~~~\n~~~\n<!-- x -->\n~~~~",
    "> ```\n> <!-- x -->\n> ```",
    "1. ```\n   <!-- x -->\n   ```",
    "a\n\n    <!-- x -->\n\t<!-- y -->",
    "- a\n\n      <!-- x -->",
    "while (a <!--b) in a sentence",
  ];
  for (const text of cases) assert.equal(published(text), text);
});

Deno.test("a comment holds no section or figure, and mistakes below it keep their lines", () => {
  using folder = scratchCourse();
  const load = () => loadCourse(folder.at("course"), ["door"]);
  const [before] = load().lessons;
  folder.edit("course/door/lesson.md", "Player 1 built", "<!--\n### Hint\n{{start.gone}}\n-->\nPlayer 1 built");
  assert.deepEqual(load().lessons, [before]);
  const lines = () => load().problems.map(({ line, message }) => `${line}: ${message}`).join("\n");
  folder.edit("course/door/lesson.md", "[x]", "[ ]");
  assert.match(lines(), /^22: A prediction needs/);
  folder.edit("course/door/lesson.md", "-->", "");
  assert.match(lines(), /^16: This comment is never closed/);
});
