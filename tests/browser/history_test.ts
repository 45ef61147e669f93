import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { encodeShare } from "../../client/share/share_link.ts";
import released from "../client/storage/first_release.json" with { type: "json" };
import {
  assertAccessible,
  assertBitCount,
  browserTest,
  course,
  editorLine,
  press,
  settle,
  typeBefore,
} from "./harness.ts";
import { assertBecomes, assertCount, assertNoText, assertText, assertValue } from "./waiting.ts";

const LESSON = "lessons/net-serialize/";
const PLAYGROUND = "playground/";
const STRUCT =
  "struct FA { uint8 N = 1; bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { Ar << N; return true; } };";

const code = (page: Page) => page.locator(".cm-content");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const picker = (page: Page, name: string) => page.getByRole("combobox", { name });
const workspaces = (page: Page) => picker(page, "Workspace").locator("option").allTextContents();
const tabs = (page: Page) => page.getByRole("group", { name: "Files" }).getByRole("button").allTextContents();

async function addFiles(page: Page, ...names: string[]) {
  await settle(page);
  await page.getByLabel("Open files…").setInputFiles(
    names.map((name, index) => ({ name, mimeType: "text/plain", buffer: Buffer.from(index ? `// ${name}` : STRUCT) })),
  );
  await editorLine(page, "struct FA").waitFor();
}

async function restore(page: Page, reason: string) {
  await press(page, "Versions");
  await page.locator(".versions li", { hasText: reason }).getByRole("button").click();
}

browserTest("own files outlast an example, Start empty, a link and reloads", PLAYGROUND, async (page, root) => {
  await addFiles(page, "Mine.h");
  await picker(page, "Example").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await page.getByText("Your files are kept in the workspace “Mine”.").waitFor();
  await press(page, "Start empty");
  await code(page).click();
  await page.keyboard.insertText("// Pasted.");
  await assertCount(page.locator(".editor-notice"), 0);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await assertBecomes(() => tabs(page), ["MyStruct.h"]);
  await page.keyboard.insertText("// Pasted.");

  await page.goto(root + PLAYGROUND + encodeShare({ files: [{ name: "Theirs.h", text: "// Theirs." }] }));
  await typeBefore(page, "Theirs", "// Edited. ");
  await page.reload();
  await editorLine(page, "// Edited. // Theirs.").waitFor();
  await assertBecomes(() => workspaces(page), ["From a link", "Mine", "Untitled"]);
  await picker(page, "Workspace").selectOption({ label: "Untitled" });
  await editorLine(page, "// Pasted.").waitFor();
  await picker(page, "Workspace").selectOption({ label: "Mine" });
  await editorLine(page, "struct FA").waitFor();

  await press(page, "Manage…");
  await assertAccessible(page);
  await page.getByLabel("Workspace name").fill("<b>Aim</b>");
  await page.keyboard.press("Enter");
  await assertBecomes(() => workspaces(page), ["<b>Aim</b>", "From a link", "Untitled"]);
  await press(page, "Manage…");
  await button(page, "Delete workspace").dblclick();
  await press(page, "Delete for good");
  await assertBecomes(() => workspaces(page), ["From a link", "Untitled"]);
});

browserTest("what is typed just before a tab closes is kept, though IndexedDB never ran", PLAYGROUND, async (page) => {
  await addFiles(page, "Mine.h");
  const closing = await page.context().newPage();
  await closing.goto(page.url());
  await editorLine(closing, "struct FA").waitFor();
  await page.goto("about:blank");
  await closing.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Closing", "InvalidStateError");
    };
  });
  await typeBefore(closing, "struct FA", "/* Last. */");
  await closing.close();
  await page.goBack();
  await editorLine(page, "/* Last. */struct FA").waitFor();
  await typeBefore(page, "struct FA", "/* More. */");
  await page.keyboard.type("!");
  await page.reload();
  await editorLine(page, "/* More. */!/* Last. */").waitFor();
});

browserTest(
  "a double click on Remove removes one file, and its version outlasts a reload",
  PLAYGROUND,
  async (page) => {
    await addFiles(page, "A.h", "B.h", "C.h");
    await press(page, "B.h");
    await button(page, "Remove").dblclick();
    await assertBecomes(() => tabs(page), ["A.h", "C.h"]);
    await page.reload();
    await restore(page, "Removed");
    await editorLine(page, "// B.h").waitFor();
  },
);

