import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";

Deno.test("controllers exist for their owner alone, and roles follow possession", () => {
  holds({
    server: "listen",
    steps: [
      expect("client1", "PC1 && !PC2 && !PC0 && Pawn0 && Pawn2 && PlayerState2 && GameState"),
      expect("client1", "PC1->GetLocalRole() == ROLE_AutonomousProxy && Pawn1->GetLocalRole() == ROLE_AutonomousProxy"),
      expect("client1", "Pawn2->GetLocalRole() == ROLE_SimulatedProxy && Pawn1->GetRemoteRole() == ROLE_Authority"),
      expect("client1", "Pawn1->IsLocallyControlled() && !Pawn2->IsLocallyControlled() && PC1->GetPawn() == Pawn1"),
      expect(
        "server",
        "Pawn0->IsLocallyControlled() && !Pawn1->IsLocallyControlled() && Pawn0->GetNetMode() == NM_ListenServer",
      ),
      ...[on("server", "PC1->Possess(Pawn2);"), wait],
      expect(
        "client1",
        "Pawn2->GetLocalRole() == ROLE_AutonomousProxy && Pawn1->GetLocalRole() == ROLE_SimulatedProxy",
      ),
      expect("client2", "Pawn2->GetLocalRole() == ROLE_SimulatedProxy && !PC2->GetPawn() && !Pawn2->GetController()"),
    ],
  });
});

Deno.test("a player who leaves is removed everywhere, and can join again", () => {
  holds({
    steps: [
      ...[
        { leave: "client2" },
        wait,
        { connected: { client1: true, client2: false } },
        expect("client1", "!Pawn2 && !PlayerState2"),
      ],
      ...[{ join: "client2" }, wait, expect("client2", "PC2 && Pawn1"), expect("client1", "Pawn2")],
    ],
  });
});

Deno.test("a client's actor has its first values and their notifies before BeginPlay", () => {
  const members = `UPROPERTY(ReplicatedUsing = OnRep_V) int32 V; FString Order;
    void PostInitializeComponents() override { Order += "init "; if (HasAuthority()) V = 3; }
    UFUNCTION() void OnRep_V() { Order += "notify "; }
    void BeginPlay() override { Super::BeginPlay(); Order += FString::FromInt(V); }`;
  holds({
    code: actorClass("ABox", members, "DOREPLIFETIME(ABox, V);"),
    actors: [{ name: "Box", class: "ABox" }, { name: "Placed", class: "ABox", placed: true }],
    steps: [
      expect("client1", 'Box->Order == "init notify 3" && Placed->Order == "init 0notify "'),
      expect("server", 'Box->Order == "init 3"'),
    ],
  });
});

Deno.test("a placed actor that was destroyed is gone for a late joiner", () => {
  holds({
    code: actorClass("ABox", ""),
    actors: [{ name: "Box", class: "ABox", placed: true }],
    steps: [
      on("server", "Box->Destroy();"),
      { join: "client3" },
      expect("client3", "Box"),
      wait,
      expect("client3", "!Box"),
      expect("client1", "!Box"),
    ],
  });
});

Deno.test("latency is one way", () => {
  holds({
    code: actorClass("ABox", "UPROPERTY(Replicated) int32 V;", "DOREPLIFETIME(ABox, V);"),
    actors: [{ name: "Box", class: "ABox" }],
    network: { latencyMs: 300 },
    steps: [
      on("server", "Box->V = 1;"),
      { waitMs: 290 },
      expect("client1", "Box->V == 0"),
      { waitMs: 80 },
      expect("client1", "Box->V == 1"),
    ],
  });
});

Deno.test("a fault names its machine and its line in the scenario file", () => {
  const { diagnostics: [fault], trace } = simulate({ steps: [wait, on("client2", "PC1->GetPawn();")] });
  assert.deepEqual([fault.code, fault.line, trace], ["runtime", 4, undefined]);
  assert.match(fault.message, /^On client2: 'PC1' is null/);
});

Deno.test("a null result is named by the call as it was written", () => {
  const { diagnostics: [fault] } = simulate({ steps: [on("client2", "Pawn1->GetController()->GetPawn();")] });
  assert.match(fault.message, /The result of GetController is null/);
});

Deno.test("a failed expectation says where, when, and what was there", () => {
  const { outcomes } = simulate({
    steps: [
      wait,
      { ...expect("client1", "Pawn1->HasAuthority() == true"), because: "Why." },
      expect("client1", "PC2->HasAuthority()"),
    ],
  });
  assert.deepEqual(outcomes.map(({ message }) => message), [
    "Why. On client1 at 400 ms, expected Pawn1->HasAuthority() == true. There, Pawn1->HasAuthority() is false.",
    "On client1 at 400 ms, expected PC2->HasAuthority(). That machine has no PC2. PC2 is not sent here, as it is relevant only to its owner.",
  ]);
});
