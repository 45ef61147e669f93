/** Things that public games write. */
import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";
import { work } from "./bench.ts";

const HABITS: [body: string, members: string, n: number][] = [
  ["N = Find() == nullptr;", "AActor* Find() { return false; }", 1],
  ["switch (Op) { case EOther::Add: N = 1; break; default: N = 2; }", "TEnumAsByte<EOther::Type> Op;", 2],
  ["N = 1 + (Op == Op) + (int32)Op;", "TEnumAsByte<EOther::Type> Op;", 1],
  ["N = Role == ROLE_Authority && RemoteRole == ROLE_SimulatedProxy;", "", 1],
  ["TArray<FOther> List; List.Reserve(9); List.SetNum(3); N = List.Num();", "", 3],
  ["N = 2 + FOwn().HealthDef;", "struct FOwn { DECLARE_OTHER_CAPTURE(Health); };", 2],
  ["N = Make().Size;", "struct FOwn { int32 Size = 4; }; FOwn Make() { return struct FOwn(); }", 4],
  ["N = IsSet(&ABench::Work);", "template<class F> int32 IsSet(F Function) { return Function ? 1 : 2; }", 1],
  ["IOnlineThingPtr Thing = Online(); Thing->Start(++N);", "", 1],
  ["All.Add(this); for (TObjectPtr Each : All) N += Each == this;", "TArray<TObjectPtr<AActor>> All;", 1],
  ["N = 1;", "UPROPERTY(ReplicatedUsing = OnRep) AActor* Held; UFUNCTION() void OnRep(const AActor* const Old) {}", 1],
  ["N = 3 + (Hand == EHand::Left && false);", "enum class EHand : uint8; EHand Hand;", 3],
  ["N = FOwn().Code;", "struct FOwn { Code Code = 6; }; using Code = int32;", 6],
  [
    "N = Size(Ids);",
    "TIds<int32> Ids; int32 Size(TIds<int32> A) { return 1; } int32 Size(TIds<FName> A) { return 2; }",
    1,
  ],
  ["TMap<int32, int32*> Map; Map.Add(1, &Wood); const int32* const* Found = Map.Find(1); N = **Found;", "", 10],
  ["TWeakObjectPtr<> Weak = this; N = Weak.IsValid();", "", 1],
];

/** Valid C++ that RepLab cannot run. It is refused, and not called wrong. */
const REFUSED: [body: string, members?: string][] = [
  ["FOwn* Own = nullptr; N = Own->Whole;", "struct FOwn { union { int32 Whole; float Real; }; };"],
  ["FString Text; Log(N ? *Text : nullptr);"],
  ['Hash((uint8*)TEXT("a"));'],
  ["TArray<int32, FDefaultAllocator, int32> List;"],
  ["Run([](int32) {});", "void Run(TFunction<void(int32)> F) {} void Run(TFunction<void()> F) {}"],
];
for (const [body, members = ""] of REFUSED) {
  Deno.test(`refuses: ${members} ${body}`, () => {
    assert.deepEqual(work(body, { members }).said.filter((said) => said.startsWith("error")), ["error unsupported"]);
  });
}

for (const [body, members, n] of HABITS) {
  Deno.test(`runs: ${members} ${body}`, () => {
    const run = work(body, { members });
    assert.equal(run.n, n, run.messages.join("\n"));
  });
}

Deno.test("an FText replicates, as a property and as a parameter", () => {
  const members = `UPROPERTY(Replicated) FText Title; FString Heard;
    UFUNCTION(NetMulticast, Reliable) void Say(const FText& Line);
    void Say_Implementation(const FText& Line) { Heard = Line.ToString(); }`;
  holds({
    strict: true,
    code: actorClass("ASign", members, "DOREPLIFETIME(ASign, Title);"),
    actors: [{ name: "Sign", class: "ASign" }],
    steps: [
      on("server", `Sign->Title = FText::FromString("Inn"); Sign->Say(NSLOCTEXT("Town", "Hi", "Welcome"));`),
      wait,
      expect("client1", `Sign->Title.ToString() == "Inn" && Sign->Heard == "Welcome"`),
    ],
  });
});

