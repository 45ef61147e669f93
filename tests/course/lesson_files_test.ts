import assert from "node:assert/strict";
import { renameSync, symlinkSync } from "node:fs";
import { relative } from "node:path";
import { z } from "zod";
import { InputError } from "../../core/input/mod.ts";
import { YamlFile } from "../../core/input/yaml_file.ts";
import { lessonsIn } from "../../tools/lessons/course.ts";
import { brokenLinks, publishedFiles } from "../../tools/lessons/links.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { renderLesson } from "../../tools/site/prose.ts";
import { PICTURE, scratchCourse, utf16 } from "../cli/tasks.ts";

type Folder = ReturnType<typeof scratchCourse>;

const load = (folder: Folder) => loadCourse(folder.at("course"));

function problems(folder: Folder) {
  const course = load(folder);
  return [...course.problems, ...course.warnings, ...course.parsed.flatMap((loaded) => brokenLinks(loaded, course))]
    .map(({ file, line, message }) => `${relative(folder.at("course"), file)}:${line}: ${message}`).join("\n");
}

const KOREAN = `---
format: 1
title: 모두의 문
chapter: 내 수업
translatedBy: model
phrases:
  A player who joins later sees it open: 늦게 온 플레이어도 봅니다
  The new player sees a shut door.: 문이 닫혀 보입니다.
  Shut the door: 문 닫기
---
문을 여세요.
### Hint
첫 번째 힌트.
`;

Deno.test("files as people save them read like clean ones", async (t) => {
  const saves: Record<string, (text: string, name: string) => string | Uint8Array> = {
    "a byte order mark and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "UTF-16": (text) => utf16(text.replaceAll("\n", "\r\n")),
    "trailing spaces": (text) => text.replaceAll("\n", "  \t\n"),
    "blank lines before the front matter": (text, name) => name.endsWith(".md") ? `\n \n${text}` : text,
    "numbered headings and wrapped choices": (text) =>
      text.replace("### Hint", "### Hint 1:").replace("## Takeaway", "## takeaways ##").replace(
        "[x] Only ",
        "[X] Only\n  ",
      ),
  };
  // Blank lines move what is below them.
  const read = (folder: Folder) =>
    JSON.stringify(load(folder).lessons, (key, value) => key === "at" ? undefined : value);
  using clean = scratchCourse();
  assert.equal(load(clean).lessons.length, 2);
  for (const [title, save] of Object.entries(saves)) {
    await t.step(title, () => {
      using folder = scratchCourse();
      for (const name of ["lesson.md", "checks.yaml", "scenario.yaml", "Door.h", "solution/Door.cpp"]) {
        folder.write({ [`course/door/${name}`]: save(folder.read(`course/door/${name}`), name) });
      }
      assert.equal(read(folder), read(clean));
    });
  }
  await t.step(".yml, other capitals, and what editors leave behind", () => {
    using folder = scratchCourse({
      "course/door/._Door.h": "\0",
      "course/door/.#lesson.md": "",
      "course/notes/a.md": "",
    });
    const names = {
      "checks.yaml": "checks.yml",
      "scenario.yaml": "Scenario.YML",
      "lesson.md": "Lesson.md",
      solution: "Solution",
    };
    for (const [from, to] of Object.entries(names)) {
      renameSync(folder.at(`course/door/${from}`), folder.at(`course/door/${to}`));
    }
    assert.equal(read(folder), read(clean));
  });
});

