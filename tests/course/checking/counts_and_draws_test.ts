import assert from "node:assert/strict";
import { lessonRequest, runChecks, runLesson } from "../../../core/course/checking/run_lesson.ts";
import { HEADER, purseLesson, STRUCT, vault, vaultLesson, verdict } from "./scratch_lesson.ts";

const WAIT = { waitMs: 300 };

Deno.test("calls and RPCs are counted from the run", async (t) => {
  const press = [{ on: "client1", do: "Vault->ServerOpen(); Vault->ServerOpen();" }, WAIT];
  const cases: [steps: object[], message: RegExp][] = [
    [[{ on: "server", called: "Vault.Open", times: 2 }], /^$/],
    [[{ on: "server", called: "AVault::Open", atLeast: 1, atMost: 2 }], /^$/],
    [[{ on: "server", called: "Open", atMost: 1 }], /Open to have run at most once\. It ran 2 times/],
    [[{ on: "client1", called: "Open" }], /It ran 0 times/],
    [[{ on: "server", called: "PC1.Open" }], /It ran 0 times/],
    [[{ measure: "start" }, { on: "server", called: "Open", times: 0 }], /^$/],
    [[{ on: "server", called: "Opne" }], /no function named Opne.*Open/],
    [[{ on: "server", ran: "ServerOpen", atLeast: 3 }], /at least 3 times\. It ran 2 times/],
    [[{ on: "client1", sent: "*", atMost: 1 }], /It was sent 2 times/],
    [[{ on: "client2", sent: "Vault.ServerOpen", times: 0 }], /^$/],
    [[{ on: "client1", do: "Vault->ServerOpen();" }, { on: "client1", sent: "ServerOpen", times: 3 }], /^$/],
  ];
  for (const [steps, message] of cases) {
    await t.step(
      JSON.stringify(steps),
      () => assert.match(verdict(vaultLesson({ steps: [...press, ...steps] }), HEADER), message),
    );
  }
});

Deno.test("a secret is judged by the wire", async (t) => {
  const secret = (keys: object) =>
    vaultLesson({
      steps: [{ on: "server", do: "Vault->Gold = 48213; Vault->Open();" }, WAIT, { measure: "start" }, {
        neverSent: { to: "client2", ...keys },
      }],
    });
  const byRpc = (parameter: string, argument: string, above = "") =>
    vault({
      above,
      inside:
        `UFUNCTION(NetMulticast, Reliable) void Tell(${parameter} Told); void Tell_Implementation(${parameter} Told) {}`,
    })
      .replace("{ ++Opened; }", `{ Tell(${argument}); }`);
  assert.equal(verdict(secret({ actor: "Vault", property: "Gold", value: 48213 }), HEADER), "");
  assert.match(verdict(secret({ actor: "Vault" }), HEADER), /Vault never to be sent to client2/);
  const toAll = HEADER.replace("COND_OwnerOnly", "COND_None");
  assert.match(verdict(secret({ property: "Gold" }), toAll), /40 bits of it were sent/);
  const discards = STRUCT.replace("Ar << Gold << Place;", "uint32 Copy = Gold; Ar.SerializeIntPacked(Copy);");
  const leaks = {
    "a property": toAll,
    "a narrower integer": byRpc("uint16", "Gold"),
    "a float": byRpc("float", "Gold"),
    "text": byRpc("const FString&", 'FString::Printf(TEXT("has %d gold"), Gold)'),
    "an array": byRpc("const TArray<int32>&", "{ 1, Gold }"),
    "a vector": byRpc("FVector_NetQuantize", "FVector(0, Gold, 0)"),
    "a serializer that discards it": byRpc("FPurse", "FPurse{ Gold }", discards),
    "the set-up": vault({
      inside: "virtual void BeginPlay() override { Super::BeginPlay(); if (HasAuthority()) Gold = 48213; }",
    })
      .replace("COND_OwnerOnly", "COND_InitialOnly"),
  };
  for (const [title, text] of Object.entries(leaks)) {
    await t.step(title, () => assert.match(verdict(secret({ value: 48213 }), text), /The value was sent in /));
  }
});

