import assert from "node:assert/strict";
import { sentenceOf } from "../../core/net/mod.ts";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";

const CODE =
  `UCLASS() class UPart : public UActorComponent { GENERATED_BODY() public: UPart() { SetIsReplicatedByDefault(true); }
  UPROPERTY(Replicated) int32 Wear = 0;
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps); DOREPLIFETIME(UPart, Wear); } };
` + actorClass(
    "ABox",
    `UPROPERTY(Replicated) int32 N = 0; UPROPERTY(Replicated) AActor* Target = nullptr; int32 Local = 0; UPROPERTY() UPart* Part;
  bool ReplicateSubobjects(UActorChannel*, FOutBunch*, FReplicationFlags*) override { return false; }`,
    "DOREPLIFETIME(ABox, N); DOREPLIFETIME(ABox, Target);",
  ).replace("bReplicates = true;", '$& Part = CreateDefaultSubobject<UPart>("Part");');
const WORLD = {
  code: CODE,
  actors: [{ name: "Box", class: "ABox", owner: "PC1" }, { name: "Rock", class: "AActor" }],
};

Deno.test("an actor that is relevant says by which rule", () => {
  const { presences } = holds({ ...WORLD, steps: [wait] });
  assert.deepEqual(
    presences.filter(({ object }) => object === "Box").map(({ reasons }) => sentenceOf(reasons.at(-1)!.why)),
    [
      "At its last update Box was relevant here, as this player owns it.",
      "At its last update Box was relevant here, as it is within its cull distance.",
    ],
  );
});

Deno.test("a failed expect gives the reason, with or without labels", () => {
  const cases: [object, string, RegExp][] = [
    [
      on("client1", "Box->N = 3;"),
      "Box->N == 0",
      /Box.N: This client changed its own copy of N\..* \(test.yaml:\d+\)$/,
    ],
    [on("server", "Box->Target = Rock;"), "Box->Target != nullptr", /points to Rock, which does not replicate/],
    [on("server", "Box->Local = 3;"), "Box->Local == 3", /Box.Local: It is not marked Replicated/],
    [
      on("server", "Box->Part->Wear = 3;"),
      "Box->Part->Wear == 3",
      /Wear: ABox::ReplicateSubobjects does not call Super/,
    ],
    [wait, "!IsValid(Box)", /Box was relevant here, as this player owns it/],
  ];
  for (const [step, claim, reason] of cases) {
    const data = { ...WORLD, steps: [step, wait, expect("client1", claim)] };
    const [labelled, plain] = [true, false].map((labels) => simulate(data, labels).outcomes[0].message);
    assert.match(labelled, reason);
    assert.equal(plain, labelled);
  }
});

Deno.test("a check with a reason of its own does not suggest replicating a local member", () => {
  const check = { ...expect("client1", "Box->Local == 3"), because: "Set it in the notify." };
  const { outcomes } = simulate({ ...WORLD, steps: [on("server", "Box->Local = 3;"), wait, check] });
  assert.match(outcomes[0].message, /^Set it in the notify\..* Box->Local is 0\.$/);
});

Deno.test("asking why gives no warning that the run would not give", () => {
  const code = "UCLASS() class ABare : public AActor { GENERATED_BODY() public: ABare() { bReplicates = true; } };";
  const steps = [
    on("server", "GetWorld()->SpawnActor<ABare>();"),
    on("server", "for (TActorIterator<ABare> It(GetWorld()); It; ++It) It->bAlwaysRelevant = true;"),
    wait,
  ];
  assert.deepEqual(simulate({ code, steps }).diagnostics, []);
});
