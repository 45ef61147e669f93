import assert from "node:assert/strict";
import { WorkerHost } from "../../../client/worker/host.ts";
import { WorkerClient } from "../../../client/worker/worker_client.ts";

class ScriptedWorker {
  requests: string[] = [];
  isTerminated = false;
  onmessage = (_: unknown) => {};
  onerror = (_: unknown) => {};
  postMessage = ({ kind, request }: { kind: string; request?: string }) => this.requests.push(request ?? kind);
  terminate = () => this.isTerminated = true;
  load = () => this.onmessage({ data: { kind: "ready" } });
  answer = (result: string) => this.onmessage({ data: { kind: "result", result } });
}

/** The client's one timer is fired by hand. */
function clientTest(name: string, body: (bench: ReturnType<typeof makeBench>, fireTimer: () => void) => void) {
  Deno.test(name, () => {
    const real = { setTimeout, clearTimeout };
    let timer: (() => void) | undefined;
    Object.assign(globalThis, {
      setTimeout: (fire: () => void) => timer = fire,
      clearTimeout: () => timer = undefined,
    });
    try {
      body(makeBench(), () => timer!());
    } finally {
      Object.assign(globalThis, real);
    }
  });
}

function makeBench() {
  const workers: ScriptedWorker[] = [];
  const outcomes: unknown[] = [];
  const create = () => workers[workers.push(new ScriptedWorker()) - 1] as unknown as Worker;
  const client = new WorkerClient<string, string>(create, (outcome) => outcomes.push(outcome));
  client.run("first");
  return { client, workers, outcomes };
}

clientTest(
  "a request is sent at once, and only the newest one's result is reported",
  ({ client, workers, outcomes }) => {
    workers[0].load();
    client.run("second");
    client.run("third");
    workers[0].answer("of first");
    workers[0].onmessage({ data: { kind: "partial", result: "of second" } });
    workers[0].load();
    workers[0].answer("of third");
    assert.deepEqual(workers[0].requests, ["first", "second", "third"]);
    assert.deepEqual(outcomes, [{ kind: "result", result: "of third" }]);
  },
);

clientTest("a slow run gives way to a newer request", ({ client, workers, outcomes }, fireTimer) => {
  workers[0].load();
  client.run("second");
  fireTimer();
  workers[1].load();
  workers[0].answer("of first");
  assert.ok(workers[0].isTerminated);
  assert.deepEqual(workers[1].requests, ["second"]);
  assert.deepEqual(outcomes, []);
});

clientTest("a stuck or dead worker is reported and replaced", ({ client, workers, outcomes }, fireTimer) => {
  workers[0].load();
  fireTimer();
  client.run("second");
  workers[1].load();
  workers[1].onerror({ message: "Oops" });
  client.run("third");
  workers[2].load();
  assert.deepEqual(outcomes, [{ kind: "stuck" }, { kind: "crashed", detail: "Oops" }]);
  assert.deepEqual(workers.map(({ isTerminated }) => isTerminated), [true, true, false]);
  assert.deepEqual(workers[2].requests, ["third"]);
});

clientTest(
  "a request that an idle worker never takes up goes to a new one",
  ({ client, workers, outcomes }, fireTimer) => {
    workers[0].load();
    workers[0].answer("of first");
    client.run("second");
    fireTimer();
    workers[1].load();
    assert.deepEqual([workers[1].requests, outcomes.length], [["second"], 1]);
  },
);

clientTest("a request outlives the crash of a run that it cancelled", ({ client, workers, outcomes }) => {
  workers[0].load();
  client.run("second");
  workers[0].onerror({ message: "Oops" });
  workers[1].load();
  assert.deepEqual([workers[1].requests, outcomes], [["second"], []]);
});

clientTest("a request that waits for a pause cancels the run at once", ({ client, workers, outcomes }, fireTimer) => {
  workers[0].load();
  client.run("second", 400);
  client.run("third", 400);
  fireTimer();
  workers[0].answer("of first");
  workers[0].answer("of third");
  assert.deepEqual(workers[0].requests, ["first", "cancel", "third"]);
  assert.deepEqual(outcomes, [{ kind: "result", result: "of third" }]);
});

clientTest("a worker that cannot load is not retried in a loop", ({ workers, outcomes }) => {
  workers[0].onerror({});
  assert.equal(workers.length, 1);
  assert.deepEqual(outcomes, [{ kind: "crashed", detail: "" }]);
});

