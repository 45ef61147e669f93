import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  assertBitCount,
  bitCount,
  browserTest,
  editorLine,
  press,
  settle,
  startOfLine,
  typeBefore,
} from "./harness.ts";
import { assertBecomes, assertCount, assertNoText, assertText, assertValue, eventually } from "./waiting.ts";

const SERIALIZER = "lessons/net-serialize/";
const NETWORK = "lessons/conditions/";
const PROBE = "uint8 Probe = 0; Ar << Probe;";

const code = (page: Page) => page.locator(".cm-content");
const option = (page: Page, name: string) => page.getByRole("option", { name, exact: true });

async function shareLink(page: Page) {
  await page.getByRole("button", { name: "Share" }).click();
  const link = await assertValue(page.getByLabel("Link", { exact: true }), /#share=/);
  await page.keyboard.press("Escape");
  return link;
}

browserTest("the editor completes and explains the engine's names and the learner's own", NETWORK, async (page) => {
  await typeBefore(page, "DOREPLIFETIME(ASurvivor, Health)", "SpareAm");
  await option(page, "SpareAmmo").click();
  await page.keyboard.type(" = COND_Skip");
  await option(page, "COND_SkipOwner").click();
  await page.keyboard.type("; ");
  await assertText(code(page), /SpareAmmo = COND_SkipOwner; DOREPLIFETIME/);

  await page.keyboard.press("Home");
  await page.keyboard.press("F1");
  await page.locator(".name-help", { hasText: /int32 SpareAmmo.*Declared in Survivor\.h:\d+/ }).waitFor();
  await page.keyboard.press("Escape");
  await editorLine(page, "COND_SkipOwner").hover({ position: { x: 180, y: 8 } });
  await page.locator(".name-help", { hasText: "every connection but the one that owns the actor" }).waitFor();
});

browserTest("a failed check puts its value in the form, and gives the learner's back", SERIALIZER, async (page) => {
  await settle(page);
  await page.getByLabel("Acceleration", { exact: true }).fill("77");
  await press(page, "Send this value");
  await assertBecomes(() => page.getByLabel("bIsHoming", { exact: true }).isChecked(), false);
  await press(page, "Back to the lesson");
  await assertBecomes(() => page.getByLabel("bIsHoming", { exact: true }).isChecked(), true);
  await assertValue(page.getByLabel("Acceleration", { exact: true }), "77");
});

browserTest("a failed check names machine, time, expected and actual, and leads to its run", NETWORK, async (page) => {
  const ownBits = await bitCount(page);
  await assertText(page.locator(".first-failure p"), /On \w+ at \d+ ms, expected .+\. (It was|There,) /);
  await press(page, /^Show \w+ at \d+ ms$/);
  await eventually(async () => assert.notEqual(await bitCount(page), ownBits));
  const checkBits = await bitCount(page);

  const link = await shareLink(page);
  await press(page, "Back to the lesson");
  await assertBitCount(page, ownBits);
  await page.goto(link);
  await page.getByText(/^Showing the run of the check/).waitFor();
  await assertBitCount(page, checkBits);
  await assertBecomes(() => shareLink(page), link);
});

browserTest("the solution is a diff against the draft, and cannot be typed in", SERIALIZER, async (page) => {
  await typeBefore(page, "return true;", PROBE);
  const draft = await code(page).innerText();
  await press(page, "Solution");
  await assertCount(page.locator(".cm-deletedLine", { hasText: PROBE }), 1);
  await page.locator(".cm-changedLine").first().click();
  await page.keyboard.type("zzz");
  await assertNoText(code(page), /zzz/);
  await press(page, "Back to my code");
  await assertText(code(page), draft);
});

browserTest("a course published without solutions offers none", SERIALIZER, async (page) => {
  await typeBefore(page, "return true;", PROBE);
  await press(page, "Reset");
  await press(page, "Undo");
  await assertText(code(page), /Probe/);
  await assertCount(page.getByRole("button", { name: "Solution" }), 0);
}, { site: { hidesSolutions: true } });

browserTest(
  "a link reproduces code and value, and leaves the draft alone until asked",
  SERIALIZER,
  async (page, root) => {
    await typeBefore(page, "return true;", PROBE);
    await page.getByLabel("Acceleration", { exact: true }).fill("77");
    const sharedBits = await bitCount(page);
    const link = await shareLink(page);
    await typeBefore(page, "return true;", "Ar << Acceleration; ");

    await page.goto(root);
    await page.goto(link);
    await assertBitCount(page, sharedBits);
    await assertValue(page.getByLabel("Acceleration", { exact: true }), "77");
    await typeBefore(page, "return true;", "Ar << TargetComponent; ");
    await press(page, "Back to my draft");
    await page.reload();
    await assertBitCount(page, sharedBits + 32);

    await page.goto(link);
    await press(page, "Make it my draft");
    await assertBitCount(page, sharedBits);
    await press(page, "Undo");
    await assertBitCount(page, sharedBits + 32);

    await page.goto(link.slice(0, -40));
    await page.getByRole("alert").getByText(/The link is damaged/).waitFor();
    await assertBitCount(page, sharedBits + 32);
  },
);

browserTest("in a frame, a lesson runs without the course around it", "", async (page, root) => {
  await page.route(
    `${root}host`,
    (route) =>
      route.fulfill({
        contentType: "text/html",
        body: `<iframe src="${root}${SERIALIZER}" width="900" height="720"></iframe>`,
      }),
  );
  await page.goto(`${root}host`);
  const frame = page.frameLocator("iframe");
  await assertText(frame.getByTestId("bit-count"), /^\d+$/);
  await frame.getByRole("link", { name: /^Open in a new tab/ }).waitFor();
  await assertCount(frame.getByRole("button", { name: /^Course/ }), 0);
});

browserTest("an endless draft can be edited away, also after a reload", SERIALIZER, async (page) => {
  const start = await bitCount(page);
  await typeBefore(page, "return true;", "for (;;) {} ");
  await page.reload();
  await page.locator(".problems").getByText("Limit reached").waitFor();
  await startOfLine(page, "return true;");
  await page.keyboard.type("if (false) ");
  await assertBitCount(page, start);
  await assertCount(page.locator(".workbench.stale"), 0);
});

browserTest("a worker that dies is replaced at the next edit", SERIALIZER, async (page) => {
  const start = await bitCount(page);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => self.close();
  });
  await typeBefore(page, "return true;", PROBE);
  await assertBitCount(page, start + 8);
});
