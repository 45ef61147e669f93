import { cpSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { chromium } from "playwright-core";
import { BUILT_IN_LESSONS } from "../../tools/lessons/load_course.ts";
import { browserPath } from "../browser/browser_path.ts";
import { running, scratch, SERVER_URL, taskCommand } from "../cli/tasks.ts";
import { figure, median, type Row } from "./benchmark.ts";

const SAVES = 7;
const BETWEEN_SAVES_MS = 3000;

/** From writing lesson.md to its new words being in the open page, in a copy of the whole course. */
export default async function (): Promise<Row[]> {
  using folder = scratch();
  cpSync(BUILT_IN_LESSONS, folder.path, { recursive: true });
  const started = performance.now();
  await using server = running(taskCommand(folder.path, "start", "--port", "0", "--lessons", "."));
  const url = await server.printed(SERVER_URL);
  await (await fetch(url)).text();
  const rows: Row[] = [{ what: "Start to the home page", measured: figure(performance.now() - started, "ms") }];
  await using browser = await chromium.launch({ executablePath: browserPath("chromium"), args: ["--disable-gpu"] });
  const page = await browser.newPage();
  for (const id of ["net-serialize", "horde-lod"]) {
    await page.goto(`${url}lessons/${id}/`);
    const samples: number[] = [];
    for (let save = 0; save < SAVES; save++) {
      await delay(BETWEEN_SAVES_MS);
      const saved = performance.now();
      folder.edit(`${id}/lesson.md`, /^---\n\n(Save \d+\. )?/m, `---\n\nSave ${save}. `);
      await page.waitForFunction((words) => document.body?.textContent.includes(words), `Save ${save}.`);
      samples.push(performance.now() - saved);
    }
    const slowest = Math.max(...samples);
    rows.push({
      what: `Save to updated page, ${id}`,
      measured: `median ${figure(median(samples), "ms")}, slowest of ${SAVES} ${figure(slowest, "ms")}`,
      target: { text: "under 1,000 ms wanted", met: slowest < 1000 },
    });
  }
  return rows;
}
