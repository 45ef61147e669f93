import assert from "node:assert/strict";
import { expect, on, said, say, wait } from "../../../scenarios.ts";
import { play, playCleanly } from "./game.ts";

const ASC = "PlayerState1->ASC";
const listen = ["server", "client2"].map((machine) => on(machine, "PlayerState1->Listen();"));

Deno.test("the avatar reaches every client, and the controller is known only where it exists", () => {
  playCleanly([
    expect("server", `${ASC}->IsOwnerActorAuthoritative() && ${ASC}->AbilityActorInfo->PlayerController == PC1`),
    expect("server", `!${ASC}->AbilityActorInfo->IsLocallyControlled()`),
    expect("client2", `${ASC}->GetAvatarActor() == Pawn1 && ${ASC}->GetOwnerActor() == PlayerState1`),
    expect("client2", `!${ASC}->IsOwnerActorAuthoritative() && !${ASC}->AbilityActorInfo->PlayerController.IsValid()`),
    on("client1", `${ASC}->RefreshAbilityActorInfo();`),
    expect("client1", `${ASC}->AbilityActorInfo->IsLocallyControlledPlayer()`),
    expect("client1", `UAbilitySystemBlueprintLibrary::GetAbilitySystemComponent(PlayerState1) == ${ASC}`),
    expect("client1", "!UAbilitySystemGlobals::GetAbilitySystemComponentFromActor(Pawn1)"),
  ]);
});

Deno.test("a clamp in PreAttributeChange leaves the base alone, and Init tells no one on the server", () => {
  const trace = playCleanly([
    ...listen,
    on("server", "PlayerState1->Stats->SetHealth(130);"),
    wait,
    expect("client2", `${ASC}->GetNumericAttributeBase(UStats::GetHealthAttribute()) == 130`),
    on("server", `${ASC}->ApplyModToAttribute(UStats::GetHealthAttribute(), EGameplayModOp::Additive, -40);`),
    wait,
    on("server", "PlayerState1->Stats->InitHealth(5);"),
    wait,
  ]);
  assert.deepEqual(said(trace, "server"), ["50 to 100", "100 to 90"]);
  assert.deepEqual(said(trace, "client2"), ["50 to 100", "100 to 90", "90 to 5"]);
});

Deno.test("a set that is added at run time is made on clients too", () => {
  playCleanly([
    on("server", `const_cast<UMore*>(${ASC}->AddSet<UMore>())->InitHealth(7);`),
    wait,
    expect("client2", `${ASC}->GetSpawnedAttributes().Num() == 2 && ${ASC}->GetSet<UMore>()->GetHealth() == 7`),
  ], "UCLASS() class UMore : public UStats { GENERATED_BODY() };");
});

Deno.test("a loose tag stays on its machine, and counts towards its parents", () => {
  const trace = playCleanly([
    ...listen,
    on("server", `${ASC}->AddLooseGameplayTag(TAG_Stunned, 2); ${ASC}->RemoveLooseGameplayTag(Tags::State);`),
    wait,
    expect("server", `${ASC}->GetTagCount(Tags::State) == 2 && ${ASC}->GetOwnedGameplayTags().Num() == 1`),
    on("server", `${ASC}->RemoveLooseGameplayTag(TAG_Stunned); ${ASC}->RemoveLooseGameplayTag(TAG_Stunned);`),
  ]);
  assert.deepEqual([said(trace, "server"), said(trace, "client2")], [["State 2", "State 0"], []]);
});

Deno.test("a replicated loose tag is held by clients, once, and not by the server", () => {
  const add = `${ASC}->AddReplicatedLooseGameplayTag(TAG_Stunned);`;
  const trace = playCleanly([
    ...listen,
    on("server", add + add),
    wait,
    on("server", `${ASC}->SetReplicatedLooseGameplayTagCount(TAG_Stunned, 0);`),
    wait,
  ]);
  assert.deepEqual([said(trace, "server"), said(trace, "client2")], [[], ["State 1", "State 0"]]);
});

