import type { CDPSession, Page } from "playwright-core";
import { figure, type Row } from "./benchmark.ts";
import { measureLessons, openAtNewLine, untilIdle } from "./site.ts";

const EDITS_IN_HALF_AN_HOUR = 1800;
const WARM_UPS = 300;
/** For the second half hour. Chromium's own heap and V8's compiled code grow during the first, and then level off. */
const ALLOWED_GROWTH = 1.02;

let lastCommandId = 0;

/** Playwright has no protocol session for a worker, so commands go through its page's. */
function askWorker<Answer>(session: CDPSession, sessionId: string, method: string) {
  const id = ++lastCommandId;
  return new Promise<Answer>((resolve, reject) => {
    session.on("Target.receivedMessageFromTarget", ({ message }) => {
      const answer = JSON.parse(message);
      if (answer.id !== id) return;
      if (answer.error) reject(new Error(`${method} failed in the worker: ${answer.error.message}`));
      else resolve(answer.result);
    });
    session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) }).catch(reject);
  });
}

/** What the page and its workers hold after a collection: JavaScript objects, the DOM, and typed arrays. */
async function liveMegabytes(session: CDPSession) {
  await session.send("HeapProfiler.collectGarbage");
  const heaps = [await session.send("Runtime.getHeapUsage")];
  const { targetInfos } = await session.send("Target.getTargets");
  for (const { targetId } of targetInfos.filter(({ type }) => type === "worker")) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
    await askWorker(session, sessionId, "HeapProfiler.collectGarbage");
    heaps.push(await askWorker(session, sessionId, "Runtime.getHeapUsage"));
    await session.send("Target.detachFromTarget", { sessionId });
  }
  if (heaps.length === 1) throw new Error("The page has no worker to measure.");
  return heaps.reduce((sum, heap) => sum + heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize, 0) /
    1e6;
}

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
