import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { withoutHints } from "../../tools/lessons/without_hints.ts";
import { assertBitCount, bitCount, browserTest, course, editorLine, press, settle, typeBefore } from "./harness.ts";
import { assertCount, assertText, eventually } from "./waiting.ts";

const LESSON = "lessons/net-serialize/";
const KEY = "replab:work:/:net-serialize";
const PROBE = "uint8 Probe = 0; Ar << Probe;";

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function exported(page: Page, place = "body") {
  const download = page.waitForEvent("download");
  await page.locator(place).getByRole("button", { name: "Export" }).click();
  return readFileSync(await (await download).path());
}

const asking = course.lessons.find(({ prediction, stages }) => prediction && stages[0].hints.length > 1)!;

browserTest(
  "a prediction and hints, which come one at a time, survive a reload",
  `lessons/${asking.id}/`,
  async (page) => {
    await settle(page);
    await page.locator(".prediction button").nth(asking.prediction!.choices.findIndex(({ isRight }) => isRight))
      .click();
    await press(page, /^Hint/);
    await assertCount(page.locator(".hint"), 1);
    await page.reload();
    await press(page, /^Hint/);
    await assertCount(page.locator(".hint"), 2);
    await assertText(page.locator(".prediction-answer"), /You predicted it/);
  },
);

browserTest("two tabs edit one draft, and neither loses the other's work", LESSON, async (first) => {
  const start = await bitCount(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await settle(second);
  await typeBefore(first, "return true;", PROBE);
  await editorLine(second, PROBE).waitFor();
  await typeBefore(second, "Ar << Acceleration", "Ar << TargetComponent; ");
  await editorLine(first, "Ar << TargetComponent; Ar << Acceleration").waitFor();
  await assertBitCount(first, start + 16);
  await assertBitCount(second, start + 16);
});

browserTest(
  "progress shows in the course, is found by search, and moves by export and import",
  LESSON,
  async (page, root) => {
    await press(page, "Solution");
    await assertText(page.getByRole("button", { name: /^Course/ }), /\b0\//);
    await press(page, "Use it");
    await page.getByRole("button", { name: /^Course 1\// }).click();
    const file = await exported(page);
    await page.getByRole("searchbox").fill("cond_owneronly");
    await assertCount(page.locator('dialog a[href$="/net-serialize/"]'), 0);
    await page.locator('dialog a[href$="/conditions/"]').click();
    await settle(page);

    await page.evaluate(() => localStorage.clear());
    await page.goto(root, { waitUntil: "networkidle" });
    const choose = (buffer: typeof file) =>
      page.locator('input[type="file"]').setInputFiles({ name: "work.json", mimeType: "application/json", buffer });
    await choose(file.subarray(0, 60));
    await page.getByText(/^Nothing was imported\. The file is not JSON/).waitFor();
    await choose(file);
    await page.getByRole("link", { name: /Solved/ }).last().click();
    await settle(page);
    await assertCount(page.locator(".check.failed"), 0);
  },
);

browserTest("a corrupt draft and a changed lesson each give a notice, and nothing is lost", LESSON, async (page) => {
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"files":{"Homi'), KEY);
  await page.reload();
  await page.getByRole("alert").getByText(/could not be read/).waitFor();
  await typeBefore(page, "return true;", PROBE);
  await eventually(async () => assert.ok(Object.values(await stored(page)).includes('{"version":1,"files":{"Homi')));
  const items = await stored(page);

  const ofOlderLesson = { ...JSON.parse(items[KEY]), startedFrom: { "HomingState.cpp": "older" } };
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify(ofOlderLesson)]);
  await page.reload();
  await page.getByText(/^The lesson has changed HomingState\.cpp/).waitFor();
  await editorLine(page, PROBE).waitFor();
});

browserTest("with storage full or blocked, the page says so, works on, and can export", LESSON, async (page) => {
  const assertWorks = async () => {
    const start = await bitCount(page);
    await typeBefore(page, "return true;", PROBE);
    await assertBitCount(page, start + 8);
    await page.getByRole("alert").getByText(/not saving your work/).waitFor();
    const file = await exported(page);
    assert.match(file.toString(), /Ar << Probe/);
    await page.getByRole("button", { name: /^Course/ }).click();
    assert.match((await exported(page, "dialog")).toString(), /Ar << Probe/);
    await page.keyboard.press("Escape");
  };
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await assertWorks();

  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    })
  );
  const warning = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await Promise.all([page.reload(), warning]);
  await assertWorks();
});

browserTest("an export carries the learner's name, which is remembered until it is cleared", "", async (page, root) => {
  const name = page.getByRole("textbox", { name: "Your name" });
  const exportedName = async () => JSON.parse((await exported(page)).toString()).name;
  await page.waitForLoadState("networkidle");
  assert.equal(await exportedName(), undefined);
  await name.fill("  김  O'Neil <b> ");
  assert.equal(await exportedName(), "김 O'Neil <b>");

  await page.goto(root + LESSON);
  await settle(page);
  await page.getByRole("button", { name: /^Course/ }).click();
  await eventually(async () => assert.match(await name.inputValue(), /O'Neil/));
  assert.equal(await exportedName(), "김 O'Neil <b>");
  await name.fill("");
  assert.equal(await exportedName(), undefined);
  assert.doesNotMatch(JSON.stringify(await stored(page)), /O'Neil/);
});

browserTest("a site without hints offers none, even to a learner who had opened some", LESSON, async (page) => {
  await page.evaluate(
    (key) => localStorage.setItem(key, '{"version":1,"files":{},"hints":[1],"prediction":"skipped"}'),
    KEY,
  );
  await page.reload();
  await settle(page);
  await page.locator(".check.failed").first().waitFor();
  await assertCount(page.getByRole("button", { name: /hint/i }), 0);
  await assertCount(page.locator(".hint"), 0);
}, { site: { course: withoutHints(course) } });