clientTest("partial results are reported until a newer request cancels the run", ({ client, workers, outcomes }) => {
  const [worker] = workers;
  worker.load();
  worker.onmessage({ data: { kind: "partial", result: "early" } });
  worker.onmessage({ data: { kind: "partial" } });
  client.run("second");
  worker.onmessage({ data: { kind: "partial", result: "late" } });
  worker.load();
  assert.deepEqual(worker.requests, ["first", "second"]);
  assert.deepEqual(outcomes, [{ kind: "result", result: "early", isPartial: true }]);
  assert.ok(!worker.isTerminated);
});

/** Each tick of the run takes 10 ms of a clock that only the run moves. */
async function hostRun(ticks: number, cancelAtMs = Infinity) {
  let nowMs = 0;
  const sent: unknown[] = [];
  const yieldToMessages = () => nowMs >= cancelAtMs ? host.receive({ kind: "cancel" }) : Promise.resolve();
  const host: WorkerHost<number> = new WorkerHost({
    send: (message) => sent.push(message),
    nowMs: () => nowMs,
    yieldToMessages,
  }, function* (ticks) {
    for (; nowMs < ticks * 10; nowMs += 10) yield () => ({ nowMs });
    return { nowMs };
  });
  await host.receive({ kind: "run", request: ticks });
  assert.deepEqual(sent.shift(), { kind: "partial" });
  return { sent, nowMs };
}

Deno.test("the worker answers a short run once, streams a long one, and drops a cancelled one", async () => {
  assert.deepEqual((await hostRun(5)).sent, [{ kind: "result", result: { nowMs: 50 } }]);
  assert.deepEqual((await hostRun(60)).sent, [
    { kind: "partial", result: { nowMs: 120 } },
    { kind: "partial", result: { nowMs: 520 } },
    { kind: "result", result: { nowMs: 600 } },
  ]);
  assert.deepEqual(await hostRun(1000, 30), { sent: [{ kind: "ready" }], nowMs: 30 });
});

/** A host whose requests are lengths in ms. `atPause` may send it more. */
function timedHost(atPause: (nowMs: number) => void = () => {}) {
  let nowMs = 0;
  const sent: unknown[] = [];
  const host = new WorkerHost<number>({
    send: (message) => sent.push("result" in message ? message.result : message.kind),
    nowMs: () => nowMs,
    yieldToMessages: () => Promise.resolve(atPause(nowMs)),
  }, function* (lengthMs) {
    for (let ms = 0; ms < lengthMs; ms += 10, nowMs += 10) yield () => ({ soFar: ms });
    return { lengthMs };
  });
  return { sent, run: (request: number) => host.receive({ kind: "run", request }) };
}

Deno.test("the worker goes straight on to the newest request, and ends each of the others", async () => {
  const { sent, run } = timedHost((nowMs) => nowMs === 30 && sent.length === 1 && [50, 20].forEach(run));
  await run(1000);
  assert.deepEqual(sent, ["partial", "ready", "ready", "partial", { lengthMs: 20 }]);
});

Deno.test("of requests that have queued up behind a run with no pause, the worker begins only the last", async () => {
  const { sent, run } = timedHost(() => sent.length === 2 && [10, 20].forEach(run));
  await run(0);
  assert.deepEqual(sent, ["partial", { lengthMs: 0 }, "ready", "partial", { lengthMs: 20 }]);
});

Deno.test("the first partial result comes early after a long run, and late after a short one", async () => {
  const { sent, run } = timedHost();
  for (const lengthMs of [200, 140, 140, 300]) await run(lengthMs);
  assert.deepEqual(sent.filter((message) => message !== "partial"), [
    { soFar: 120 },
    { lengthMs: 200 },
    { soFar: 40 },
    { lengthMs: 140 },
    { lengthMs: 140 },
    { soFar: 250 },
    { lengthMs: 300 },
  ]);
});

clientTest("of requests that wait for a pause, only the last is sent", ({ client, workers }, fireTimer) => {
  workers[0].load();
  workers[0].answer("of first");
  client.run("second", 400);
  client.run("third", 400);
  assert.deepEqual(workers[0].requests, ["first"]);
  fireTimer();
  assert.deepEqual(workers[0].requests, ["first", "third"]);
});