Deno.test("UE 5.7's replicated loose tag is held on both sides", () => {
  const add = `${ASC}->AddLooseGameplayTag(TAG_Stunned, 1, EGameplayTagReplicationState::TagOnly);`;
  const trace = playCleanly([...listen, on("server", add), wait]);
  assert.deepEqual([said(trace, "server"), said(trace, "client2")], [["State 1"], ["State 1"]]);
});

const DASH = `UCLASS() class UDash : public UGameplayAbility { GENERATED_BODY() public:
  UDash() { AbilityTriggers.Add({Tags::State, EGameplayAbilityTriggerSource::OwnedTagAdded});
    InstancingPolicy = EGameplayAbilityInstancingPolicy::InstancedPerActor; }
  void OnGiveAbility(const FGameplayAbilityActorInfo* Info, const FGameplayAbilitySpec& Spec) override {
    Super::OnGiveAbility(Info, Spec); ${say("given %d %d", "Spec.Level", "IsInstantiated()")} } };`;
const grant = `${ASC}->GiveAbility(FGameplayAbilitySpec(UDash::StaticClass(), 3));`;

Deno.test("only the server grants an ability, and only the owner hears of it", () => {
  const trace = playCleanly([
    on("client1", grant),
    { on: "client1", logged: "on the client, not allowed" },
    on("server", grant),
    wait,
    expect("client1", `${ASC}->FindAbilitySpecFromClass(UDash::StaticClass())->Level == 3`),
    on("server", `${ASC}->ClearAllAbilities();`),
    wait,
    expect("client1", `${ASC}->GetActivatableAbilities().IsEmpty()`),
  ], DASH);
  assert.deepEqual(["server", "client1", "client2"].map((machine) => said(trace, machine)), [
    ["given 3 1"],
    ["given 3 1"],
    [],
  ]);
});

Deno.test("activating, applying and cues stop the run when they are reached", () => {
  const bodies = [
    "ASC->TryActivateAbilityByClass(UDash::StaticClass());",
    "ASC->MakeOutgoingSpec(UBurn::StaticClass(), 1, ASC->MakeEffectContext());",
    "ASC->ExecuteGameplayCue(TAG_Stunned);",
    "ASC->K2_GiveAbility(UDash::StaticClass()); ASC->AddLooseGameplayTag(TAG_Stunned);",
  ];
  for (const body of bodies) {
    const code = `${DASH} UCLASS() class UBurn : public UGameplayEffect { GENERATED_BODY() };
      void Use(UAbilitySystemComponent* ASC) { ${body} }`;
    const { diagnostics } = play([on("server", `Use(${ASC});`)], code);
    assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code), [
      "unsupported",
    ]);
  }
});

Deno.test("tags match by their parents, and containers filter by them", () => {
  const code = `FGameplayTag T(FName Name) { return FGameplayTag::RequestGameplayTag(Name); }
    FGameplayTagContainer C(FName A, FName B = NAME_None) { FGameplayTagContainer Made(T(A)); Made.AddTag(T(B)); return Made; }`;
  playCleanly(
    [
      'C("A.B", "C").HasAll(C("A", "C")) && !C("A").HasAny(C("A.B")) && !C("A.B").HasAnyExact(C("A"))',
      'C("A").HasAll(FGameplayTagContainer()) && !C("A").HasAny(FGameplayTagContainer())',
      'C("A.B", "AB").Filter(C("A")).ToStringSimple() == "A.B" && T("A.B.C").RequestDirectParent() == T("A.B")',
      'T("A.B.C").MatchesTagDepth(T("A.B.D")) == 2 && T("A.B").MatchesAny(C("A")) && T("State.Stunned") == TAG_Stunned',
    ].map((condition) => expect("server", condition)),
    code,
  );
});
