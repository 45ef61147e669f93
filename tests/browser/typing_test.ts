import type { Page } from "playwright-core";
import { browserTest, settle } from "./harness.ts";
import { assertBecomes } from "./waiting.ts";

/** CodeMirror ignores keys for 75 ms after its list opens, which would hide what Enter does to the list. */
const LIST_DELAY_MS = 150;

/** Types in an empty function, and presses `keys` once the list of names is open. `@` is where the cursor ends up. */
async function assertTyping(page: Page, text: string, keys: readonly string[], expected: readonly string[]) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText("void Send(FArchive& Ar, int32 Water, int32 WaterMax) {\n\n}");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type(text);
  if (!text.startsWith("#")) await page.getByRole("listbox").waitFor();
  await page.waitForTimeout(LIST_DELAY_MS);
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.insertText("@");
  const lines = async () => (await page.locator(".cm-line").allTextContents()).map((line) => line.trim());
  await assertBecomes(async () => (await lines()).slice(1, -1), expected);
}

browserTest("Enter after a whole word starts a line, and finishes any other", "lessons/first-bits/", async (page) => {
  await settle(page);
  for (const word of ["else", "do", "return", "#endif", "#else", "#pragma once", "Ar << Water", "int32 Wtr"]) {
    await assertTyping(page, word, ["Enter"], [word, "@"]);
  }
  await assertTyping(page, "Ar.IsLoadi", ["Enter"], ["Ar.IsLoading@"]);
  await assertTyping(page, "retu", ["Tab"], ["return@"]);
  await assertTyping(page, "Water", ["ArrowDown", "Enter"], ["WaterMax@"]);
});
