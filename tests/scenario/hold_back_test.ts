import assert from "node:assert/strict";
import { actorClass, causes, expect, holds, on, said, say, simulate, wait } from "../scenarios.ts";

const BOX = {
  code: actorClass(
    "ABox",
    `UPROPERTY(Replicated) int32 A = 0; UPROPERTY(Replicated) int32 B = 0;
    UFUNCTION(NetMulticast, Reliable) void Ring(int32 N); void Ring_Implementation(int32 N) { ${say("Ring %d", "N")} }`,
    "DOREPLIFETIME(ABox, A); DOREPLIFETIME(ABox, B);",
  ),
  actors: [{ name: "Box", class: "ABox" }],
};
const hold = (holdBack, client = "client1") => ({ on: client, holdBack });
const release = (letThrough, client = "client1") => ({ on: client, letThrough });

Deno.test("a held property is late for one client, and its neighbours are not", () => {
  const trace = holds({
    ...BOX,
    steps: [
      hold("Box.A"),
      on("server", "Box->A = 1; Box->B = 2; Box->SetNetDormancy(DORM_DormantAll);"),
      { waitMs: 1000 },
      expect("client1", "Box->A == 0 && Box->B == 2"),
      expect("client2", "Box->A == 1"),
      release("Box.A"),
      expect("client1", "Box->A == 1"),
    ],
  });
  assert.ok(causes(trace, "Box", "A", "client1").includes("lost"));
});

Deno.test("a held actor's values and reliable RPCs all come afterwards, in order", () => {
  const trace = holds({
    ...BOX,
    steps: [
      hold("Box"),
      on("server", "Box->A = 1; Box->Ring(1);"),
      wait,
      on("server", "Box->A = 2; Box->Ring(2);"),
      wait,
      expect("client1", "Box->A == 0"),
      { on: "client1", ran: "Ring", times: 0 },
      release("Box"),
      expect("client1", "Box->A == 2"),
    ],
  });
  assert.deepEqual(said(trace, "client1"), ["Ring 1", "Ring 2"]);
});

Deno.test("a failure says what is held back", () => {
  for (const name of ["Box", "Box.A"]) {
    const steps = [hold(name), on("server", "Box->A = 1;"), wait, expect("client1", "Box->A == 1")];
    assert.match(simulate({ ...BOX, steps }).outcomes[0].message, new RegExp(`is holding ${name} back`));
  }
  const steps = [hold("Box", "client3"), { join: "client3" }, wait, expect("client3", "Box")];
  assert.match(simulate({ ...BOX, steps }).outcomes[0].message, /is holding Box back/);
});

Deno.test("an actor's first values cannot be held, and a hold that delays nothing is a warning", () => {
  const { diagnostics } = simulate({
    ...BOX,
    steps: [
      on("server", "Box->A = 1;"),
      hold("Box.A", "client3"),
      { join: "client3" },
      wait,
      expect("client3", "Box->A == 1"),
      release("Box.A", "client3"),
    ],
  });
  assert.deepEqual(diagnostics.map(({ code }) => code), ["held-nothing"]);
});

const joining = (members: string, names: string[]) => ({
  code: `UCLASS() class AHero : public APawn { GENERATED_BODY() public: bool bReady = false; ${members} };`,
  classes: { pawn: "AHero" },
  clients: 1,
  steps: [
    hold(names, "client2"),
    { join: "client2" },
    wait,
    { ...release(names, "client2"), everyOrder: true },
    wait,
    expect("client2", "Pawn2->bReady && Pawn2->IsLocallyControlled() && Pawn2->HasActorBegunPlay()"),
  ],
});

Deno.test("every order finds code that assumes an order of arrival, and shows that run", () => {
  const members = "void BeginPlay() override { Super::BeginPlay(); bReady = GetPlayerState() != nullptr; }";
  const { diagnostics, trace } = simulate(joining(members, ["PlayerState2", "Pawn2"]));
  assert.match(diagnostics[0].message, /The order of arrival was Pawn2, then PlayerState2\.$/);
  assert.match(trace!.log.find(({ text }) => text.includes("let through"))!.text, /Pawn2/);
});

Deno.test("code that waits for its pointer holds in every order of a player's actors", () => {
  const members =
    "void OnRep_PlayerState() override { Super::OnRep_PlayerState(); bReady = GetPlayerState() != nullptr; }";
  const { diagnostics, outcomes } = simulate(joining(members, ["PC2", "GameState", "PlayerState2", "Pawn2"]));
  assert.deepEqual(diagnostics, []);
  assert.equal(outcomes.at(-1)!.message, "every check in all 24 orders of arrival");
});

Deno.test("mistakes in these steps are named", () => {
  const messageOf = (...steps) => simulate({ ...BOX, steps }).diagnostics[0].message;
  assert.match(messageOf(hold("Boxx")), /no actor named Boxx.*Box/);
  assert.match(messageOf(release("Box")), /Box is not held back from client1/);
  assert.throws(() => messageOf(hold("Box", "server")), /needs 'on', with a client/);
  assert.throws(() => messageOf({ ...release(["A", "B", "C", "D", "E", "F"]), everyOrder: true }), /120 orders/);
});
