import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, editorLine, settle, startOfLine, typeBefore } from "./harness.ts";
import { assertBecomes, assertCount } from "./waiting.ts";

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

browserTest("typed C++ is indented and coloured", "lessons/first-bits/", async (page) => {
  await settle(page);
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+A");
  const expected = [
    "struct FAmmo",
    "{",
    "public:",
    "\tvoid Send(int32 A,",
    "\t\tint32 B) /* { */ ;",
    "\tvoid Fill()",
    "\t{",
    '\t\tif (Name == "{")',
    "\t\t\tCount = 0x1F;",
    "\t\tfor (;;)",
    "\t\t{",
    "\t\t\tbreak;",
    "\t\t}",
    "\t}",
    "};",
  ];
  await page.keyboard.type(expected.map((line) => line.trim()).join("\n"));
  await assertBecomes(() => page.locator(".cm-line").allTextContents(), expected);
  const coloured = (kind: string) => page.locator(`.syntax-${kind}`).allTextContents();
  await assertBecomes(() => coloured("keyword"), ["struct", "public", "if", "for", "break"]);
  await assertBecomes(() => coloured("type"), ["FAmmo", "void", "int32", "int32", "void"]);
  await assertBecomes(() => coloured("literal"), ['"{"', "0x1F"]);
  await assertBecomes(() => coloured("comment"), ["/* { */"]);
});

browserTest(
  "completion is downloaded when it is wanted, and typing survives its loss",
  "icon.svg",
  async (page, root) => {
    let requests = 0;
    await page.route(/completion_list/, (route) => (requests++, route.abort()));
    await page.goto(`${root}lessons/first-bits/`);
    await typeBefore(page, "return true;", "// a comment names nothing\n");
    assert.equal(requests, 0);
    await page.keyboard.type("Ar.");
    await page.getByText(/^Completion, underlines or the view of changes could not be loaded/).waitFor();
    await page.keyboard.type("IsSaving();");
    await editorLine(page, "Ar.IsSaving();").waitFor();
  },
);

browserTest("the first list of names closes at the end of its word", "lessons/first-bits/", async (page) => {
  await typeBefore(page, "return true;", "Ar");
  await page.getByRole("listbox").waitFor();
  await page.keyboard.type("; ");
  await settle(page);
  await page.waitForTimeout(4 * LIST_DELAY_MS);
  await assertCount(page.getByRole("listbox"), 0);
});

browserTest("Ctrl+Space opens the first list of names, with nothing typed", "lessons/first-bits/", async (page) => {
  await startOfLine(page, "return true;");
  await page.keyboard.press("Control+Space");
  await page.getByRole("listbox").waitFor();
});
