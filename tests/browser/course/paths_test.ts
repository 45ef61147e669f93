import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, browserTest, course, press, settle } from "../harness.ts";
import { assertBecomes, assertCount, assertText } from "../waiting.ts";

const path = course.paths.find(({ id }) => id === "cutting-bandwidth")!;
const [first, second] = path.lessons;
const titleOf = (id: string) => course.lessons.find((lesson) => lesson.id === id)!.title;

browserTest("a path leads from lesson to lesson, and the home page goes on with it", "", async (page, root) => {
  const card = page.locator(".path-card", { hasText: path.title });
  const resume = page.locator(".course-overview > .primary");
  const step = () => page.locator('a[rel="next"]').getAttribute("href");
  await assertCount(page.locator(".path-card"), 3);
  await assertAccessible(page);
  await card.getByRole("link", { name: /^Start this path/ }).click();
  await settle(page);
  await assertText(page.locator(".whereabouts"), /^Cutting bandwidth, 1 of \d \//);
  await assertBecomes(step, `/school/lessons/${second}/?path=${path.id}`);
  const skip = page.getByRole("button", { name: "Skip", exact: true });
  if (await skip.isVisible()) await skip.click();
  await press(page, "Solution");
  await press(page, "Use it");
  await page.getByRole("link", { name: /^Next lesson/ }).click();
  await page.waitForURL(`${root}lessons/${second}/?path=${path.id}`);
  await settle(page);

  await page.goto(root);
  await assertText(card, new RegExp(`1 of ${path.lessons.length} solved`));
  await assertText(resume, `Continue: ${titleOf(second)} →`);
  assert.equal(await resume.getAttribute("href"), `/school/lessons/${second}/?path=${path.id}`);

  // Work from a release that kept no last lesson.
  await page.evaluate(() => localStorage.removeItem("replab:place:/school/"));
  await page.reload();
  await assertText(resume, `Continue: ${course.lessons[1].title} →`);

  for (const query of ["", "?path=unknown"]) {
    await page.goto(`${root}lessons/${first}/${query}`);
    await settle(page);
    await assertBecomes(step, `/school/lessons/${course.lessons[1].id}/`);
  }
  await page.goto(`${root}lessons/${path.lessons.at(-1)}/?path=${path.id}`);
  await assertText(page.locator(".whereabouts"), /^Cutting bandwidth, (\d) of \1 \//);
  await assertCount(page.locator('a[rel="next"]'), 0);
}, { base: "/school/" });

browserTest("the paths fit a phone, in Korean", "ko/", async (page, root) => {
  await assertNoSidewaysScroll(page);
  await page.locator(".path-card", { hasText: "대역폭 줄이기" }).getByRole("link", { name: /^2\./ }).click();
  await page.waitForURL(`${root}ko/lessons/${second}/?path=${path.id}`);
}, { viewport: { width: 360, height: 740 } });
