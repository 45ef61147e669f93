import assert from "node:assert/strict";
import { actorClass, expect, on, say, simulate, wait } from "../scenarios.ts";

const BOX = {
  code: actorClass("ABox", "UPROPERTY(Replicated) int32 N = 0;", "DOREPLIFETIME(ABox, N);"),
  actors: [{ name: "Box", class: "ABox" }],
};

Deno.test("each kind of check says what it expected, and on failure what it found", () => {
  const { outcomes, figures } = simulate({
    ...BOX,
    steps: [
      on("server", `Box->N = 7; ${say("Set")}`),
      { ...expect("client1", "Box->N == 7"), because: "It takes time." },
      wait,
      { on: "client1", read: "Box->N", as: "count" },
      { on: "server", logged: "Set" },
      { on: "client1", logged: "Set" },
      { connected: { client1: false, client3: false } },
      { budget: { to: "client1", actor: "Box", property: "N", minBits: 1, maxBits: 39 }, as: "bits" },
    ],
  });
  assert.deepEqual(outcomes.map(({ passed, message }) => [passed, message]), [
    [
      false,
      "It takes time. On client1 at 0 ms, expected Box->N == 7. There, Box->N is 0. Box.N: It waits for the actor's next update. (test.yaml:2)",
    ],
    [true, "client1: Box->N is 7"],
    [true, 'server: a log line with "Set"'],
    [false, 'On client1 at 400 ms, expected a log line with "Set". There is none.'],
    [false, "On server at 400 ms, expected client1 to be disconnected. It is connected."],
    [true, "server: client3 to be disconnected"],
    [true, "server: at least 1 bits for Box.N to client1 (40)"],
    [false, "On server at 400 ms, expected at most 39 bits for Box.N to client1. It was 40."],
  ]);
  assert.deepEqual(figures, { count: 7, bits: 40 });
});

