import assert from "node:assert/strict";
import { actorClass, simulate } from "../../scenarios.ts";
import { codesOf, inspect } from "../../serializers.ts";

function warningsFor(members: string, before = "", actors: object[] = []) {
  const code = before + actorClass("ABox", members);
  const { diagnostics } = simulate({
    clients: 0,
    code,
    actors,
    steps: [{ waitMs: 10 }],
  });
  assert.deepEqual(diagnostics.filter(({ code }) => code !== "unreal-build"), []);
  return diagnostics.map(({ message }) => message);
}

const REJECTED: Record<string, string> = {
  "UFUNCTION(Server) void Open();": "neither Reliable nor Unreliable",
  "UFUNCTION() void Open(TObjectPtr<AActor> Key);": "a TObjectPtr",
  "UFUNCTION() TArray<TObjectPtr<AActor>> Keys();": "a TObjectPtr",
  "UPROPERTY() int32 Coins; UFUNCTION() void Open(int32 Coins);": "ABox::Coins",
  "UFUNCTION() void Open(AActor* Owner);": "AActor::Owner",
  "UPROPERTY(NotReplicated) int32 Coins;": "NotReplicated outside a struct",
  "UPROPERTY() TArray<TArray<int32>> Grid;": "a TArray inside a TArray",
  "UFUNCTION() void Fill(const TMap<int32, TSet<int32>>& Grid);": "a TSet inside a TMap",
};

for (const [members, part] of Object.entries(REJECTED)) {
  Deno.test(`the header tool would reject ${members}`, () => {
    assert.deepEqual(warningsFor(members).map((message) => message.includes(part)), [true]);
  });
}

Deno.test("what the header tool accepts, or never reads, gets no warning", () => {
  const row = "USTRUCT() struct FRow { GENERATED_BODY() UPROPERTY(NotReplicated) TArray<int32> Cells; };\n";
  const members = `UPROPERTY() TArray<FRow> Rows; UPROPERTY() TObjectPtr<AActor> Key; TArray<TArray<int32>> Grid;
    UFUNCTION(Server, unreliable) void Open(int32 Grid, AActor* InKey); void Plain(TObjectPtr<AActor> Key);`;
  assert.deepEqual(warningsFor(members, row), []);
});

Deno.test("a serializer's struct gets the warning too", () => {
  assert.deepEqual(codesOf(inspect("UPROPERTY(Replicated) uint8 N;", "Ar << N;")), ["unreal-build"]);
});

Deno.test("game code that uses a member which the engine keeps private is warned, and a step is not", () => {
  const uses = (body: string) =>
    warningsFor(`void BeginPlay() override { Super::BeginPlay(); ${body} }`, "", [{ name: "Box", class: "ABox" }])
      .join();
  assert.match(uses("bReplicateMovement = true;"), /AActor::bReplicateMovement is private.*SetReplicatingMovement/);
  assert.match(uses("if (GetInstigator()) GetInstigator()->PlayerState;"), /APawn::PlayerState is private/);
  assert.equal(uses("SetReplicatingMovement(true); if (auto* Own = GetInstigatorController()) Own->PlayerState;"), "");
  assert.deepEqual(simulate({ steps: [{ on: "server", expect: "Pawn1->PlayerState" }] }).diagnostics, []);
});
