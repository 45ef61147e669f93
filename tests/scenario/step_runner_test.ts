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
