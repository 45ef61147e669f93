import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { askedUntilFirstEdit } from "./first_edit.ts";
import { assertNoSidewaysScroll, bitCount, browserTest, course, press, settle, siteAt } from "./harness.ts";
import { assertBecomes, assertCount, assertText, eventually } from "./waiting.ts";

browserTest("under a sub-path on a phone, every lesson fails, takes its solution and passes", "", async (page) => {
  await page.getByRole("link", { name: /^Start the course/ }).click();
  for (const { id, title, stages } of course.lessons) {
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await settle(page);
    await assertText(page.getByTestId("bit-count"), /^\d+$/, id);
    await assertBecomes(() => page.evaluate(() => scrollY), 0, id);
    const skip = page.getByRole("button", { name: "Skip", exact: true });
    if (await skip.isVisible()) await skip.click();
    await page.locator(".check.failed").first().waitFor({ state: "attached" });
    await assertNoSidewaysScroll(page);

    await press(page, "Solution");
    await press(page, "Use it");
    await assertCount(page.locator(".check.passed"), stages.flatMap(({ checks }) => checks).length, id);
    await assertNoSidewaysScroll(page);
    await page.getByRole("link", { name: /^(Next lesson|All lessons)/ }).click();
  }
  await page.getByText(`${course.lessons.length} of ${course.lessons.length} solved`).waitFor();
}, { base: "/school/replab/", viewport: { width: 390, height: 844 } });

browserTest("the prose and the code can be read with no script", "lessons/net-serialize/", async (page) => {
  await page.locator(".guide-text .prose p").first().waitFor();
  await assertText(page.locator(".editor-placeholder"), /NetSerialize/);
}, { javaScriptEnabled: false });

browserTest(
  "a page's policy allows no inline script and no eval, and it runs",
  "lessons/net-serialize/",
  async (page) => {
    await eventually(async () => assert.ok(await bitCount(page) > 0));
    const policy = page.locator('meta[http-equiv="content-security-policy"]');
    await assertBecomes(() => policy.getAttribute("content"), /(^|; )script-src 'self'(;|$)/);
    await assertCount(page.locator("script:not([src])"), 0);
    // A timer's code runs outside the debugger's own evaluation, to which no policy applies.
    const evalInWorker = `new Promise((done) => setTimeout(() => {
      try { done(eval("'allowed'")); } catch (error) { done(error.name); }
    }))`;
    assert.equal(await page.workers()[0].evaluate(evalInWorker), "EvalError");
  },
);

// A network lesson also downloads the simulator and the Engine module. It misses the target of 450 kB.
for (const [id, limitKB] of [["hit-result", 372], ["conditions", 520], ["rewind", 578]] as const) {
  browserTest(`a first edit of ${id} needs under ${limitKB} kB of gzip`, "icon.svg", async (page, root) => {
    const site = await siteAt("/");
    const needed = await askedUntilFirstEdit(page, `${root}lessons/${id}/`);
    const files = await Promise.all(
      needed.map((url) => site.get(url.slice(root.length).replace(/\/$/, "/index.html"))!()),
    );
    const bytes = files.reduce((total, contents) => total + gzipSync(contents).length, 0);
    for (const part of ["worker.js", "source_editor"]) assert.ok(needed.some((url) => url.includes(part)), part);
    const has = (text: string) => files.some((contents) => new TextDecoder().decode(contents).includes(text));
    assert.equal(has('"view-tabs"'), id !== "hit-result");
    assert.ok(!has('"timeline-scroll"'), "a closed view");
    assert.ok(bytes < limitKB * 1000, `${bytes} bytes`);
  });
}

browserTest(
  "the language switch keeps the page and the draft, and says how the lesson was translated",
  "lessons/first-bits/",
  async (page, root) => {
    await press(page, "Solution");
    await press(page, "Use it");
    await press(page, "Settings");
    await page.getByRole("link", { name: "한국어" }).click();
    await page.waitForURL(`${root}ko/lessons/first-bits/`);
    await settle(page);
    await assertBecomes(() => page.locator("html").getAttribute("lang"), "ko");
    await assertText(page.locator(".translation-note"), /언어 모델/);
    await assertText(page.locator(".guide-foot .badge.good"), /^(\d+)개 중 \1개 통과$/);
    await assertBecomes(() => page.locator('a[rel="next"]').getAttribute("href"), /^\/ko\/lessons\//);
    await press(page, "설정");
    await page.getByRole("link", { name: "English" }).click();
    await page.waitForURL(`${root}lessons/first-bits/`);
    await page.goto(root);
    await page.getByRole("link", { name: /^Continue/ }).waitFor();
  },
);

browserTest("the chosen language is remembered for addresses that name none", "", async (page, root) => {
  const opened = async (path: string) => {
    await page.goto("about:blank");
    await page.goto(root + path, { waitUntil: "commit" });
    await page.locator(".site-header").waitFor();
    return page.url().slice(root.length);
  };
  const choose = async (language: string, path: string) => {
    await page.locator(".settings-button").click();
    await page.getByRole("link", { name: language }).click();
    await page.waitForURL(root + path);
  };
  assert.equal(await opened("ko/"), "ko/");
  assert.equal(await opened(""), "", "a visit is no choice");
  await choose("한국어", "ko/");
  assert.equal(await opened("lessons/first-bits/?a=1#bits"), "ko/lessons/first-bits/?a=1#bits");
  assert.equal(await opened("lessons/first-bits/?embed"), "lessons/first-bits/?embed");
  assert.equal(await opened(""), "ko/");
  await choose("English", "");
  assert.equal(await opened(""), "");
  assert.equal(await opened("ko/"), "ko/");

  // Another course on the same host may have a language that this one lacks.
  await page.evaluate(() => localStorage.setItem("replab:preferences", '{"version":1,"language":"de"}'));
  assert.equal(await opened(""), "");
}, { base: "/school/replab/" });

browserTest("settings that are opened before the page's script has come are filled in then", "", async (page, root) => {
  const mayLoad = Promise.withResolvers<void>();
  await page.route(/scripts\/island/, (route) => mayLoad.promise.then(() => route.continue()));
  await page.goto(root, { waitUntil: "commit" });
  await page.locator(".settings-button").click();
  mayLoad.resolve();
  await page.getByRole("link", { name: "한국어" }).waitFor();
});