Deno.test("a step that names what the run lacks stops it", async (t) => {
  const mistakes: [object, RegExp][] = [
    [expect("client3", "true"), /There is no client3 at this point/],
    [{ join: "client1" }, /client1 is already connected/],
    [{ budget: { actor: "Boxx", maxBits: 1 } }, /There is no actor named Boxx\. Did you mean '?Box/],
    [{ budget: { property: "Missing", maxBits: 1 } }, /a replicated property or an RPC named Missing/],
    [{ on: "server", ran: "Missing", times: 0 }, /an RPC named Missing/],
    [{ on: "server", ran: "Boxx.Open", times: 0 }, /There is no actor named Boxx/],
  ];
  for (const [step, message] of mistakes) {
    await t.step(JSON.stringify(step), () => {
      const { diagnostics, trace } = simulate({ ...BOX, steps: [step] });
      assert.deepEqual([diagnostics.map(({ code }) => code), trace], [["type"], undefined]);
      assert.match(diagnostics[0].message, message);
    });
  }
});

Deno.test("an actor that a machine lacks fails an expectation, with advice if it does not replicate", () => {
  const failure = (defaults: object) =>
    simulate({
      code: "UCLASS() class ARock : public AActor { GENERATED_BODY() public: int32 N = 1; };",
      actors: [{ name: "Rock", class: "ARock", location: [1e6, 0, 0] }],
      defaults,
      steps: [expect("client1", "Rock->N == 1")],
    }).outcomes[0].message;
  assert.match(failure({}), /has no Rock\. Rock does not replicate\..* defaults: \{ ARock: \{ bReplicates: true/);
  assert.match(
    failure({ ARock: { bReplicates: true } }),
    /That machine has no Rock\. Rock is not sent here, as it is beyond its cull distance\.$/,
  );
});

Deno.test("ran counts an RPC's runs on one machine since measuring started, and says what stopped it", () => {
  const { outcomes } = simulate({
    code: actorClass("ABox", "UFUNCTION(Server, Reliable) void Open(); void Open_Implementation() {}"),
    actors: [{ name: "Box", class: "ABox", owner: "PC1" }, { name: "Box2", class: "ABox" }],
    steps: [
      on("client1", "Box->Open(); Box->Open(); Box2->Open();"),
      wait,
      { on: "server", ran: "Open", times: 2 },
      { on: "server", ran: "Box.Open", times: 1 },
      { on: "server", ran: "Box2.Open" },
      { on: "client1", ran: "Open", times: 0 },
      { measure: "start" },
      { on: "server", ran: "Open", times: 0 },
    ],
  });
  assert.deepEqual(outcomes.map(({ message }) => message), [
    "server: Open to have run 2 times",
    "On server at 400 ms, expected Box.Open to have run once. It ran 2 times.",
    "On server at 400 ms, expected Box2.Open to have run. It ran 0 times. On client1: client1 does not own Box2.",
    "client1: Open not to have run",
    "server: Open not to have run",
  ]);
});

Deno.test("sameAsServer compares a client's value with the server's, and says why they differ", () => {
  const same = { on: "client1", sameAsServer: "Box->N" };
  const { outcomes } = simulate({
    ...BOX,
    steps: [same, on("client1", "Box->N = 2;"), same, on("server", "Box->Destroy();"), same],
  });
  assert.deepEqual(outcomes.map(({ passed }) => passed), [true, false, false]);
  assert.match(outcomes[1].message, /It is 2 there, and 0 on the server\. Box\.N: This client changed its own copy/);
  assert.match(outcomes[2].message, /On the server it has no value/);
});

Deno.test("a skipped function gives zero, a skipped override runs its parent's version, and each is a warning", () => {
  const code = actorClass(
    "ABox",
    `AActor* Missing; int32 Size() { return Missing->Tags.Num() + 1; }
    virtual void BeginPlay() override { Super::BeginPlay(); Missing->Destroy(); }`,
  );
  const skipping = (...skip: string[]) =>
    simulate({ ...BOX, code, skip, steps: [expect("client1", "Box->HasActorBegunPlay() && Box->Size() == 0")] })
      .diagnostics;
  assert.deepEqual(
    skipping("ABox::BeginPlay", "ABox::Size").filter(({ code }) => code !== "no-root").map(({ message }) => message),
    [
      "ABox::BeginPlay did not run, as the scenario skips it.",
      "ABox::Size did not run, as the scenario skips it.",
    ],
  );
  assert.match(skipping("ABox::Sise")[0].message, /ABox::Sise is not one\. Did you mean 'Size'/);
  assert.match(skipping("AActor::Tick")[0].message, /your own classes/);
});

Deno.test("the trace shows an array of structs that have no default constructor", () => {
  const code = `struct FRow { int32 N; FRow(int32 In) : N(In) {} };\n${actorClass("ABox", "TArray<FRow> Rows;")}`;
  const { trace } = simulate({ ...BOX, code, steps: [on("server", "Box->Rows.Add(FRow(3));")] });
  assert.equal(trace!.machines[0].objects.find(({ name }) => name === "Box")!.members[0].value, "[{N: 3}]");
});

Deno.test("a secret may be a component's member, replicated or not, and a misspelt one is refused", () => {
  const messages = (property: string) =>
    simulate({
      code: actorClass(
        "UPart",
        "UPROPERTY(Replicated) int32 Open = 0; int32 Kept = 0;",
        "DOREPLIFETIME(UPart, Open);",
        "UActorComponent",
      )
        .replace("bReplicates = true;", "SetIsReplicatedByDefault(true);") +
        `UCLASS() class AHero : public APawn { GENERATED_BODY() public: UPart* Part;
          AHero() { Part = CreateDefaultSubobject<UPart>("Part"); } };`,
      classes: { pawn: "AHero" },
      steps: [on("server", "Pawn1->Part->Open = Pawn1->Part->Kept = 5;"), wait, {
        neverSent: { to: "client2", property },
      }],
    }).diagnostics.map(({ code }) => code);
  assert.deepEqual(["Open", "Kept", "Kpet"].map(messages), [["expectation"], [], ["type"]]);
});
