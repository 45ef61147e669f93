import { chromium, type Page } from "playwright-core";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { exportSite } from "../../tools/site/exporter.tsx";
import { serveSite } from "../../tools/site/server.ts";
import { browserPath } from "../browser/browser_path.ts";

/** The service worker fetches the whole course for offline use later, which no row waits for. */
export const FIRST_VISIT = { viewport: { width: 1440, height: 900 }, serviceWorkers: "block" } as const;

/** Builds and serves the site, and measures each lesson on a first visit. `BENCH_LESSONS=id,id` picks some. */
export async function measureLessons<Result>(
  measure: (page: Page, url: string, lesson: Lesson) => Promise<Result>,
  defaultIds?: readonly string[],
) {
  const course = loadCourse();
  const wanted = Deno.env.get("BENCH_LESSONS")?.split(",") ?? defaultIds;
  await using server = serveSite(await exportSite({ base: "/", course }), "/", 0);
  await using browser = await chromium.launch({ executablePath: browserPath("chromium"), args: ["--disable-gpu"] });
  const results: { lesson: Lesson; result: Result }[] = [];
  for (const lesson of course.lessons.filter(({ id }) => wanted?.includes(id) ?? true)) {
    await using context = await browser.newContext(FIRST_VISIT);
    const url = `http://127.0.0.1:${server.addr.port}/lessons/${lesson.id}/`;
    results.push({ lesson, result: await measure(await context.newPage(), url, lesson) });
  }
  return results;
}

/** Opens a lesson, and leaves the cursor after `text` on a new last line of its first file. */
export async function openAtNewLine(page: Page, url: string, text: string) {
  await page.goto(url);
  await page.locator('.workbench[aria-busy="false"] .cm-content').focus({ timeout: 120_000 });
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(`\n${text}`);
  await untilIdle(page, 100);
}

/** Waits inside the page, since polling from outside would take processor time from what is being measured. */
export function untilIdle(page: Page, pauseMs: number) {
  return page.evaluate((pauseMs) => {
    const workbench = document.querySelector(".workbench")!;
    return new Promise<void>((resolve) => {
      const look = () => workbench.getAttribute("aria-busy") === "false" ? resolve() : setTimeout(look, pauseMs);
      setTimeout(look, pauseMs);
    });
  }, pauseMs);
}
