import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { fieldRows, fieldTree, isGroup } from "../../../client/bits/field_tree.ts";
import { costText, traceCosts } from "../../../client/bits/line_costs.ts";
import { answer } from "../../../client/network/answers.ts";
import { callSequence } from "../../../client/network/call_sequence.ts";
import { Details } from "../../../client/network/details.ts";
import { barsOf } from "../../../client/network/lanes.ts";
import { actorsOf, compareActors, sharedNames } from "../../../client/network/map_scene.ts";
import { TimeCursor } from "../../../client/network/time_cursor.ts";
import { TimeScale } from "../../../client/network/time_scale.ts";
import { Columns, sumOf, trafficOf } from "../../../client/network/traffic.ts";
import { differIn, differsSinceMs } from "../../../client/network/value_rows.ts";
import type { Trace } from "../../../core/net/trace/trace.ts";
import { machinesAt } from "../../../core/net/trace/trace_reading.ts";
import { actorClass, holds, on, simulate, wait } from "../../scenarios.ts";

const BOX = {
  code: actorClass(
    "ABox",
    `UPROPERTY(Replicated) int32 Count = 0;
    UPROPERTY(Replicated) TArray<int32> List;
    int32 Local = 0;
    UFUNCTION(NetMulticast, Reliable) void Ping();
    void Ping_Implementation() {}`,
    "DOREPLIFETIME(ABox, Count); DOREPLIFETIME(ABox, List);",
  ),
  clients: 1,
  actors: [{ name: "Box", class: "ABox" }],
};
const DROP = { drop: { to: "client1" } };
const SET = on("server", "Box->Count = 7;");

function why(trace: Trace, timeMs: number, member?: string, object = "Box") {
  const details = new Details({ trace: signal(trace) } as never);
  return answer({ trace, timeMs, moment: machinesAt(trace, timeMs), details }, { machine: "client1", object, member });
}