browserTest("versions are listed, shown and restored, and travel in an export", LESSON, async (page, root) => {
  await page.evaluate(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean(document.body.dataset.asked = "yes"));
  });
  await typeBefore(page, "return true;", "/* First. */");
  await page.locator("body[data-asked]").waitFor();
  await button(page, "Reset").dblclick();
  await assertNoText(code(page), /First/);
  await typeBefore(page, "return true;", "/* Second. */");
  await press(page, "Solution");
  await button(page, "Use it").dblclick();
  await assertNoText(code(page), /Second/);
  await page.reload();
  await press(page, "Versions");
  await assertText(page.locator(".versions"), /Before using the solution.*HomingState\.cpp.*Before Reset/s);
  await page.getByText("Before Reset").click();
  await assertText(page.locator(".versions pre"), /\/\* First\. \*\//);
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /^Course/ }).click();
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const buffer = readFileSync(await (await download).path());
  await using fresh = await page.context().browser()!.newContext({ serviceWorkers: "block" });
  const other = await fresh.newPage();
  await other.goto(root + LESSON);
  await settle(other);
  await other.getByRole("button", { name: /^Course/ }).click();
  await other.locator('input[type="file"]').setInputFiles({ name: "work.json", mimeType: "application/json", buffer });
  await other.getByText("Imported 1 lesson.").waitFor();
  await press(other, "Close");
  await press(other, "Undo");
  await editorLine(other, "/* Second. */").waitFor();
  await restore(other, "Before Reset");
  await editorLine(other, "/* First. */").waitFor();
});

browserTest("Ctrl+Z undoes only this tab's typing, and undoes a reset whole", LESSON, async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settle(other);
  await typeBefore(page, "return true;", "/*Here*/");
  await editorLine(other, "/*Here*/").waitFor();
  await typeBefore(other, "Ar << Acceleration", "/*There*/");
  await editorLine(page, "/*There*/").waitFor();
  for (let count = 0; count < 10; count++) await page.keyboard.press("Control+z");
  await assertNoText(code(other), /Here/);
  await assertText(code(page), /There/);

  await press(page, "HomingState.h");
  await typeBefore(page, "GENERATED_BODY", "/*Header*/");
  await press(page, "Reset");
  await code(page).click();
  await page.keyboard.press("Control+z");
  await editorLine(page, "/*Header*/").waitFor();
  await press(page, "HomingState.cpp");
  await editorLine(page, "/*There*/").waitFor();
});

browserTest("edits to a link's code, and the draft that it replaces, are both versions", LESSON, async (page, root) => {
  const link = root + LESSON + encodeShare({ files: course.lessons.find(({ id }) => id === "net-serialize")!.files });
  await typeBefore(page, "return true;", "/* Mine. */");
  await page.goto(link);
  await button(page, "Make it my draft").waitFor();
  await typeBefore(page, "return true;", "/* Theirs. */");
  await page.reload();
  await press(page, "Make it my draft");
  await typeBefore(page, "return true;", " ");
  await restore(page, "Before taking a link's code");
  await editorLine(page, "/* Mine. */").waitFor();
  await restore(page, "Your edits to a link's code");
  await editorLine(page, "/* Theirs. */").waitFor();
});

browserTest("what the first release stored opens whole", "", async (page, root) => {
  await page.evaluate((items) => Object.assign(localStorage, items), released.localStorage);
  await page.goto(root + LESSON);
  await editorLine(page, "The later draft: 한글.").waitFor();
  await typeBefore(page, "return true;", " ");
  await restore(page, "Earlier code");
  await editorLine(page, "The earlier draft.").waitFor();
  await page.goto(root + PLAYGROUND + released.link);
  await assertValue(page.getByLabel("N", { exact: true }), "77");
  await press(page, "Back to my files");
  await assertValue(page.getByLabel("N", { exact: true }), "513");
  await assertBitCount(page, 16);
  await assertBecomes(() => tabs(page), ["Zoom.h", "Aim.h"]);
});
