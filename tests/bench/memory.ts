import type { Page } from "playwright-core";
import { figure, type Row } from "./benchmark.ts";
import { liveMegabytes } from "./heap.ts";
import { measureLessons, openAtNewLine, untilIdle } from "./site.ts";

const EDITS_IN_HALF_AN_HOUR = 1800;
const WARM_UPS = 300;
/** For the second half hour. Chromium's own heap and V8's compiled code grow during the first, and then level off. */
const ALLOWED_GROWTH = 1.02;

/** Each edit brings a name never seen before, which would fill any cache keyed by text. One in four does not compile. */
async function edit(page: Page, from: number, count: number) {
  for (let index = from; index < from + count; index++) {
    await page.keyboard.press("Shift+Home");
    await page.keyboard.insertText(`const int32 Edit${index} = ${index % 4 === 0 ? "Missing" : ""}${index};`);
    await untilIdle(page, 10);
  }
}

export default async function (): Promise<Row[]> {
  const results = await measureLessons(async (page, url) => {
    await openAtNewLine(page, url, "");
    const session = await page.context().newCDPSession(page);
    await edit(page, 0, WARM_UPS);
    const readings = [await liveMegabytes(session)];
    for (const half of [0, 1]) {
      await edit(page, WARM_UPS + half * EDITS_IN_HALF_AN_HOUR, EDITS_IN_HALF_AN_HOUR);
      readings.push(await liveMegabytes(session));
    }
    return readings;
  }, ["net-serialize", "conditions"]);
  return results.map(({ lesson, result: [start, halfway, end] }) => ({
    what: `Memory over an hour's edits, ${lesson.id}`,
    measured: `${figure(start, "MB")}, then ${figure(halfway, "MB")} halfway, and ${figure(end, "MB")} at the end`,
    target: { text: `at most ${ALLOWED_GROWTH} times the halfway figure wanted`, met: end <= halfway * ALLOWED_GROWTH },
  }));
}
