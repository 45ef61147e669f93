import assert from "node:assert/strict";
import { stringify } from "yaml";
import { applyExperiment, type Experiment } from "../../core/scenario/experiment.ts";
import { runScenario, streamScenario } from "../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { machinesAt, tickAt, type Trace } from "../../core/net/mod.ts";
import { assertSpansCover } from "../assertions.ts";
import { actorClass, on, wait } from "../scenarios.ts";

function scenarioOf(count: number) {
  const data = {
    code: actorClass("ABox", "UPROPERTY(Replicated) int32 V;", "DOREPLIFETIME(ABox, V);"),
    actors: [{ name: "Box", class: "ABox", count }],
    steps: [
      ...[wait, on("server", "Box1->V = 1; Pawn1->SetActorLocation(FVector(7, 0, 0));"), wait],
      ...[{ join: "client3" }, { leave: "client2" }, on("server", "Box2->Destroy();"), wait],
    ],
  };
  return parseScenario({ name: "test.yaml", text: stringify(data) }, () => assert.fail());
}
const small = scenarioOf(2);

function objectAt(trace: Trace, ms: number, machine: string, object: string) {
  return machinesAt(trace, ms).machines.find(({ name }) => name === machine)?.objects.find(({ name }) =>
    name === object
  );
}
const valueAt = (trace: Trace, ms: number, machine: string) => objectAt(trace, ms, machine, "Box1")?.members[0]?.value;
const played = (experiment: Experiment, actions = []) => runScenario(applyExperiment(small, experiment, actions));

Deno.test("the history gives what each machine held at any moment", () => {
  const trace = runScenario(small).trace!;
  assert.deepEqual([399, 400].map((ms) => valueAt(trace, ms, "server")), ["0", "1"]);
  assert.deepEqual([499, 500].map((ms) => valueAt(trace, ms, "client1")), ["0", "1"]);
  assert.deepEqual([499, 500].map((ms) => objectAt(trace, ms, "client1", "Pawn1")!.location![0]), [0, 0]);
  assert.deepEqual([499, 500].map((ms) => objectAt(trace, ms, "client2", "Pawn1")!.location![0]), [0, 7]);
  assert.deepEqual([850, 950].map((ms) => objectAt(trace, ms, "client1", "Box2") !== undefined), [true, false]);
  const roll = (ms: number) =>
    machinesAt(trace, ms).machines.map(({ name, connected }) => `${name} ${connected}`).slice(2);
  assert.deepEqual([roll(799), roll(800)], [["client2 true"], ["client2 false", "client3 true"]]);
  assert.equal(objectAt(trace, 0, "server", "Box1")!.cullDistance, 15_000);
});

Deno.test("a large run leaves out spans, values and causes until they are asked for, and is the same run", () => {
  const large = scenarioOf(400);
  const plain = runScenario(large).trace!;
  const update = plain.packets.find(({ contents }) => contents.includes("Box1.V"))!;
  assert.equal(update.spans, undefined);
  assert.equal(machinesAt(plain, update.sentMs).hasMembers, false);
  assert.equal(tickAt(plain, update.sentMs), update.tick);

  const detailed = runScenario(large, [], { detail: { tick: update.tick, explained: ["Box1"] } }).trace!;
  assert.deepEqual(detailed.packets.map(({ hex }) => hex), plain.packets.map(({ hex }) => hex));
  assertSpansCover(detailed.packets[update.id]);
  assert.deepEqual(["server", "client1"].map((machine) => valueAt(detailed, update.sentMs, machine)), ["1", "0"]);
  const historyOf = ({ properties }: Trace) =>
    properties.find(({ object }) => object === "Box1")!.deliveries[0].history;
  assert.equal(historyOf(plain), undefined);
  assert.ok(historyOf(detailed)!.some(({ cause, fromMs }) => cause === "sent" && fromMs === update.sentMs));
});

Deno.test("looking at a run before its end changes nothing", () => {
  const progress = streamScenario(small);
  const durations: number[] = [];
  let step = progress.next();
  for (; !step.done; step = progress.next()) durations.push(step.value()!.trace!.durationMs);
  assert.deepEqual([durations[0], durations.at(-1), new Set(durations).size], [0, 1200, 37]);
  assert.deepEqual(step.value, runScenario(small));
});

Deno.test("a run can also pause as each machine is set up, and has no result until the first tick", () => {
  const progress = streamScenario(small, [], { pausesInSetUp: true });
  let [step, early] = [progress.next(), 0];
  for (; !step.done && !step.value(); step = progress.next()) early++;
  assert.equal(early, 3 + small.clients);
  while (!step.done) step = progress.next();
  assert.deepEqual(step.value, runScenario(small));
});

Deno.test("an empty experiment is the same run, and each intervention becomes a step at its time", () => {
  const plain = runScenario(small).trace!;
  assert.deepEqual(played({}).trace, plain);

  const { from, to, ordinal, id } = plain.packets.find(({ to, contents }) =>
    to === "client1" && contents.includes("Box1.V")
  )!;
  const dropped = played({ interventions: [{ kind: "drop", from, to, ordinal }] }).trace!;
  assert.deepEqual(dropped.packets.filter(({ arrivalMs }) => arrivalMs === undefined).map((packet) => packet.id), [id]);

  const typed = played({ interventions: [{ kind: "console", atMs: 1100, on: "client1", code: "Box1->V = 5" }] }).trace!;
  assert.deepEqual([1099, 1100].map((ms) => valueAt(typed, ms, "client1")), ["1", "5"]);
  assert.ok(typed.durationMs > 1500);

  assert.equal(valueAt(played({ network: { latencyMs: 300 } }).trace!, 700, "client1"), "0");
  const [mistake] =
    played({ interventions: [{ kind: "console", atMs: 0, on: "server", code: "Bix1->V = 5;" }] }).diagnostics;
  assert.deepEqual([mistake.file, mistake.line, mistake.code], ["<console>", 1, "unsupported"]);
});
