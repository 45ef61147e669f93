import assert from "node:assert/strict";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { exportSite, readAll, renderNotFound } from "../../tools/site/exporter.tsx";
import { respond } from "../../tools/site/server.ts";

const BASE = "/school/replab/";
const MARKUP = '</script><img src=x onerror="alert(1)">';
const course = loadCourse(undefined, ["net-serialize", "conditions"]);
const { lessons } = course;
const marked = {
  ...lessons[0],
  id: "marked",
  title: MARKUP,
  summary: MARKUP,
  prose: `Some **prose** ${MARKUP} [link](javascript:alert(1))`,
  files: [{ name: "A.h", text: MARKUP }],
};
const site = await exportSite({ base: BASE, course: { ...course, lessons: [...lessons, marked] } });
const files = await readAll(site);
const text = (path: string) => new TextDecoder().decode(files.get(path));
const pages = [...files.keys()].filter((path) => path.endsWith(".html"));
const get = (path: string, method = "GET") => respond(site, BASE, new Request(`http://localhost${path}`, { method }));

Deno.test("there is a page for each lesson, and the home page links to it", () => {
  assert.equal(pages.filter((path) => path.startsWith("lessons/")).length, lessons.length + 1);
  for (const { id } of lessons) assert.ok(text("index.html").includes(`href="${BASE}lessons/${id}/"`), id);
});

/** The language of a page's head, and that of the links in its header, which the page renders before `_app.tsx` runs. */
function languagesOf(page: Uint8Array) {
  const html = new TextDecoder().decode(page);
  const [, prefix = "en"] = new RegExp(`class="site-name" href="${BASE}(?:(\\w+)/)?"`).exec(html)!;
  const words = />Playground</.test(html) ? "en" : />[가-힣]+</.test(html) ? "ko" : undefined;
  return { head: /<html lang="(\w+)"/.exec(html)![1], links: prefix, words };
}

Deno.test("a page is all in its own language, whichever page came before it or is rendered beside it", async () => {
  // A live site renders a page anew each time.
  const live = await exportSite({ base: BASE, course, isLive: true });
  for (const path of ["", "playground/", "reference/symptoms/", "lessons/conditions/"]) {
    const order = ["ko", "en", "en", "ko"];
    const expected = order.map((language) => ({ head: language, links: language, words: language }));
    const render = (language: string) => live.get(`${language === "en" ? "" : "ko/"}${path}index.html`)!();
    const inTurn: Uint8Array[] = [];
    for (const language of order) inTurn.push(await render(language));
    assert.deepEqual(inTurn.map(languagesOf), expected, path);
    assert.deepEqual((await Promise.all(order.map(render))).map(languagesOf), expected, path);
  }
});

Deno.test("a translated page carries the texts that it can show, and no others", () => {
  const groupsOf = (path: string) =>
    ["checks", "failures", "packets", "play", "fuzz"]
      .filter((group) => text(`ko/${path}/index.html`).includes(`&quot;${group}.`));
  assert.deepEqual(groupsOf("lessons/net-serialize"), ["checks", "failures"]);
  assert.deepEqual(groupsOf("lessons/conditions"), ["checks", "failures", "packets", "play"]);
  assert.deepEqual(groupsOf("playground"), ["checks", "failures", "packets", "play", "fuzz"]);
});

Deno.test("the page for a 404 is in the language of its path", async () => {
  for (const [path, language] of [["ko/nothing", "ko"], ["nothing", "en"]]) {
    const page = await renderNotFound({ base: BASE, course }, new URL(BASE + path, "http://localhost"));
    assert.deepEqual(languagesOf(page), { head: language, links: language, words: language });
  }
});

Deno.test("every local URL in a page leads to a file under the base", async () => {
  for (const page of pages) {
    const urls = [...text(page).matchAll(/ (?:href|src)="(?!https:|#)([^"]*)"/g)].map(([, url]) => url);
    assert.ok(urls.length > 0);
    for (const url of urls) {
      assert.equal(
        (await get(new URL(url, `http://localhost${BASE}${page}`).pathname)).status,
        200,
        `${url} in ${page}`,
      );
    }
  }
});

Deno.test("pages have no inline script, and a lesson's markup stays text", () => {
  for (const page of pages) assert.doesNotMatch(text(page), /<script(?![^>]* src=)|<img src=x|href="javascript/);
  assert.match(text("lessons/marked/index.html"), /<p>Some <strong>prose<\/strong> &lt;\/script/);
});

const scriptsOf = (page: string) =>
  [...text(page).matchAll(/<script[^>]* src="[^"]*\/(.*?)"/g)].map(([, name]) => name);

/** `names` and all that they import. */
function withImports(names: readonly string[], imports = /(?:from|import)"\.\/(.*?)"/g) {
  const loaded = new Set(names);
  for (const name of loaded) for (const [, imported] of text(`scripts/${name}`).matchAll(imports)) loaded.add(imported);
  return loaded;
}

Deno.test("the engine's headers are in no script of a page, and a worker starts with Core's alone", () => {
  const headersIn = (names: Iterable<string>) =>
    ["class FArchive", "class FTimerManager", "struct FHitResult", "class AActor :"]
      .filter((line) => [...names].some((name) => text(`scripts/${name}`).includes(line)));
  const evenLazily = /(?:from|import\(?)"\.\/(.*?)"/g;
  assert.deepEqual(headersIn(withImports(pages.flatMap(scriptsOf), evenLazily)), []);
  assert.deepEqual(headersIn(withImports(["worker.js"])), ["class FArchive"]);
  assert.equal(headersIn(withImports(["worker.js"], evenLazily)).length, 4);
});

Deno.test("CodeMirror is not in the scripts that a page starts with", () => {
  const loaded = withImports(scriptsOf("lessons/marked/index.html"));
  const withEditor = [...files.keys()].filter((path) => path.endsWith(".js") && text(path).includes("cm-scroller"));
  assert.ok(loaded.size > 3 && withEditor.length > 0);
  assert.deepEqual(withEditor.filter((path) => loaded.has(path.replace("scripts/", ""))), []);
});

Deno.test("the server finds a page with or without its trailing slash, and nothing outside the site", async () => {
  for (const path of ["/school/replab", BASE, `${BASE}lessons/marked`, `${BASE}lessons/marked/`]) {
    assert.equal((await get(path)).headers.get("content-type"), "text/html; charset=utf-8", path);
  }
  for (const path of ["deno.json", "../deno.json", "..%2f..%2fdeno.json", "%", "lessons/none", "styles/"]) {
    assert.equal((await get(BASE + path)).status, 404, path);
  }
  assert.equal((await get("/index.html")).status, 404);
  assert.equal((await get(BASE, "POST")).status, 405);
});

Deno.test("a site without solutions has none of the names that only a solution has", async () => {
  const name = "OnlyInTheSolution";
  const lesson = { ...lessons[0], solution: [{ name: "A.h", text: `int32 ${name};` }] };
  const holders = async (hidesSolutions: boolean) => {
    const built = await readAll(
      await exportSite({ base: BASE, course: { ...course, lessons: [lesson] }, hidesSolutions }),
    );
    return [...built].filter(([, contents]) => new TextDecoder().decode(contents).includes(name)).map(([path]) => path);
  };
  assert.ok((await holders(false)).includes("course_index.json"));
  assert.deepEqual(await holders(true), []);
});
