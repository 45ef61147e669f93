import assert from "node:assert/strict";
import { bitCount, browserTest, course, press } from "./harness.ts";

browserTest("under a sub-path on a phone, every lesson runs and nothing scrolls sideways", "", async (page) => {
  const assertFits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertFits();
  await page.getByRole("link", { name: course.lessons[0].title }).click();
  for (const [index, { title }] of course.lessons.entries()) {
    if (index > 0) await page.locator('a[rel="next"]').click();
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    assert.ok(await bitCount(page) > 0);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await assertFits();
    await press(page, "Solution");
    await assertFits();
  }
}, { base: "/school/replab/", viewport: { width: 390, height: 844 } });

browserTest("the prose and the code can be read with no script", "lessons/net-serialize/", async (page) => {
  assert.ok(await page.locator(".guide-text .prose p").first().isVisible());
  assert.match(await page.locator(".editor-placeholder").innerText(), /NetSerialize/);
}, { javaScriptEnabled: false });