Deno.test("drawn values are the same everywhere, repeat, and change with the request's seed", () => {
  const draw = {
    Gold: [1, 99999],
    X: { from: -900, to: -100, step: 0.5 },
    Ms: { oneOf: [250, 400] },
    Code: { letters: 5 },
  };
  const actors = [{ name: "Vault", class: "AVault", owner: "PC1", location: ["$X", 0, 0] }];
  const steps = [
    { on: "server", do: 'Vault->Gold = $Gold; Vault->Code = TEXT("$Code");' },
    { waitMs: "$Ms" },
    { on: "server", expect: "Vault->GetActorLocation().X-$X == 0 && Vault->Code.Len() == 5" },
    { on: "client1", expect: "Vault->Gold == $Gold" },
  ];
  const parsed = vaultLesson({ draw, actors, steps });
  for (const seed of [undefined, 1, 2]) assert.equal(verdict(parsed, HEADER, seed), "");

  const wrong = HEADER.replace("COND_OwnerOnly", "COND_Never");
  const message = verdict(parsed, wrong);
  const [, ms, gold] = /at (\d+) ms, expected Vault->Gold == (\d+)\./.exec(message)!;
  assert.match(message, new RegExp(`In this run, X is -[\\d.]+, Gold is ${gold}, Code is [A-Z]{5}, Ms is ${ms}\\.`));
  assert.equal(verdict(parsed, wrong), message);
  const hardCoded = wrong.replace("Gold = 0", `Gold = ${gold}`);
  assert.equal(verdict(parsed, hardCoded), "");
  assert.notEqual(verdict(parsed, hardCoded, 7), "");
});

Deno.test("the page can show the run of the seed that failed", () => {
  const { lesson } = vaultLesson({
    draw: { Gold: [1, 99999] },
    steps: [{ on: "server", expect: "Vault->Gold == $Gold" }],
  });
  const [check] = lesson.stages[0].checks;
  assert.ok(check.kind === "scenario" && lesson.exercise.kind === "network");
  const request = lessonRequest(lesson, lesson.files);
  const [[{ message, failedAt }]] = runChecks({ ...request, checks: [[{ ...check, seeds: [5] }]] });
  const exercise = { ...lesson.exercise, scenario: check.scenario };
  const shown = runLesson({ ...request, exercise, checks: [], experiment: { network: { seed: failedAt!.seed } } });
  assert.equal(`${shown.diagnostics[0].message} (Network seed 5.)`, message);
  assert.ok(!verdict({ ...vaultLesson({ steps: [] }), lesson }, HEADER).startsWith(shown.diagnostics[0].message));
});

Deno.test("a serializer's case draws its values", () => {
  const lesson = purseLesson([{ draw: { N: [1, 99999] }, value: { Gold: "$N" }, expect: "Received.Gold == $N" }]);
  assert.equal(verdict(lesson, STRUCT, 3), "");
  const wrong = STRUCT.replace("<< Gold ", "");
  assert.match(verdict(lesson, wrong), /Received.Gold == (\d+)\..*Sent: Gold \1\. \(In this run, N is \1\.\)/);
  assert.notEqual(verdict(lesson, wrong, 3), verdict(lesson, wrong));
});

Deno.test("a mistake in a draw or a count is refused when the lesson is read", () => {
  const cases: [scenario: object, message: RegExp][] = [
    [{ draw: { Ms: [1, 2] }, steps: [{ waitMs: "$MS" }] }, /'draw' has no MS/],
    [{ draw: { Ms: [-5, 2] }, steps: [{ waitMs: "$Ms" }] }, /not negative/],
    [{ draw: { Ms: [1, 9e8] }, steps: [{ waitMs: "$Ms" }] }, /ten simulated minutes/],
    [{ draw: { Ms: [9, 2] } }, /least is above its most/],
    [{ steps: [{ neverSent: { to: "client1" } }] }, /needs an 'actor'/],
    [{ steps: [{ on: "server", called: "Open", times: 1, atMost: 2 }] }, /'times' is exact/],
  ];
  for (const [scenario, message] of cases) assert.throws(() => vaultLesson(scenario), message);
});
