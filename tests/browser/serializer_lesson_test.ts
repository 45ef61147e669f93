import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertBitCount, bitCount, browserTest, editorLine, press, settle, typeBefore } from "./harness.ts";
import { assertBecomes, assertCount, assertText, assertValue, eventually } from "./waiting.ts";

const LESSON = "lessons/net-serialize";
const PROBE = "uint8 Probe = 0; Ar << Probe;";

const litTexts = (page: Page, selector: string) => page.locator(`${selector}.lit`).allInnerTexts();
const paneBoxes = (page: Page) =>
  page.locator(".editor-box, .bit-grid, .field-table, .outcome, .check-list").evaluateAll((panes) =>
    panes.map((pane) => JSON.stringify(pane.getBoundingClientRect()))
  );

browserTest("a typed byte raises the bit count by 8, and its line shows the cost", LESSON, async (page) => {
  const before = await bitCount(page);
  for (const text of [/bool .*NetSerialize\(/, "return true;"]) {
    await eventually(async () => {
      const box = (await page.locator(".editor-box").boundingBox())!;
      const line = (await editorLine(page, text).last().boundingBox())!;
      assert.ok(line.y >= box.y && line.y + line.height <= box.y + box.height, `${text} is in view`);
    });
  }
  await typeBefore(page, "return true;", PROBE);
  await assertBitCount(page, before + 8);
  await assertText(page.locator(".cost-gutter span").last(), "8 bits");
}, { viewport: { width: 1440, height: 780 } });

browserTest("broken code keeps the last good result in place, marked stale", LESSON, async (page) => {
  const before = await bitCount(page);
  const boxes = await paneBoxes(page);
  await typeBefore(page, "return true;", "Ar << Acceleraton;");
  await assertBitCount(page, before);
  await page.locator(".bit-total").getByText("Stale").waitFor();
  await assertBecomes(() => paneBoxes(page), boxes);
  await assertText(page.locator(".cm-lintRange-error"), "Acceleraton");

  await press(page, "Solution");
  await eventually(async () => assert.notEqual(await bitCount(page), before));
  await press(page, "Back to my code");
  await assertBitCount(page, before);

  await page.getByRole("button", { name: /^Wrong C\+\+/ }).click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("Acceleration; return true;");
  await assertBitCount(page, before + 32);
  await page.locator(".bit-total").getByText("Stale").waitFor({ state: "hidden" });
});

browserTest("a line, its bits, its field and the received value light each other", LESSON, async (page) => {
  await settle(page);
  const member = "Acceleration";
  const places = [".cm-line", ".segment", ".field-table tr", ".comparison tr"];
  const pointAt = (place: string) =>
    page.locator(place, { hasText: place === ".cm-line" ? `<< ${member}` : member }).first();
  const assertAllLit = () =>
    eventually(async () => {
      for (const place of places) {
        const texts = await litTexts(page, place);
        assert.ok(texts.length > 0 && texts.every((text) => text.includes(member)), `${place}: ${texts}`);
      }
    });
  for (const place of places) {
    await pointAt(place).hover();
    await assertAllLit();
    await page.locator("h1").hover();
    await assertCount(page.locator(".lit"), 0);
  }
  await pointAt(".segment").click();
  await page.locator("h1").hover();
  await assertAllLit();
  await page.keyboard.press("Escape");
  await assertCount(page.locator(".lit"), 0);
});

browserTest("the form sets the value that is sent, and a bad one is named", LESSON, async (page) => {
  await settle(page);
  const field = page.getByLabel("Acceleration", { exact: true });
  await field.fill("");
  await field.pressSequentially("12.5");
  await settle(page);
  const row = page.locator(".comparison tr", { hasText: "Acceleration" });
  const cells = async () => (await row.locator("td").allInnerTexts()).map((text) => text.trim());
  await assertBecomes(cells, ["12.5", "12.5"]);

  await field.fill("<b>fast</b>");
  await settle(page);
  await assertText(page.locator(".problems li").first(), /^Value .*Acceleration/);
  await page.getByRole("group", { name: "Examples" }).getByRole("button").first().click();
  await settle(page);
  await assertCount(page.locator(".workbench.stale"), 0);
  await assertValue(field, /^\d+$/);
});

browserTest("a draft survives a reload, a look at the solution and an undone reset", LESSON, async (page) => {
  const start = await bitCount(page);
  await typeBefore(page, "return true;", PROBE);
  await page.reload();
  await assertBitCount(page, start + 8);

  await press(page, "Solution");
  await assertCount(page.locator(".check.failed"), 0);
  await press(page, "Back to my code");
  await assertBitCount(page, start + 8);

  await press(page, "Reset");
  await assertBitCount(page, start);
  await press(page, "Undo");
  await assertBitCount(page, start + 8);

  await press(page, "Solution");
  await press(page, "Use it");
  await assertCount(page.locator(".check.failed"), 0);
  await page.reload();
  await settle(page);
  await page.locator(".takeaway .prose").waitFor();
});

browserTest("a huge result is drawn in part, and says so", LESSON, async (page) => {
  const before = await bitCount(page);
  await typeBefore(page, "return true;", "for (int32 I = 0; I < 900; I++) { Ar << I; }");
  await assertBitCount(page, before + 900 * 32);
  await page.getByText(/^Drawing the first 8,192 of/).waitFor();
  await assertCount(page.locator(".field-table tbody tr"), 500);
});
