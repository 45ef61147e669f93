import assert from "node:assert/strict";
import { actorClass, expect, on, simulate, wait } from "../../../../scenarios.ts";
import { declare, REPLICATES, runs } from "./scenes.ts";

const RELEVANT =
  "bool IsNetRelevantFor(const AActor* Viewer, const AActor* Target, const FVector& From) const override";
const VALUE = ["UPROPERTY(Replicated) int32 V = 0;", "DOREPLIFETIME(ThisClass, V);"];

Deno.test("IsNetRelevantFor decides for an actor and what follows it, can ask Super, and is named as the reason", () => {
  const trace = runs({
    code: actorClass(
      "ASecret",
      `AActor* Friend; ${RELEVANT} { return Target == Friend && Super::IsNetRelevantFor(Viewer, Target, From); }`,
    ) + declare("AFollower", "AActor", "bReplicates = bNetUseOwnerRelevancy = true;"),
    actors: [
      { name: "Near", class: "ASecret" },
      { name: "Far", class: "ASecret", location: [20000, 0, 0] },
      { name: "Follower", class: "AFollower", owner: "Near" },
    ],
    steps: [
      on("server", "Near->Friend = Far->Friend = Pawn1;"),
      wait,
      expect("client1", "Near && Follower && !Far"),
      expect("client2", "!Near && !Follower"),
    ],
  });
  assert.match(
    JSON.stringify(trace.absences),
    /Follower is not sent here, as ASecret::IsNetRelevantFor returned false for Near/,
  );
});

Deno.test("an override cannot send an owner's actor to others, and watching a run does not call it", () => {
  const data = (calls: string) => ({
    code: actorClass("AOpen", `${VALUE[0]} mutable int32 Calls; ${RELEVANT} { ++Calls; return false; }`, VALUE[1]) +
      declare("AMine", "AActor", "bReplicates = bOnlyRelevantToOwner = true;", `${RELEVANT} { return true; }`),
    actors: [{ name: "Open", class: "AOpen" }, { name: "Mine", class: "AMine", owner: "PC1" }],
    steps: [
      // At 30 Hz the actor is due on every second tick, whatever its random delay.
      on("server", "Open->SetNetUpdateFrequency(30); Open->ForceNetUpdate(); Open->Calls = 0;"),
      { waitMs: 1000 },
      expect("server", calls),
      expect("client2", "!Mine"),
      expect("client1", "Mine"),
    ],
  });
  for (const labels of [true, false]) assert.deepEqual(simulate(data("Open->Calls == 30"), labels).diagnostics, []);
});

Deno.test("GetNetPriority decides who goes first on a full link", () => {
  const code = (factor: number) =>
    actorClass(
      "ATalker",
      `UPROPERTY(Replicated) TArray<int32> Data; int32 Heard; bool bFavoured;
      void PostNetReceive() override { ++Heard; }
      void PreReplication(IRepChangedPropertyTracker&) override { Data.Init(Data.Num() ? Data[0] + 1 : 1, 150); }
      float GetNetPriority(const FVector& At, const FVector& Way, AActor* Viewer, AActor* Target, UActorChannel* Channel,
        float Time, bool bLow) override {
        return Super::GetNetPriority(At, Way, Viewer, Target, Channel, Time, bLow) * (bFavoured ? ${factor} : 1); }`,
      "DOREPLIFETIME(ATalker, Data);",
    );
  for (const [factor, outcome] of [[1, "< 1.5"], [50, "> 3"]] as const) {
    runs({
      code: code(factor),
      clients: 1,
      actors: [{ name: "Talker", class: "ATalker", count: 30 }],
      steps: [
        on("server", "Talker1->bFavoured = true;"),
        on("client1", "Talker1->Heard = Talker2->Heard = 0;"),
        { waitMs: 2000 },
        expect("client1", `Talker2->Heard > 0 && float(Talker1->Heard) / Talker2->Heard ${outcome}`),
      ],
    });
  }
});

const BODY = actorClass(
  "ABody",
  `${VALUE[0]} int32 Seen = -1, Calls; void TornOff() override { Seen = V; }
  UFUNCTION(NetMulticast, Reliable) void Ping(); void Ping_Implementation() { ++Calls; }`,
  VALUE[1],
);

Deno.test("a torn-off actor gets its last values and then nothing, is the client's own, and never reaches a late joiner", () => {
  const trace = runs({
    code: BODY,
    actors: [{ name: "It", class: "ABody" }],
    steps: [
      on("server", "It->V = 1; It->TearOff();"),
      wait,
      on("server", "It->V = 2; It->Ping();"),
      { join: "client3" },
      wait,
      expect("client1", "It->Seen == 1 && It->V == 1 && It->Calls == 0 && It->GetTearOff() && It->HasAuthority()"),
      expect("client3", "!It"),
      expect("server", "It->Seen == -1"),
      expect("client2", "It->Destroy()"),
    ],
  });
  assert.match(JSON.stringify(trace.properties), /It has been torn off/);
});

Deno.test("the server's Destroy spares a torn-off copy, unless it comes in the frame of TearOff", () => {
  runs({
    code: BODY,
    actors: [{ name: "Patient", class: "ABody", placed: true }, { name: "Hasty", class: "ABody" }],
    steps: [
      on("server", "Patient->TearOff(); Hasty->TearOff(); Hasty->Destroy();"),
      wait,
      on("server", "Patient->Destroy();"),
      wait,
      expect("client1", "IsValid(Patient) && !Hasty"),
    ],
  });
});

Deno.test("a placed actor with bNetLoadOnClient off is on a client only if it replicates, and then as a spawned one", () => {
  runs({
    code: declare("AQuiet", "AActor", "bNetLoadOnClient = false;") + declare("ALoud", "AQuiet", REPLICATES),
    actors: [
      { name: "Quiet", class: "AQuiet", placed: true },
      { name: "Loud", class: "ALoud", placed: true, location: [50, 0, 0] },
      { name: "Far", class: "ALoud", placed: true, location: [20000, 0, 0] },
    ],
    steps: [
      expect("server", "Quiet && Far"),
      expect("client1", "!Quiet && !Far && !Loud->IsNetStartupActor() && Loud->GetActorLocation().X == 50"),
    ],
  });
});
