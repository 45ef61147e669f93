import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  assertBitCount,
  assertNoSidewaysScroll,
  bitCount,
  browserTest,
  course,
  press,
  settle,
} from "./harness.ts";
import { eventually } from "./waiting.ts";

/** A lesson's layout is set by its kind and by the pane that leads. */
const layouts = Map.groupBy(
  course.lessons,
  ({ exercise }) => exercise.kind === "network" ? exercise.panes[0] : exercise.kind,
);
const PAGES = ["", "playground/", ...[...layouts.values()].map(([{ id }]) => `lessons/${id}/`)];

async function assertAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
}

for (const path of PAGES) {
  browserTest(`axe finds nothing on /${path} in either theme, and it fits a phone`, path, async (page) => {
    if (path !== "") await settle(page);
    const skip = page.getByRole("button", { name: "Skip", exact: true });
    if (await skip.isVisible()) await skip.click();
    await assertAccessibleInBothThemes(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await assertNoSidewaysScroll(page);
  });
}

browserTest("nor in the solution, the course menu or the panels", "lessons/net-serialize/", async (page) => {
  await press(page, "Solution");
  await press(page, "Share");
  await page.getByLabel("Link", { exact: true }).waitFor();
  await assertAccessibleInBothThemes(page);
  await page.setViewportSize({ width: 390, height: 844 });
  for (const name of ["Settings", /^Course/]) {
    await press(page, name);
    await assertAccessible(page);
  }
});

browserTest(
  "the keyboard alone edits, leaves the editor and gets round the page",
  "lessons/net-serialize/",
  async (page) => {
    const start = await bitCount(page);
    const focused = () => page.evaluate(() => document.activeElement!.className);
    const tabTo = async (className: string) => {
      for (let presses = 0; !(await focused()).includes(className); presses++) {
        assert.ok(presses < 80, `Tab never reached .${className}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("skip-link");
    await page.keyboard.press("Enter");
    await tabTo("cm-content");
    for (const key of ["Control+End", "ArrowUp", "ArrowUp", "Home"]) await page.keyboard.press(key);
    await page.keyboard.type("Ar << Acceleration; ");
    await assertBitCount(page, start + 32);
    await page.getByRole("status").getByText(`${start + 32} bits · `).getByText(/of \d+ pass\. Next to mend: /).waitFor(
      { state: "attached" },
    );
    await page.getByRole("row", { name: /^Acceleration/ }).nth(1).waitFor();

    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await eventually(async () => assert.doesNotMatch(await focused(), /cm-content/));
    await tabTo("course-button");
    await page.keyboard.press("Enter");
    await page.keyboard.type("rpc-validation");
    await page.keyboard.press("Enter");
    await page.waitForURL(/rpc-validation/);
  },
);

browserTest(
  "a chosen theme and the projector's size hold on the next page",
  "lessons/net-serialize/",
  async (page, root) => {
    const look = () =>
      page.evaluate(() => {
        const { backgroundColor, fontSize } = getComputedStyle(document.body);
        return [backgroundColor, parseFloat(fontSize)] as const;
      });
    await settle(page);
    const [light, normalSize] = await look();
    for (const name of ["Settings", "Dark", "Projector"]) await press(page, name);
    await assertNoSidewaysScroll(page);
    await page.goto(root);
    await eventually(async () => {
      const [background, size] = await look();
      assert.notEqual(background, light);
      assert.equal(size, normalSize * 1.25);
    });
  },
  { viewport: { width: 1280, height: 720 } },
);
