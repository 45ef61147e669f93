// The form, the stage and the console follow the code, and a link brings back the screen that was shared.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encodeShare } from "../../client/share/share_link.ts";
import {
  assertBitCount,
  bitCount,
  browserTest,
  course,
  editorLine,
  press,
  retypeLine,
  settle,
  typeBefore,
} from "./harness.ts";
import { assertBecomes, assertCount, assertNoText, assertText, assertValue, eventually } from "./waiting.ts";

const PHONE = { viewport: { width: 390, height: 844 } };

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const lessonOf = (id: string) => course.lessons.find((lesson) => lesson.id === id)!;
const sent = (page: Page, member: string) =>
  page.locator(".comparison tr", { has: page.getByRole("button", { name: member, exact: true }) }).locator("td")
    .first();

async function openSharedLink(page: Page) {
  await press(page, "Share");
  const link = await assertValue(field(page, "Link"), /#share=/);
  const visitor = await page.context().newPage();
  await visitor.goto(link);
  await settle(visitor);
  return visitor;
}

browserTest(
  "a lesson's form follows the solution, a renamed member and a new default",
  "lessons/first-bits/",
  async (page) => {
    await press(page, "Solution");
    await field(page, "Warmth").fill("7");
    await assertText(sent(page, "Warmth"), "7");
    await press(page, "Back to my code");
    await typeBefore(page, "bOutSuccess = true", "Ar << Water; ");
    await assertBitCount(page, 24);
    await assertCount(page.locator(".workbench.stale"), 0);

    await retypeLine(page, "Ar << Water;", "Ar << Drink; bOutSuccess = true;");
    await retypeLine(page, "uint8 Water = 100;", "uint8 Drink = 11;");
    await assertText(sent(page, "Drink"), "11");
    await field(page, "Food").fill("9");
    await retypeLine(page, "uint8 Drink = 11;", "uint8 Drink = 12;");
    await assertText(sent(page, "Drink"), "12");
    await assertValue(field(page, "Drink"), "12");
    await assertText(sent(page, "Food"), "9");
  },
);

const TWO =
  `struct FA {\nuint8 A = 1;\nuint8 B = 2;\nbool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { Ar << A << B; return true; } };`;

browserTest(
  "in the playground, only a value that was set overrides its default",
  `playground/${encodeShare({ files: [{ name: "A.h", text: TWO }] })}`,
  async (page) => {
    await field(page, "A").fill("9");
    await retypeLine(page, "uint8 B = 2;", "uint8 B = 3;");
    await retypeLine(page, "uint8 A = 1;", "uint8 A = 4;");
    await assertText(sent(page, "B"), "3");
    await assertText(sent(page, "A"), "9");
  },
);

browserTest(
  "a reload with a syntax error stays in the stage that was reached",
  "lessons/read-write-mismatch/",
  async (page) => {
    await press(page, "Solution");
    await press(page, "Use it");
    await assertText(page.locator(".current-stage summary"), /^Stage 3/);
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("\n} oops");
    await page.reload();
    await page.locator(".workbench.stale").waitFor();
    await settle(page);
    await assertText(page.locator(".current-stage[open] summary"), /^Stage 3/);
  },
);

browserTest(
  "a console line that names the learner's member waits while the solution is shown",
  "lessons/replicated-property/",
  async (page) => {
    await press(page, "ItemStack.h");
    await page.locator(".cm-content").press("Control+End");
    await typeBefore(page, "void CancelDrag", "int32 Mine = 0; ");
    await page.getByLabel("C++ statement").fill("Stack->Mine = 4;");
    await page.keyboard.press("Enter");
    await page.locator(".interventions").waitFor();
    await press(page, "Solution");
    await page.getByText(/console line “Stack->Mine = 4;” is set aside.*'Mine'/).waitFor();
    await assertText(page.locator("#checks .badge"), /^(\d+) of \1 pass$/);
    await assertCount(page.locator(".workbench.stale"), 0);
    await press(page, "Back to my code");
    await assertNoText(page.locator("#editor"), /set aside/);
    await assertCount(page.locator(".interventions li"), 1);
  },
);

browserTest("a link holds decoded bytes and flipped bits", "playground/", async (page) => {
  await settle(page);
  await page.getByRole("combobox", { name: "Example" }).selectOption("FDoorState");
  await field(page, "Decode hex").fill("00 00 00 00 64");
  await field(page, "Exact number of bits, if known").fill("40");
  await press(page, "Flip bits");
  await press(page, "Flip bit 32");
  const table = await assertText(page.locator(".comparison"), /100\s+101/);
  const visitor = await openSharedLink(page);
  await assertText(visitor.locator(".comparison"), table);
  await assertValue(field(visitor, "Decode hex"), "00 00 00 00 64");
  await assertValue(field(visitor, "Exact number of bits, if known"), "40");
  await field(visitor, "Decode hex").fill("00 00 00 00 32");
  await assertNoText(visitor.locator("#bits"), /bit flipped/);
});

for (const path of ["playground/", "lessons/replicated-property/"]) {
  browserTest(`a link from ${path} holds the chosen packet, view and file`, path, async (page) => {
    await settle(page);
    if (path === "playground/") await page.getByRole("combobox", { name: "Example" }).selectOption("vault.yaml");
    else await press(page, "Skip");
    await page.getByRole("tab", { name: /^Log/ }).click();
    const otherFile = page.locator('#editor .file-tabs [aria-pressed="false"]').first();
    const name = await otherFile.innerText();
    await otherFile.click();
    const opening = await page.locator("#bits").innerText();
    await press(page, "Previous packet with data");
    await eventually(async () => assert.notEqual(await page.locator("#bits").innerText(), opening));
    const visitor = await openSharedLink(page);
    await eventually(async () =>
      assert.equal(await visitor.locator("#bits").innerText(), await page.locator("#bits").innerText())
    );
    await assertText(visitor.getByRole("tab", { selected: true }), /^Log/);
    await assertText(visitor.locator('#editor .file-tabs [aria-pressed="true"]'), name);
  });
}

for (const path of ["playground/", "lessons/net-serialize/"]) {
  browserTest(
    `on a phone, ${path} says on its first screen that code came with a link, and Back leaves it`,
    path,
    async (page, root) => {
      await typeBefore(page, "return true;", "/* Mine. */");
      const own = await bitCount(page);
      await page.goto(root + path + encodeShare({ files: lessonOf("net-serialize").solution }));
      const notice = page.getByText(/^This code came with a link/);
      await assertBecomes(() => notice.boundingBox().then((box) => box!.y >= 0 && box!.y + box!.height < 700), true);
      await page.evaluate(() => location.hash = "#editor");
      await page.goBack();
      await notice.waitFor();
      await page.goBack();
      await notice.waitFor({ state: "detached" });
      await editorLine(page, "/* Mine. */").waitFor();
      await assertBitCount(page, own);
      await page.goForward();
      await notice.waitFor();
    },
    PHONE,
  );
}
