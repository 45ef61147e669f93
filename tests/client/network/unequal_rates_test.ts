import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { packetsInFlight } from "../../../client/network/deliveries.ts";
import { TimeCursor } from "../../../client/network/time_cursor.ts";
import { timeOfTick } from "../../../client/network/time_scale.ts";
import { Columns } from "../../../client/network/traffic.ts";
import { machinesAt } from "../../../core/net/mod.ts";
import { actorClass, holds, on } from "../../scenarios.ts";

/** `Box->V` changes at time 0. At 80 Hz every second frame is at half a millisecond. */
const trace = holds({
  code: actorClass("ABox", "UPROPERTY(Replicated) int32 V;", "DOREPLIFETIME(ABox, V);"),
  actors: [{ name: "Box", class: "ABox" }],
  clients: 3,
  frameRate: { server: 80, client1: 144, client2: 5, client3: 60 },
  steps: [on("server", "Box->V = 1; Box->ForceNetUpdate();"), { waitMs: 1000 }],
});

Deno.test("the cursor steps through the frames of every machine, forward and back", () => {
  const frames = Object.values(trace.frameRates)
    .flatMap((rate) => Array.from({ length: rate + 1 }, (_, frame) => Math.round(frame * 1000 / rate)));
  const times = [...new Set(frames)].sort((first, second) => first - second);
  const cursor = new TimeCursor(signal(trace), signal(0));
  const walk = (direction: number) => times.slice(1).map(() => (cursor.step(direction), cursor.timeMs.value));
  assert.deepEqual(walk(1), times.slice(1));
  assert.deepEqual(walk(-1), times.slice(0, -1).reverse());
  cursor.seekNearestTick(6);
  assert.equal(cursor.timeMs.value, 7);
});

Deno.test("a packet's tick gives its time", () => {
  assert.deepEqual(trace.packets.map(({ tick }) => timeOfTick(trace, tick)), trace.packets.map(({ sentMs }) => sentMs));
});

Deno.test("a packet is in flight until its receiver's next frame, when the value shows", () => {
  for (const [client, readMs] of [["client1", 63], ["client2", 200], ["client3", 67]] as const) {
    const stateAt = (timeMs: number) => [
      packetsInFlight(trace, timeMs).some(({ to, contents }) => to === client && contents.includes("Box.V")),
      machinesAt(trace, timeMs).machines.find(({ name }) => name === client)!.objects
        .find(({ name }) => name === "Box")!.members[0].value,
    ];
    assert.deepEqual([stateAt(readMs - 1), stateAt(readMs)], [[true, "0"], [false, "1"]], client);
  }
});

Deno.test("a chart's columns are the server's frames, and hold all of its work", () => {
  const columns = new Columns(trace, 120);
  const work = trace.workByTick.filter(({ timeMs }) => timeMs > 0);
  const charted = columns.perTick(work, ({ timeMs }) => [timeMs, 1]);
  assert.deepEqual([columns.count, columns.startMs(80)], [80, 1000]);
  assert.deepEqual(charted.filter((count) => count > 0), work.map(() => 1));
});