Deno.test("the answer follows a value from the server's write to the client's own", () => {
  const trace = holds({ ...BOX, steps: [wait, SET, wait, on("client1", "Box->Count = 1;"), wait] });
  assert.match(why(trace, 200, "Count").text!, /default value/);
  assert.match(why(trace, 400, "Count").text!, /waits for the actor's next update/);
  assert.match(why(trace, 467, "Count").text!, /on its way: the packet left at 433 ms, and arrives at 483 ms/);
  assert.equal(why(trace, 500, "Count").text, "Its latest value has been sent.");
  assert.match(why(trace, 1200, "Count").text!, /This client changed its own copy of Count/);
  assert.equal(differsSinceMs(trace, "client1", "Box", "Count", 1200), 800);
});

Deno.test("a loss, a member that is not replicated and an actor out of range each get their own reason and link", () => {
  const far = { name: "Far", class: "ABox", location: [90_000, 0, 0] };
  const trace = holds({ ...BOX, actors: [...BOX.actors, far], steps: [DROP, SET, wait] });
  const answers = [why(trace, 100, "Count"), why(trace, 100, "Local"), why(trace, 100, undefined, "Far")];
  [/lost/, /not marked Replicated/, /Far is not sent here/].forEach((text, index) =>
    assert.match(answers[index].text!, text)
  );
  const source = BOX.code.split("\n");
  const offset = answers[2].line!.line;
  assert.equal(answers[0].line, undefined);
  assert.match(source[answers[1].line!.line - offset], /int32 Local/);
  assert.equal(answers[0].packet!.arrivalMs, undefined);
});

Deno.test("long arrays differ even where their text is cut alike", () => {
  const steps = [on("server", "Box->List.Init(1, 40);"), wait, on("client1", "Box->List[39] = 2;")];
  const [server, client] = holds({ ...BOX, steps }).machines.map(({ objects }) =>
    objects.find((it) => it.name === "Box")
  );
  assert.ok(differIn(server, client, "List"));
  assert.ok(!differIn(server, client, "Count"));
});

Deno.test("the sequence tells a lost call from a sent one, and leaving from being kicked", () => {
  const ping = on("server", "Box->Ping();");
  const trace = holds({ ...BOX, steps: [DROP, ping, wait, wait, ping, wait, { leave: "client1" }, wait] });
  const onWire = callSequence(trace).filter(({ kind }) => kind !== "ran");
  assert.deepEqual(onWire.map(({ kind }) => kind), ["lost", "sent", "left"]);
});

Deno.test("the tree hides headers and nothing else, and keeps two calls of one RPC apart", () => {
  const trace = holds({ ...BOX, steps: [SET, on("server", "Box->Ping(); Box->Ping();"), wait] });
  const { spans } = trace.packets.find(({ contents }) => contents.includes("Box.Count"))!;
  const rows = (listsHeaders: boolean) => fieldRows(fieldTree(spans!), listsHeaders, new Set()).map(({ node }) => node);
  const names = rows(false).map((node) => isGroup(node) ? node.name : node.label);
  assert.deepEqual(names.filter((name) => !/Box/.test(name)).sort(), ["Count", "Ping()", "Ping()"]);
  assert.deepEqual(rows(true).filter((node) => !isGroup(node)), spans);
});

Deno.test("bars and columns lose no bits, however few there is room for", () => {
  const steps = [{ repeat: 100, steps: [on("server", "Box->Count++;"), { waitMs: 70 }] }];
  const trace = holds({ ...BOX, steps });
  const bars = barsOf(trace.packets, TimeScale.whole(trace), 100, 4);
  assert.ok(bars.length <= 26);
  assert.equal(sumOf(bars, ({ bits }) => bits), trace.totalBits);

  const { members: [count], packets } = trafficOf(trace, "client1");
  assert.deepEqual([count.member, sumOf(count.samples, ({ bits }) => bits)], ["Count", 100 * 40]);
  const columns = new Columns(trace, 17);
  const ticksIn = (column: number) => Math.min(columns.ticksEach, columns.tickCount - column * columns.ticksEach);
  const charted = columns.perTick(packets, ({ timeMs, bits }) => [timeMs, bits]).map((mean, at) => mean * ticksIn(at));
  assert.ok(columns.count <= 17);
  assert.equal(Math.round(sumOf(charted, (bits) => bits)), sumOf(packets, ({ bits }) => bits));
});

Deno.test("a line's cost tells one send from the sum, whether or not the run was labelled", () => {
  const grow = on("server", "Box->List.Add(1); Box->List.Add(2);");
  const code = BOX.code.replace("DOREPLIFETIME(ABox, List)", "\n$&");
  const data = { ...BOX, code, clients: 2, steps: [SET, grow, wait, on("server", "Box->List[0] = 5;"), wait] };
  const costs = traceCosts(holds(data));
  const [count, list] = [...costs.get("test.yaml")!.values()].map(costText);
  assert.equal(count, "2 × 40 bits");
  assert.match(list, /^4 × ~\d+ bits$/);
  assert.deepEqual(traceCosts(simulate(data, false).trace!), costs);
});

Deno.test("an update that is split over packets is one send", () => {
  const trace = holds({ ...BOX, steps: [on("server", "Box->List.Init(1, 500);"), wait] });
  assert.ok(trace.packets.filter(({ contents }) => contents.includes("Box.List")).length > 1);
  assert.deepEqual([...traceCosts(trace).get("test.yaml")!.values()].map(({ sends }) => sends), [1]);
});

Deno.test("the cursor steps by ticks, stays within the run, and puts a new step after its own tick", () => {
  const trace = holds({ ...BOX, steps: [{ waitMs: 110 }] });
  const cursor = new TimeCursor(signal(trace), signal());
  const times = [-1, -1, -1, 1, 1, 1, 1].map((ticks) => {
    cursor.step(ticks);
    return cursor.timeMs.value;
  });
  assert.deepEqual(times, [100, 67, 33, 67, 100, 110, 110]);
  assert.equal(cursor.wantedMs.value, undefined);
  cursor.seek(33);
  assert.equal(cursor.nextStepMs(), 34);

  for (const scale of [TimeScale.whole(trace), TimeScale.page(trace, 2, 100)]) {
    for (const share of [0, 0.03, 0.5, 1]) assert.ok(Math.abs(scale.shareAt(scale.timeAt(share)) - share) < 1e-9);
  }
});

Deno.test("a map measures a copy against the server, and misses only what could be there", () => {
  const actors = [...BOX.actors, { name: "Far", class: "ABox", location: [90_000, 0, 0] }, {
    name: "Own",
    class: "AActor",
  }];
  const trace = holds({ ...BOX, actors, steps: [on("server", "Box->SetActorLocation(FVector(300, 0, 400));"), wait] });
  const [originals, copies] = trace.machines.map(actorsOf);
  const { furthest, missing } = compareActors(originals, copies, sharedNames(trace));
  assert.deepEqual([furthest!.name, furthest!.distance, missing.map(({ name }) => name)], ["Box", 500, ["Far"]]);
});
