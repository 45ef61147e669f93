import type { Page } from "playwright-core";
import { browserTest, settle, startOfLine } from "./harness.ts";
import { assertBecomes } from "./waiting.ts";

/** CodeMirror ignores keys for 75 ms after its list opens, which would hide what Enter does to the list. */
const LIST_DELAY_MS = 150;

/** Types on a new line, presses `keys` once the list of names is open, and gives the lines from there to the cursor. */
async function assertTyping(page: Page, text: string, keys: readonly string[], expected: readonly string[]) {
  await startOfLine(page, "return true;");
  await page.keyboard.type("/*from*/ ");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type(text);
  if (!text.startsWith("#")) await page.getByRole("listbox").waitFor();
  await page.waitForTimeout(LIST_DELAY_MS);
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.insertText("@");
  await assertBecomes(async () => {
    const lines = (await page.locator(".cm-line").allTextContents()).map((line) => line.trim());
    return lines.slice(lines.lastIndexOf("/*from*/") + 1, lines.findLastIndex((line) => line.includes("@")) + 1);
  }, expected);
  for (let left = 1 + expected.length; left > 0; left--) {
    await page.keyboard.press("Control+Shift+K");
    await page.keyboard.press("ArrowUp");
  }
}

browserTest("Enter after a whole word starts a line, and finishes any other", "lessons/first-bits/", async (page) => {
  await settle(page);
  for (const word of ["else", "do", "return", "#endif", "#else", "#pragma once", "Ar << Water", "int32 Sz"]) {
    await assertTyping(page, word, ["Enter"], [word, "@"]);
  }
  await assertTyping(page, "Ar.IsLoa", ["Enter"], ["Ar.IsLoading@"]);
  await assertTyping(page, "retu", ["Tab"], ["return@"]);
  await assertTyping(page, "Ar.SerializeInt", ["ArrowDown", "Enter"], ["Ar.SerializeInt64@"]);
});
