import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { bitCount, browserTest, editorLine, press, settle, startOfLine, typeBefore } from "./harness.ts";

const SERIALIZER = "lessons/net-serialize/";
const NETWORK = "lessons/conditions/";
const PROBE = "uint8 Probe = 0; Ar << Probe;";

const code = (page: Page) => page.locator(".cm-content").innerText();
const option = (page: Page, name: string) => page.getByRole("option", { name, exact: true });

async function shareLink(page: Page) {
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

browserTest("the editor completes and explains the engine's names and the reader's own", NETWORK, async (page) => {
  await typeBefore(page, "DOREPLIFETIME(ASurvivor, Health)", "SpareAm");
  await option(page, "SpareAmmo").click();
  await page.keyboard.type(" = COND_Skip");
  await option(page, "COND_SkipOwner").click();
  await page.keyboard.type("; ");
  assert.match(await code(page), /SpareAmmo = COND_SkipOwner; DOREPLIFETIME/);

  await page.keyboard.press("Home");
  await page.keyboard.press("F1");
  await page.locator(".name-help", { hasText: /int32 SpareAmmo.*Declared in Survivor\.h:\d+/ }).waitFor();
  await page.keyboard.press("Escape");
  await editorLine(page, "COND_SkipOwner").hover({ position: { x: 180, y: 8 } });
  await page.locator(".name-help", { hasText: "every connection but the one that owns the actor" }).waitFor();
});

browserTest("a failed check puts its value in the form, and gives the reader's back", SERIALIZER, async (page) => {
  await settle(page);
  await page.getByLabel("Acceleration", { exact: true }).fill("77");
  await press(page, "Send this value");
  assert.equal(await page.getByLabel("bIsHoming", { exact: true }).isChecked(), false);
  await press(page, "Back to the lesson");
  assert.equal(await page.getByLabel("bIsHoming", { exact: true }).isChecked(), true);
  assert.equal(await page.getByLabel("Acceleration", { exact: true }).inputValue(), "77");
});

browserTest("a failed check names machine, time, expected and actual, and leads to its run", NETWORK, async (page) => {
  const ownBits = await bitCount(page);
  assert.match(await page.locator(".first-failure p").innerText(), /On \w+ at \d+ ms, expected .+\. (It was|There,) /);
  await press(page, /^Show \w+ at \d+ ms$/);
  const checkBits = await bitCount(page);
  assert.notEqual(checkBits, ownBits);

  const link = await shareLink(page);
  await press(page, "Back to the lesson");
  assert.equal(await bitCount(page), ownBits);
  await page.goto(link);
  await page.getByText(/^Showing the run of the check/).waitFor();
  assert.equal(await bitCount(page), checkBits);
  assert.equal(await shareLink(page), link);
});

browserTest("the solution is a diff against the draft, and cannot be typed in", SERIALIZER, async (page) => {
  await typeBefore(page, "return true;", PROBE);
  const draft = await code(page);
  await press(page, "Solution");
  assert.equal(await page.locator(".cm-deletedLine", { hasText: PROBE }).count(), 1);
  await page.locator(".cm-changedLine").first().click();
  await page.keyboard.type("zzz");
  assert.doesNotMatch(await code(page), /zzz/);
  await press(page, "Back to my code");
  assert.equal(await code(page), draft);
});

browserTest("a course published without solutions offers none", SERIALIZER, async (page) => {
  await typeBefore(page, "return true;", PROBE);
  await press(page, "Reset");
  await press(page, "Undo");
  assert.match(await code(page), /Probe/);
  assert.equal(await page.getByRole("button", { name: "Solution" }).count(), 0);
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
    assert.equal(await bitCount(page), sharedBits);
    assert.equal(await page.getByLabel("Acceleration", { exact: true }).inputValue(), "77");
    await typeBefore(page, "return true;", "Ar << TargetComponent; ");
    await press(page, "Back to my draft");
    await page.reload();
    assert.equal(await bitCount(page), sharedBits + 32);

    await page.goto(link);
    await press(page, "Make it my draft");
    assert.equal(await bitCount(page), sharedBits);
    await press(page, "Undo");
    assert.equal(await bitCount(page), sharedBits + 32);

    await page.goto(link.slice(0, -40));
    await page.getByRole("alert").getByText(/The link is damaged/).waitFor();
    assert.equal(await bitCount(page), sharedBits + 32);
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
  await frame.getByTestId("bit-count").getByText(/^\d+$/).waitFor();
  assert.ok(await frame.getByRole("link", { name: /^Open in a new tab/ }).isVisible());
  assert.equal(await frame.getByRole("button", { name: /^Course/ }).count(), 0);
});

browserTest("an endless draft can be edited away, also after a reload", SERIALIZER, async (page) => {
  const start = await bitCount(page);
  await typeBefore(page, "return true;", "for (;;) {} ");
  await page.reload();
  await page.locator(".problems").getByText("Limit reached").waitFor();
  await startOfLine(page, "return true;");
  await page.keyboard.type("if (false) ");
  assert.equal(await bitCount(page), start);
  assert.equal(await page.locator(".workbench.stale").count(), 0);
});

browserTest("a worker that dies is replaced at the next edit", SERIALIZER, async (page) => {
  const start = await bitCount(page);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => self.close();
  });
  await typeBefore(page, "return true;", PROBE);
  assert.equal(await bitCount(page), start + 8);
});
