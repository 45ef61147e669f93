import type { CDPSession, Page } from "playwright-core";
import { figure, type Row } from "./benchmark.ts";
import { measureLessons, openAtNewLine, untilIdle } from "./site.ts";

const EDITS = Number(Deno.env.get("BENCH_EDITS") ?? 300);
/** V8's compiled code is on the heap too, and grows until the checker is optimised. */
const WARM_UPS = 300;
const ALLOWED_GROWTH = 1.1;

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
    const before = await liveMegabytes(session);
    await edit(page, WARM_UPS, EDITS);
    return { before, after: await liveMegabytes(session) };
  }, ["net-serialize", "conditions"]);
  return results.map(({ lesson, result: { before, after } }) => ({
    what: `Memory over ${figure(EDITS)} edits, ${lesson.id}`,
    measured: `${figure(before, "MB")} before, ${figure(after, "MB")} after`,
    target: { text: `at most ${ALLOWED_GROWTH} times as much wanted`, met: after <= before * ALLOWED_GROWTH },
  }));
}
