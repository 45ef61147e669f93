import assert from "node:assert/strict";
import { DiagnosticList } from "../../core/cpp/mod.ts";
import { causeOf, errorOf } from "../../core/net/mod.ts";
import { engineOptions, runScenario, ScenarioRun } from "../../core/scenario/mod.ts";
import { Engine } from "../../core/unreal/mod.ts";
import { actorClass, expect, on, say, scenarioOf } from "../scenarios.ts";

const CODE = actorClass(
  "ABox",
  `UPROPERTY(Replicated) int32 Count = 0; UPROPERTY(Replicated) int32 Rare = 0; UPROPERTY(Replicated) int32 Code = 0;
  UFUNCTION(Client, Reliable) void Tell(); void Tell_Implementation() {}
  UFUNCTION(NetMulticast, Unreliable) void Flash(); void Flash_Implementation() {}
  UFUNCTION(Server, Reliable) void Ask(); void Ask_Implementation() {}
  void Tick(float Seconds) override { if (HasAuthority()) { ++Count; Tell(); Flash(); ${say("%d!", "Count")} } }`,
  "DOREPLIFETIME(ABox, Count); DOREPLIFETIME(ABox, Rare); DOREPLIFETIME(ABox, Code);",
).replace("bReplicates = true;", "$& bAlwaysRelevant = true; PrimaryActorTick.bCanEverTick = true;");

/** Packets, losses, RPCs and log lines at every tick. */
const busy = (...steps: object[]) => ({
  code: CODE,
  clients: 8,
  network: { latencyMs: 40, jitterMs: 50, loss: 0.2 },
  actors: [{ name: "Box", class: "ABox", owner: "PC1" }, { name: "Other", class: "ABox", owner: "PC2" }],
  steps,
});

/** Corrected for as long as it lasts. */
const running = (seconds: number) => ({
  classes: { pawn: "ACharacter" },
  clients: 1,
  network: { latencyMs: 40, loss: 0.1 },
  steps: [
    { on: "client1", press: "Pawn.Move" },
    on("client1", "Pawn1->GetCharacterMovement()->MaxWalkSpeed = 900;"),
    { waitMs: seconds * 1000 },
  ],
});

/** The most records that were held in each third of a run. */
function peaks(data: object, keeping: "summary" | "verdict") {
  const scenario = scenarioOf(data);
  const engine = new Engine(scenario.files, new DiagnosticList().add, engineOptions(scenario, scenario.files));
  const run = new ScenarioRun(engine, scenario, { labels: false, keeping });
  const counts = [...run.run().map(() => run.simulation.recorder.recordCount)];
  engine.program.release();
  return [0, 1, 2].map((third) =>
    Math.max(...counts.slice(third * counts.length / 3, (third + 1) * counts.length / 3))
  );
}

Deno.test("what a verdict or a summary keeps does not grow with the run", () => {
  for (const [first, , last] of [peaks(busy({ waitMs: 18_000 }), "verdict"), peaks(running(60), "summary")]) {
    assert.ok(last < 1.25 * first && last < 4000, `${first} records at first, and ${last} at last`);
  }
});

Deno.test("checks say the same of what has been forgotten", () => {
  const scenario = scenarioOf(busy(
    on("server", "Box->Code = 987654;"),
    { waitMs: 300 },
    on("client3", "Box->Ask();"),
    { waitMs: 6000 },
    { on: "server", ran: "Box.Ask" },
    { on: "server", sent: "*", times: 0 },
    { on: "server", logged: "77!" },
    { on: "client1", logged: "77!" },
    { neverSent: { value: 987654, to: "client2" } },
    { neverSent: { value: 987655, to: "client2" } },
    { budget: { to: "client1", maxBits: 1 } },
    { measure: "start" },
    { waitMs: 4000 },
    { on: "client1", ran: "Tell", times: 0 },
    { on: "client4", ran: "Other.Flash", times: 0 },
    { network: { loss: 1 }, on: "client5" },
    on("server", "Box->Rare = 1;"),
    { waitMs: 6000 },
    expect("client5", "Box->Rare == 1"),
  ));
  const [whole, ...brief] = (["totals", "summary", "verdict"] as const).map((keep) =>
    runScenario(scenario, [], { keep })
  );
  const { outcomes, trace } = whole;
  assert.deepEqual(outcomes.map(({ passed }) => Number(passed)).join(""), "0010010000");
  assert.match(outcomes[0].message, /client3/);
  assert.match(outcomes.at(-1)!.message, /lost/);
  for (const { outcomes: same, bitCount } of brief) assert.deepEqual([same, bitCount], [outcomes, whole.bitCount]);
  const routes = [...Map.groupBy(trace!.packets, ({ from, to }) => `${from} ${to}`).values()].map((sent) => ({
    from: sent[0].from,
    to: sent[0].to,
    packets: sent.length,
    lost: sent.filter(({ arrivalMs }) => arrivalMs === undefined).length,
    bits: sent.reduce((sum, { bitCount }) => sum + bitCount, 0),
  }));
  const { summary } = brief[0];
  assert.deepEqual([summary!.routes, summary!.bandwidth, summary!.log], [routes, trace!.bandwidth, trace!.log]);
});

Deno.test("a reason names a packet that was lost long ago", () => {
  const data = busy(
    { network: { loss: 0, jitterMs: 0 } },
    { waitMs: 1000 },
    { network: { loss: 1 }, on: "client5" },
    on("server", "Box->Rare = 1;"),
    { waitMs: 100 },
    on("server", "Box->SetNetUpdateFrequency(0.01f);"),
    { waitMs: 100 },
    { network: { loss: 0 }, on: "client5" },
    { waitMs: 8000 },
    expect("client5", "Box->Rare == 1"),
  );
  assert.match(
    runScenario(scenarioOf(data), [], { keep: "verdict" }).outcomes[0].message,
    /left at 1,0\d\d ms was lost/,
  );
});

Deno.test("a summary's corrections are those of the trace, added up", () => {
  const scenario = scenarioOf(running(30));
  const trace = runScenario(scenario, [], { keep: "totals" }).trace!;
  const { corrections } = trace.movement;
  assert.deepEqual(runScenario(scenario, [], { keep: "summary" }).summary!.characters, [{
    actor: "Pawn1",
    client: "client1",
    sent: corrections.length,
    applied: corrections.filter(({ applied }) => applied).length,
    largestErrorCm: Math.max(...corrections.map(errorOf)),
    causes: [...Map.groupBy(corrections, (it) => causeOf(trace, it).kind).values()]
      .map((alike) => ({ cause: causeOf(trace, alike[0]), first: alike[0], count: alike.length })),
  }]);
});

Deno.test("streamed packets are the trace's, and a trace that outgrows its limit is refused", () => {
  const scenario = scenarioOf(busy({ waitMs: 2000 }));
  const { trace, packets } = runScenario(scenario, [], { streamsPackets: true });
  assert.deepEqual({ ...trace, packets: [...packets!] }, runScenario(scenario).trace);
  const [refusal] = runScenario(scenarioOf(busy({ waitMs: 600_000 })), [], { maxMegabytes: 2 }).diagnostics;
  assert.equal(refusal.code, "limit");
  assert.match(refusal.message, /trace went past the limit of 2 MB after \d simulated seconds/);
});