Deno.test("a mistake is named with its file, line and cause, and the other lesson is still read", async (t) => {
  const mistakes: [string, string | RegExp, string, RegExp][] = [
    ["lesson.md", "chapter:", "chaptre:", /^door.lesson\.md:5: 'chaptre' is not a key.*mean 'chapter'\?$/],
    ["lesson.md", "A door for everyone", "Doors: a start", /lesson\.md:3: .*put it in quotes/],
    ["lesson.md", "A door for everyone", "2024", /lesson\.md:3: 'title' .*put it in quotes/],
    ["lesson.md", "timeline]", "timline]", /lesson\.md:9: .*Did you mean 'timeline'/],
    ["lesson.md", "Player 1 built", "{{start.late-joinr}}", /lesson\.md:16: .*Did you mean 'late-joiner'/],
    ["lesson.md", "Player 1 built", "{{soluton.late-joiner}}", /lesson\.md:16: .*must start with one of start/],
    ["lesson.md", "Player 1 built", "```cpp\n", /lesson\.md:16: This block of code is never closed/],
    ["lesson.md", "## Predict", "## Takeaway", /lesson\.md:35: .*its second/],
    ["lesson.md", "[x]", "[ ]", /lesson\.md:18: A prediction needs/],
    ["checks.yaml", '"!Door->bOpen"', "!Door->bOpen ", /checks\.yaml:16: .*in quotes/],
    ["checks.yaml", '"Door->bOpen"', "Both(A, B)", /checks\.yaml:12: .*a comma needs quotes/],
    ["checks.yaml", "    title: Both", "\ttitle: Both", /checks\.yaml:7: .*Indent with spaces/],
    ["checks.yaml", "fails: everyone-sees", "fails: everyone-see", /checks\.yaml:30: .*Did you mean 'everyone-sees'/],
    ["checks.yaml", "fails: everyone", "fials: everyone", /checks\.yaml:30: .*Did you mean 'fails'/],
    ["checks.yaml", "format: 1", "format:\u00A01", /checks\.yaml:2: .*no-break space/],
    ["checks.yaml", "format: 1", 'format: "1"', /checks\.yaml:2: .*without quotes/],
    ["checks.yaml", /^/, "```yaml\n", /checks\.yaml:1: .*Markdown's fence/],
    ["scenario.yaml", "clients: 2", "clients: two", /scenario\.yaml:4: .*must be a number, not "two"/],
    ["scenario.yaml", "clients: 2", "clients: *lost", /scenario\.yaml:4: Unresolved alias/],
  ];
  for (const [name, from, to, message] of mistakes) {
    await t.step(`${name}: ${to.trim()}`, () => {
      using folder = scratchCourse();
      folder.edit(`course/door/${name}`, from, to);
      assert.match(problems(folder), message);
      assert.deepEqual(load(folder).lessons.map(({ id }) => id), ["magazine"]);
    });
  }
});

Deno.test("mistakes in several files are all reported at once", () => {
  using folder = scratchCourse({ "course/door/solution/Dor.cpp": "" });
  folder.edit("course/door/lesson.md", "order: 10", "order: soon");
  folder.edit("course/door/checks.yaml", "title: Both", "titel: Both");
  assert.match(problems(folder), /lesson\.md:6[^]*checks\.yaml:7[^]*solution.Dor\.cpp:1: .*Did you mean 'Door\.cpp'/);
});

Deno.test("an ambiguous file is refused with its cause", () => {
  using folder = scratchCourse({ "course/door/checks.yml": "format: 1" });
  const latin1 = Uint8Array.from(`${folder.read("course/magazine/lesson.md")}café`, (sign) => sign.charCodeAt(0));
  folder.write({ "course/magazine/lesson.md": latin1, "course/notepad/lesson.md.txt": "" });
  assert.match(problems(folder), /There is both checks\.yaml and checks\.yml/);
  assert.match(problems(folder), /magazine.lesson\.md:\d\d: .*Save it as UTF-8/);
  assert.match(problems(folder), /saved as lesson\.md\.txt/);
});

Deno.test("YAML that would grow without bound gets a limit", () => {
  const levels = Array.from({ length: 12 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`);
  const bombs = [
    `a0: &a0 [x]\n${levels.join("\n")}`,
    "a: &a [*a]",
    `a: &a [${"1,".repeat(1000)}]\nb: [${"*a,".repeat(900)}]`,
    "[".repeat(50_000) + "]".repeat(50_000),
    `a: ${"x".repeat(3_000_000)}`,
  ];
  for (const text of bombs) {
    assert.throws(
      () => new YamlFile({ name: "bomb.yaml", text }).parse(z.json()),
      (error) => error instanceof InputError && error.diagnostics[0].code === "limit",
      text.slice(0, 30),
    );
  }
});

Deno.test("course.yaml reuses and reorders built-in lessons, and a folder adds to one", () => {
  using folder = scratchCourse({
    "course/course.yml": `format: 1
title: Netcode 101
chapters:
  - { title: Week 1, lessons: [conditions, door] }
  - { title: Week 2, lessons: [net-serialize] }
phrases: { fr: { Week 1: Semaine 1 } }`,
    "course/conditions/lesson.fr.md": "---\nformat: 1\ntitle: Qui voit quoi\n---\n",
  });
  assert.equal(problems(folder), "");
  const course = load(folder);
  assert.deepEqual(course.lessons.map(({ chapter, id }) => `${chapter}: ${id}`), [
    "Week 1: conditions",
    "Week 1: door",
    "Week 2: net-serialize",
    "My lessons: magazine",
  ]);
  const [conditions, door] = lessonsIn(course, "fr");
  assert.deepEqual([conditions.title, conditions.files], ["Qui voit quoi", course.lessons[0].files]);
  assert.deepEqual([door.language, door.chapter], ["en", "Semaine 1"]);
  folder.edit("course/course.yml", "[net-serialize]", "[net-serialise, door]");
  assert.match(problems(folder), /course\.yml:5: The course already has 'door'[^]*:5: .*Did you mean 'net-serialize'/);
});

Deno.test("a translation replaces what it gives, and English stands in for the rest", () => {
  using folder = scratchCourse({ "course/door/lesson.ko.md": KOREAN });
  assert.equal(problems(folder), "");
  const course = load(folder);
  const [[english], [korean, untranslated]] = [course.lessons, lessonsIn(course, "ko")];
  assert.deepEqual([korean.language, korean.translatedBy, korean.prose], ["ko", "model", "문을 여세요."]);
  assert.deepEqual(korean.stages[0].hints, ["첫 번째 힌트.", english.stages[0].hints[1]]);
  assert.deepEqual([korean.takeaway, korean.prediction], [english.takeaway, english.prediction]);
  assert.match(JSON.stringify(korean.stages[0].checks[1]), /늦게 온 플레이어도 봅니다.*문이 닫혀 보입니다/);
  assert.match(JSON.stringify(korean.exercise), /문 닫기/);
  assert.deepEqual([untranslated.language, untranslated.chapter], ["en", "내 수업"]);
});

Deno.test("a translation may be an edited copy, and a faulty one leaves the English lesson running", () => {
  using folder = scratchCourse();
  folder.write({ "course/door/lesson.pt-BR.md": folder.read("course/door/lesson.md").replace("A door", "Uma porta") });
  assert.equal(problems(folder), "");
  assert.equal(lessonsIn(load(folder), "pt-BR")[0].title, "Uma porta for everyone");
  folder.edit("course/door/lesson.pt-BR.md", "- [ ] Both", "- [x] Both");
  folder.write({ "course/door/lesson.ko.md": KOREAN.replace("Shut the door", "Shut the dor").replace("Hint", "힌트") });
  assert.match(problems(folder), /pt-BR\.md:1: The prediction's choices must match/);
  assert.match(problems(folder), /ko\.md:12: .*keep it in English/);
  assert.match(problems(folder), /ko\.md:9: The lesson no longer says.*Did you mean 'Shut the door'/);
  assert.deepEqual([load(folder).lessons.length, load(folder).languages], [2, ["en", "ko"]]);
});

Deno.test("prose has figures, images, tables, callouts and links that respect the base and the language", () => {
  using folder = scratchCourse({ "course/magazine/art/My 그림.svg": PICTURE, "course/magazine/unused.png": "" });
  folder.edit(
    "course/magazine/lesson.md",
    "## Predict",
    `![Bits](art\\my 그림.svg) [Next](../door/lesson.md) [Try](/playground) [Epic][docs] \`T A{{V.X}};\`

| Bits |
| ---: |
| {{also-right/serialize-int.small}} |

> [!WARNING]
> Mind **this**.

## Simplified

[docs]: https://example.com/docs

## Predict`,
  );
  assert.equal(problems(folder), "");
  const course = load(folder);
  const { html } = renderLesson({ base: "/school/", course }, course.lessons[1], "ko").prose;
  assert.match(html, /costs 32 bits\. Send it in 5\./);
  assert.ok(
    html.includes(`<img src="/school/lessons/magazine/art/My%20${encodeURIComponent("그림")}.svg" alt="Bits">`),
  );
  assert.match(
    html,
    /href="\/school\/ko\/lessons\/door\/".*href="\/school\/ko\/playground\/".*href="https:\/\/example/,
  );
  assert.match(html, /<code>T A\{\{V\.X\}\};<\/code>[^]*<td[^>]*>\d<\/td>/);
  assert.match(html, /<aside class="prose-callout callout-warning">\s*<p>Mind <strong>this/);
  assert.deepEqual(publishedFiles(course.parsed[1], course), ["art/My 그림.svg"]);
});

Deno.test("each link that does not resolve is reported on its line", () => {
  using folder = scratchCourse({ "private.svg": PICTURE });
  symlinkSync(folder.at("private.svg"), folder.at("course/door/linked.svg"));
  const links = {
    "[a](../magazin/)": "Did you mean 'magazine'",
    "[a](/playgrond)": "Did you mean 'playground/'",
    "![a](gone.png)": "no such file",
    "![a](https://example.com/a.png)": "nothing of other hosts",
    "![a](../../private.svg)": "own folder",
    "![a](linked.svg)": "leads out of",
    "![a](C:/Users/me/a.png)": "path on one computer",
    "[a](solution/Door.cpp)": "must be one of",
  };
  folder.edit("course/door/lesson.md", "Player 1 built", `${Object.keys(links).join("\n")}\n`);
  const reported = problems(folder).split("\n");
  for (const [index, cause] of Object.values(links).entries()) {
    assert.match(reported[index], new RegExp(`lesson\\.md:${16 + index}: .*${cause}`));
  }
  assert.deepEqual(publishedFiles(load(folder).parsed[0], load(folder)), []);
});
