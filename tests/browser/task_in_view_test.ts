import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, course, press, settle } from "./harness.ts";
import { assertBecomes, assertText } from "./waiting.ts";

const WINDOWS = [{ width: 1440, height: 900 }, { width: 1366, height: 768 }];

/** The text of each line in `selector` that is cut off, scrolled away or covered. */
function hiddenLines(page: Page, selector: string) {
  return page.locator(selector).evaluate((element) => {
    const hidden: string[] = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!text.textContent!.trim()) continue;
      const range = new Range();
      range.selectNode(text);
      const isShown = ({ left, width, top, bottom }: DOMRect) =>
        [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
      const lines = [...range.getClientRects()];
      if (lines.length === 0 || !lines.every(isShown)) hidden.push(text.textContent!);
    }
    return hidden;
  });
}

async function assertInView(page: Page, selectors: readonly string[]) {
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    for (const selector of selectors) {
      assert.deepEqual(await hiddenLines(page, selector), [], `${selector} of ${page.url()} at ${size.width}`);
    }
  }
}

/** Makes a later stage the one that is due, as the page does once the earlier ones pass. */
function makeDue(page: Page, stage: number) {
  return page.locator("details.task").evaluateAll((stages: HTMLDetailsElement[], due) => {
    for (const [index, details] of stages.entries()) details.open = details.classList.toggle("is-due", index === due);
  }, stage);
}

browserTest("every lesson opens with its title and the whole task of each stage in view", "", async (page, root) => {
  const translated = ["conditions", "net-serialize", "rpc-validation"];
  for (const { id, stages, prediction } of course.lessons) {
    for (const prefix of translated.includes(id) ? ["", "ko/"] : [""]) {
      await page.goto(`${root}${prefix}lessons/${id}/`);
      await page.locator(".cm-content").waitFor();
      await assertInView(page, ["h1", ".is-due"]);
      if (await page.locator(".prediction").count() > 0) {
        await assertInView(page, [".prediction"]);
        await page.locator("#checks .pane-bar button").click();
        await page.locator(".prediction-answer").waitFor();
        await assertInView(page, [".is-due"]);
        await page.locator("#guide").evaluate((text) => text.scrollTo(0, 0));
      } else assert.ok(prediction === undefined || prefix !== "", id);
      for (const stage of stages.keys()) {
        await makeDue(page, stage);
        await assertInView(page, ["h1", ".is-due"]);
      }
    }
  }
});

browserTest("a lesson that is opened again shows the stage that is due", "lessons/first-bits/", async (page) => {
  await settle(page);
  await page.locator(".cm-line", { hasText: "Ar << Food;" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" Ar << Water;");
  await assertText(page.locator(".is-due summary"), /^Stage 2/);
  await page.reload();
  await assertText(page.locator(".is-due summary"), /^Stage 2/);
  await assertInView(page, ["h1", ".is-due"]);
  await press(page, /^Hint/);
  await assertInView(page, [".is-due", ".hint"]);
});

browserTest("the text that the task covers can be scrolled to", "lessons/horde-lod/", async (page) => {
  await assertText(page.locator(".is-due"), /^Your task:[^]*zombies die\.$/);
  const covered = "#guide > h1 ~ .prose:has(+ .task) > p:last-child";
  assert.notDeepEqual(await hiddenLines(page, covered), []);
  await page.locator(covered).evaluate((paragraph) => paragraph.scrollIntoView());
  await assertBecomes(() => hiddenLines(page, covered), []);
}, { viewport: WINDOWS[1] });
