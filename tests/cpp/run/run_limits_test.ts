import assert from "node:assert/strict";
import { type Diagnostic, LIMITS } from "../../../core/cpp/mod.ts";
import { RunLimits } from "../../../core/net/machine/run_limits.ts";
import { runScenario } from "../../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../../core/scenario/scenario_schema.ts";
import { Engine } from "../../../core/unreal/mod.ts";
import { actorClass, holds, on, simulate, wait } from "../../scenarios.ts";
import { inspect, trip } from "../../serializers.ts";

function assertLimit(run: () => { diagnostics: readonly Diagnostic[] }, sentence: RegExp) {
  let diagnostics: readonly Diagnostic[];
  try {
    ({ diagnostics } = run());
  } catch (error) {
    if (!(error instanceof Error) || !("diagnostics" in error)) throw error;
    diagnostics = error.diagnostics as Diagnostic[];
  }
  assert.equal(diagnostics[0]?.code, "limit", diagnostics[0]?.message);
  assert.match(diagnostics[0].message, sentence);
}

const SERIALIZERS: [string, string, RegExp][] = [
  ["endless writing", "for (;;) Ar << A;", /step budget/],
  ["endless writing of single bits", "for (;;) Ar.SerializeBits(&A, 1);", /step budget/],
  ["endless writing of text", 'FString S = TEXT("text"); for (;;) Ar << S;', /step budget/],
  ["endless reading", "while (Ar.IsLoading()) Ar << A;", /step budget/],
  ["a serializer that calls itself", "NetSerialize(Ar, Map, bOutSuccess);", /512 deep/],
  ["endless logging", 'for (;;) UE_LOG(LogTemp, Log, TEXT("%d"), A++);', /step budget/],
];

for (const [name, body, sentence] of SERIALIZERS) {
  Deno.test(`${name} is past a limit`, () => assertLimit(() => inspect("int32 A;", body), sentence));
}

const thing = (members: string, steps: object[]) => ({
  code: actorClass("AThing", members),
  clients: 1,
  actors: [{ name: "Thing", class: "AThing", owner: "PC1" }],
  steps,
});
const echo = (calls: number) =>
  `UFUNCTION(Server, Unreliable) void Up(); void Up_Implementation() { ${"Down();".repeat(calls)} }
  UFUNCTION(Client, Unreliable) void Down(); void Down_Implementation() { ${"Up();".repeat(calls)} }`;

const SCENARIOS: [string, object, RegExp][] = [
  [
    "a multicast that calls itself",
    thing("UFUNCTION(NetMulticast, Unreliable) void M(); void M_Implementation() { M(); }", [
      on("server", "Thing->M();"),
    ]),
    /512 deep|too deeply/,
  ],
  ["endless RPCs in one tick", thing(echo(0), [on("client1", "for (;;) Thing->Up();")]), /budget|limit/],
  [
    "endless spawning",
    thing("", [on("server", "for (;;) Thing->GetWorld()->SpawnActor<AThing>();")]),
    /20,000 actors|step budget/,
  ],
  [
    "RPCs that answer each call with two",
    thing(echo(2), [on("client1", "Thing->Up();"), { waitMs: 60_000 }]),
    /RPC calls/,
  ],
  [
    "values that pile up from step to step",
    thing("FString Kept[3];", [
      ...[0, 1, 2].map((index) =>
        on("server", `FString& S = Thing->Kept[${index}] = "x"; for (int32 I = 0; I < 26; I++) S += S;`)
      ),
      wait,
    ]),
    /256 MB/,
  ],
  ["65 clients", { clients: 65, steps: [wait] }, /64/],
  ["eleven minutes", { steps: [{ waitMs: 330_000 }, { waitMs: 330_000 }] }, /minutes/],
];

for (const [name, scenario, sentence] of SCENARIOS) {
  Deno.test(`${name}: past a limit`, () => assertLimit(() => simulate(scenario), sentence));
}

Deno.test("RPCs that answer each call with one go on until the scenario ends", () => {
  const { packets } = holds(thing(echo(1), [on("client1", "Thing->Up();"), { waitMs: 2000 }]));
  assert.ok(packets.filter(({ contents }) => contents.includes("Thing.Up()")).length > 5);
});

const aliases = Array.from({ length: 30 }, (_, level) => `k${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`);
const YAML: [string, string, RegExp][] = [
  ["a YAML alias bomb", `k0: &a0 [x]\n${aliases.join("")}`, /alias/i],
  ["deeply nested YAML", `steps: ${"[".repeat(50_000)}${"]".repeat(50_000)}`, /nest|deep/],
];

for (const [name, text, sentence] of YAML) {
  Deno.test(`${name} is past a limit`, () =>
    assertLimit(() => runScenario(parseScenario({ name: "test.yaml", text }, () => assert.fail())), sentence));
}

Deno.test("a value cannot set __proto__, as names that start with two underscores are the engine's", () => {
  const value = JSON.parse('{"__proto__": {"X": 7}}');
  assert.equal(inspect("UPROPERTY() FIntPoint __proto__;", "Ar << __proto__;", { value }).diagnostics[0].code, "input");
  assert.ok(!("X" in {}));
});

for (const name of ["constructor", "toString"]) {
  Deno.test(`a member named ${name} is sent like any other`, () => {
    const { received } = trip(`UPROPERTY() int32 ${name} = 1;`, `Ar << ${name};`, JSON.parse(`{"${name}": 7}`));
    assert.deepEqual(Object.entries(received), [[name, 7]]);
    assert.equal(trip(`UPROPERTY() FIntPoint ${name};`, `Ar << ${name};`).bitCount, 64);
  });
}

for (const name of ["__proto__", "constructor", "toString"]) {
  Deno.test(`an actor and a property named ${name} replicate like any other`, () => {
    const { packets } = holds({
      code: actorClass("AThing", `UPROPERTY(Replicated) int32 ${name};`, `DOREPLIFETIME(AThing, ${name});`),
      actors: [{ name, class: "AThing" }],
      steps: [on("server", `${name}->${name} = 3;`), wait, { on: "client1", expect: `${name}->${name} == 3` }],
    });
    assert.ok(packets.some(({ contents }) => contents.includes(`${name}.${name}`)));
  });
}

Deno.test("each update that is sent adds to the steps that a run may use", () => {
  const at = { file: "Run.yaml", line: 1, column: 1 };
  const spendEleven = (updatesEach: number) => {
    const engine = new Engine([], () => {});
    const limits = new RunLimits(engine, () => []);
    for (let tick = 0; tick < 11; tick++) {
      for (let update = 0; update < updatesEach; update++) limits.addUpdate();
      engine.runtime.charge(LIMITS.steps);
      limits.renew(at);
    }
  };
  assert.throws(() => spendEleven(0), /step budget of 500 million/);
  spendEleven(5000);
});
