import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import type { NetworkRun } from "../../../client/network/network_run.ts";
import { TimeCursor } from "../../../client/network/time_cursor.ts";
import { answerPlay, type PlayRequest } from "../../../client/play/play_host.ts";
import { PlaySession } from "../../../client/play/play_session.ts";
import { decodeShare, encodeShare } from "../../../client/share/share_link.ts";
import { WorkerHost } from "../../../client/worker/host.ts";
import { MAX_PLAY_MS, MAX_TAKE_EVENTS, takesOf } from "../../../core/play/recording.ts";
import { applyExperiment, type Experiment, runScenario } from "../../../core/scenario/mod.ts";
import { kartScenario } from "../../play/kart.ts";

const nextTask = () => new Promise<void>((resolve) => setTimeout(resolve));

function createWorker() {
  const worker = {
    onmessage: (_: { data: unknown }) => {},
    postMessage: (message: never) => queueMicrotask(() => host.receive(message)),
    terminate() {},
  };
  const send = (data: unknown) => queueMicrotask(() => worker.onmessage({ data }));
  const host = new WorkerHost<PlayRequest>({ send, nowMs: () => 0, yieldToMessages: nextTask }, answerPlay);
  send({ kind: "ready" });
  return worker as unknown as Worker;
}

/** A session whose browser draws a frame only when `draw` says so. */
async function opened(rest: string = "", before: Experiment = {}) {
  const scenario = kartScenario(rest);
  const experiment = signal(before);
  const run = {
    ...{ experiment, createWorker, trace: signal(), isSettled: signal(false), playSetup: signal(scenario.play) },
    source: signal({ scenario, files: [], actions: [] }),
  } as unknown as NetworkRun;
  let onFrame: FrameRequestCallback | undefined;
  let nowMs = 0;
  globalThis.requestAnimationFrame = (callback) => (onFrame = callback, 1);
  globalThis.cancelAnimationFrame = () => onFrame = undefined;
  const session = new PlaySession(run, new TimeCursor(run.trace, signal()));
  const close = session.open();
  while (!session.keys.value) await nextTask();
  const draw = async (count: number, frameMs: number = 1000 / 60) => {
    while (session.status.value === "starting") await nextTask();
    for (let frame = 0; frame < count; frame++) {
      onFrame?.(nowMs += frameMs);
      await nextTask();
    }
  };
  return { session, experiment, scenario, draw, [Symbol.dispose]: close };
}

Deno.test("play keeps pace with the frames, and after a pause goes on to the same place as its replay", async () => {
  using page = await opened("network: { loss: 0.2 }");
  const { session, experiment, scenario, draw } = page;
  for (const key of ["W", "W", "S"]) {
    session.start();
    session.press("finger", key);
    await draw(31);
    if (key === "S") break;
    session.stop({ kind: "paused" });
  }
  session.stop();
  const { timeMs, machines } = session.frame.value!;
  assert.deepEqual([timeMs, takesOf(experiment.value).length], [1500, 1]);
  assert.notEqual(machines[0].objects.find(({ name }) => name === "Pawn1")!.location![0], 0);
  assert.deepEqual(runScenario(applyExperiment(scenario, experiment.value)).trace!.machines, machines);
});

Deno.test("a slider moved while stopped acts once play goes on, and on the played client's own link", async () => {
  using page = await opened("steps: [{ on: client1, network: { latencyMs: 120 } }]");
  const { session, experiment, draw } = page;
  assert.equal(session.latencyMs.value, 120);
  session.setNetwork({ latencyMs: 10 });
  session.start();
  await draw(5);
  assert.equal(session.frame.value!.link.latencyMs, 10);
  session.stop();
  assert.deepEqual(takesOf(experiment.value)[0].events, [{ atMs: 0, network: { latencyMs: 10 }, client: "client1" }]);
  assert.equal(session.latencyMs.value, 10);
});

Deno.test("play ends at its limit of time, and does not go on from there", async () => {
  const take = { kind: "play", on: "client1", atMs: 0, untilMs: MAX_PLAY_MS - 50, events: [] } as const;
  using page = await opened("clients: 1\nframeRate: { server: 5, clients: 5 }", { interventions: [take] });
  const { session, experiment, draw } = page;
  session.start();
  await draw(10);
  assert.deepEqual([session.halt.value, takesOf(experiment.value)[0].untilMs], [{ kind: "timeLimit" }, MAX_PLAY_MS]);
  session.start();
  assert.equal(session.status.value, "stopped");
});

Deno.test("play ends at its limit of changes, with a recording that a link still carries", async () => {
  using page = await opened();
  const { session, experiment, draw } = page;
  session.start();
  await draw(2);
  for (let move = 0; move < MAX_TAKE_EVENTS; move++) session.setNetwork({ latencyMs: move % 100 });
  await draw(2);
  assert.deepEqual(session.halt.value, { kind: "eventLimit" });
  const shared = { files: [{ name: "Kart.h", text: "" }], experiment: experiment.value };
  assert.deepEqual(decodeShare(encodeShare(shared)!), { shared });
});
