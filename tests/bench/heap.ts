import type { CDPSession } from "playwright-core";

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
export async function liveMegabytes(session: CDPSession) {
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
