import assert from "node:assert/strict";
import { InputError } from "../../core/input/mod.ts";
import { seededRandom, type Trace } from "../../core/net/mod.ts";
import { runScenario } from "../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { actorClass, causes, expect, holds, on, simulate } from "../scenarios.ts";

const BOX = {
  code: actorClass(
    "ABox",
    `UPROPERTY(Replicated) int32 V; UPROPERTY(Replicated) TArray<int32> List;
    int32 Frames, Fired, Up, Down; double Seconds; bool bInOrder = true, bChatters, bCounts; FTimerHandle Timer;
    void PostInitializeComponents() override { Super::PostInitializeComponents(); PrimaryActorTick.bCanEverTick = true; }
    void Tick(float Delta) override { ++Frames; Seconds += Delta; if (bChatters) Chatter(); if (bCounts) { ++V; ForceNetUpdate(); } }
    void Start() { Frames = 0; Seconds = 0; GetWorldTimerManager().SetTimer(Timer, [this] { ++Fired; }, 0.3f, true); }
    UFUNCTION(Server, Unreliable) void Chatter(); void Chatter_Implementation() { ++Up; }
    UFUNCTION(Server, Reliable) void Ask(int32 I); void Ask_Implementation(int32 I) { bInOrder &= I == Up++; Answer(I); }
    UFUNCTION(Client, Reliable) void Answer(int32 I); void Answer_Implementation(int32 I) { bInOrder &= I == Down++; }
    void Change(int32 I) { V = I; List.SetNum(I % 5 + 1); List[I % List.Num()] = I; }`,
    "DOREPLIFETIME(ABox, V); DOREPLIFETIME(ABox, List);",
  ),
  actors: [{ name: "Box", class: "ABox", owner: "PC1" }],
};

function sendTimes({ packets }: Trace, from: string, to: string): number[] {
  return packets.filter((it) => it.from === from && it.to === to && it.sentMs > 0).map(({ sentMs }) => sentMs);
}

Deno.test("ticks, DeltaSeconds and timers follow each machine's own rate", () => {
  const rates = { server: 20, client1: 60, client2: 144, client3: 7, replay: 20 };
  const trace = holds({
    ...BOX,
    replay: true,
    frameRate: { server: 20, clients: 60, client2: 144, client3: 7 },
    steps: [
      { join: "client3" },
      { waitMs: 1000 },
      ...Object.keys(rates).map((machine) => on(machine, "Box->Start();")),
      { waitMs: 2000 },
      ...Object.entries(rates).flatMap(([machine, rate]) => [
        expect(machine, `Box->Frames == ${2 * rate} && FMath::Abs(Box->Seconds - 2) < 1e-4 && Box->Fired == 6`),
        expect(machine, `GetWorld()->GetDeltaSeconds() == 1.f / ${rate}`),
      ]),
    ],
  });
  assert.deepEqual(trace.frameRates, rates);
});

Deno.test("a machine sends and receives only in its own frames", () => {
  const trace = holds({
    ...BOX,
    frameRate: { server: 10, client1: 100 },
    network: { latencyMs: 25 },
    steps: [
      on("client1", "Box->bChatters = true;"),
      on("server", "Box->bCounts = true;"),
      ...[{ waitMs: 99 }, expect("server", "Box->Up == 0"), { waitMs: 1 }, expect("server", "Box->Up == 7")],
      ...[{ waitMs: 29 }, expect("client1", "Box->V == 0"), { waitMs: 1 }, expect("client1", "Box->V == 1")],
      { waitMs: 170 },
    ],
  });
  assert.deepEqual(sendTimes(trace, "server", "client1"), [100, 200, 300]);
  assert.deepEqual(sendTimes(trace, "client1", "server"), Array.from({ length: 30 }, (_, at) => 10 * (at + 1)));
  assert.deepEqual(trace.workByTick.map(({ timeMs }) => timeMs).filter((ms) => ms > 0), [100, 200, 300]);
  assert.deepEqual(causes(trace, "Box", "V", "client1"), ["unchanged", "sent"]);
});

Deno.test("faster frames lower the ping", () => {
  const ping = "FMath::Abs(PlayerState1->GetPingInMilliseconds() - 100) <= 1";
  holds({ frameRate: { server: 100, clients: 100 }, steps: [{ waitMs: 2000 }, expect("client1", ping)] });
});

Deno.test("stating the default rate changes nothing", () => {
  const scenario = { ...BOX, steps: [on("server", "Box->Change(3);"), { waitMs: 500 }] };
  assert.deepEqual(holds({ ...scenario, frameRate: { server: 30, clients: 30 } }), holds(scenario));
});

function lossyRun(seed: number): Trace {
  const random = seededRandom(seed);
  const rate = () => Math.round(5 * 48 ** random());
  const { diagnostics, trace } = simulate({
    ...BOX,
    frameRate: { server: rate(), client1: rate(), client2: rate(), client3: rate() },
    network: { loss: 0.3, latencyMs: Math.round(150 * random()), jitterMs: 60, seed },
    steps: [
      expect("client1", "Box && Box->HasActorBegunPlay()"),
      { join: "client3" },
      ...Array.from({ length: 15 }, (_, index) => [
        on("server", `Box->Change(${index});`),
        on("client1", `Box->Ask(${index});`),
        { waitMs: 45 },
      ]).flat(),
      { network: { loss: 0, jitterMs: 0 } },
      { waitMs: 3000 },
      expect("server", "Box->Up == 15 && Box->bInOrder"),
      expect("client1", "Box->Down == 15 && Box->bInOrder"),
      ...["client1", "client2", "client3"].flatMap((on) =>
        ["Box->V", "Box->List"].map((sameAsServer) => ({ on, sameAsServer }))
      ),
    ],
  }, false);
  assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error"), [], `seed ${seed}`);
  return trace!;
}

Deno.test("at any rates, the same input gives the same trace, and machines agree once loss stops", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const trace = lossyRun(seed);
    assert.ok(trace.packets.some(({ arrivalMs }) => arrivalMs === undefined));
    assert.equal(JSON.stringify(lossyRun(seed)), JSON.stringify(trace));
  }
});

Deno.test("a large run labels a slow client's RPC when its packet is asked for", () => {
  const text = JSON.stringify({
    ...BOX,
    frameRate: { server: 120, clients: 10 },
    steps: [{ waitMs: 105 }, on("client1", "Box->Ask(0);"), { waitMs: 200 }],
  });
  const scenario = parseScenario({ name: "test.yaml", text }, () => assert.fail());
  const call = (tick?: number) =>
    runScenario(scenario, [], { keep: "totals", detail: { tick } }).trace!.packets
      .find(({ contents }) => contents.includes("Box.Ask()"))!;
  assert.equal(call().spans, undefined);
  assert.ok(call(call().tick).spans);
});

Deno.test("a frame rate that is out of range, or for no machine, is refused on its line", () => {
  const refusals = [
    ["  60", /keys with values/],
    ["  server: 0", /from 5 to 240/],
    ["  clients: 59.94", /whole number/],
    ["  client1: 1000", /from 5 to 240/],
    ["  client3: 60", /'client3', which is not/],
    ["  client: 60", /'client', which is not/],
  ] as const;
  for (const [line, message] of refusals) {
    assert.throws(
      () => parseScenario({ name: "test.yaml", text: `frameRate:\n${line}\n` }, () => assert.fail()),
      (error) =>
        error instanceof InputError && message.test(error.diagnostics[0].message) && error.diagnostics[0].line === 2,
    );
  }
});