Deno.test("a fault says what a Blueprint or the project's settings would have supplied", () => {
  const before = "UCLASS() class AOwnMode : public AGameModeBase { GENERATED_BODY() public: int32 Round = 4; };";
  const body = "N = Cast<AOwnMode>(GetWorld()->GetAuthGameMode())->Round;";
  assert.match(work(body, { before }).messages[0], /classes: \{ gameMode: AOwnMode \}/);
  assert.equal(work(body, { before, classes: { gameMode: "AOwnMode" } }).n, 4);
  const members = "UPROPERTY(EditAnywhere) TObjectPtr<AActor> Gate;";
  assert.match(work("Gate->Destroy();", { members }).messages[0], /'Gate' is null.*'defaults'/);
  const [absent] = simulate({
    code: "UCLASS() class AQuiet : public AActor { GENERATED_BODY() };",
    actors: [{ name: "It", class: "AQuiet" }],
    steps: [on("client1", "It->Destroy();")],
  }).diagnostics;
  assert.match(absent.message, /defaults: \{ AQuiet: \{ bReplicates: true \} \}/);
});

const SENT: [type: string, value: string, arrives: string][] = [
  ["TEnumAsByte<EPhysicalSurface>", "SurfaceType62", "It->Held == SurfaceType62"],
  ["FGenericTeamId", "FGenericTeamId(3)", "It->Held.GetId() == 3 && It->Held != FGenericTeamId::NoTeam"],
  ["FDataTableRowHandle", `{nullptr, "Sword"}`, `It->Held.RowName == "Sword"`],
  ["TSoftObjectPtr<UObject>", `FSoftObjectPath("/Game/Map.Map")`, `It->Held.ToString() == "/Game/Map.Map"`],
  ["FInputActionValue", "FInputActionValue(2.f)", "It->Held.Get<float>() == 0"],
];
for (const [type, value, arrives] of SENT) {
  Deno.test(`a ${type} replicates, to a RepNotify whose name is in another case`, () => {
    const members = `UPROPERTY(ReplicatedUsing = Onrep_held) ${type} Held; UFUNCTION() void OnRep_Held() {}`;
    holds({
      strict: true,
      code: actorClass("ABox", members, "DOREPLIFETIME(ABox, Held);"),
      actors: [{ name: "It", class: "ABox" }],
      steps: [on("server", `It->Held = ${value};`), wait, expect("client1", arrives)],
    });
  });
}

Deno.test("a semicolon after UPROPERTY or UFUNCTION changes nothing", () => {
  const members =
    `UPROPERTY(Replicated);\n int32 N; UFUNCTION(Server, Reliable);\n void Set(); void Set_Implementation() { N = 2; }`;
  holds({
    code: actorClass("ABox", members, "DOREPLIFETIME(ABox, N);"),
    actors: [{ name: "It", class: "ABox", owner: "PC1" }],
    steps: [on("client1", "It->Set();"), wait, expect("client2", "It->N == 2")],
  });
});

Deno.test("team agents know each other's attitude", () => {
  const before = `UCLASS() class AAgent : public AActor, public IGenericTeamAgentInterface { GENERATED_BODY() public:
    FGenericTeamId Team; FGenericTeamId GetGenericTeamId() const override { return Team; } };`;
  const body = `AAgent* A = GetWorld()->SpawnActor<AAgent>(); AAgent* B = GetWorld()->SpawnActor<AAgent>(); B->Team = 1;
    N = 100 * A->GetTeamAttitudeTowards(*B) + 10 * FGenericTeamId::GetAttitude(A, this) + A->GetTeamAttitudeTowards(*A);`;
  assert.deepEqual(work(body, { before, strict: true }).n, 210);
});

Deno.test("a component class that no file declares is an assumption, and is not swapped silently", () => {
  const { diagnostics } = simulate({
    code: `UCLASS() class AHero : public ACharacter { GENERATED_BODY() public: AHero(const FObjectInitializer& Init)
      : Super(Init.SetDefaultSubobjectClass<UHeroMovement>(CharacterMovementComponentName)) {} };`,
    classes: { pawn: "AHero" },
  });
  assert.deepEqual(diagnostics.map(({ code }) => code), ["assumed"]);
  assert.match(diagnostics[0].message, /No file declares UHeroMovement/);
});
