import assert from "node:assert/strict";
import { say, simulate } from "../../../scenarios.ts";

/** A player state with an ability system and one attribute set, and a pawn that uses them once it is possessed. */
export const GAME = `
UE_DEFINE_GAMEPLAY_TAG_STATIC(TAG_Stunned, "State.Stunned");
namespace Tags { UE_DECLARE_GAMEPLAY_TAG_EXTERN(State); }
namespace Tags { UE_DEFINE_GAMEPLAY_TAG_COMMENT(State, "State", "Any state"); }
UCLASS() class UStats : public UAttributeSet { GENERATED_BODY() public:
  UPROPERTY(ReplicatedUsing = OnRep_Health) FGameplayAttributeData Health = 50.f;
  ATTRIBUTE_ACCESSORS_BASIC(UStats, Health)
  UFUNCTION() void OnRep_Health(const FGameplayAttributeData& Old) { GAMEPLAYATTRIBUTE_REPNOTIFY(UStats, Health, Old); }
  void PreAttributeChange(const FGameplayAttribute& Attribute, float& NewValue) override {
    if (Attribute == GetHealthAttribute()) NewValue = FMath::Min(NewValue, 100.f); }
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME_CONDITION_NOTIFY(UStats, Health, COND_None, REPNOTIFY_Always); } };
UCLASS() class AState : public APlayerState, public IAbilitySystemInterface { GENERATED_BODY() public:
  UPROPERTY() UAbilitySystemComponent* ASC; UPROPERTY() UStats* Stats;
  AState() { ASC = CreateDefaultSubobject<UAbilitySystemComponent>("ASC");
    Stats = CreateDefaultSubobject<UStats>("Stats"); SetNetUpdateFrequency(100); }
  UAbilitySystemComponent* GetAbilitySystemComponent() const override { return ASC; }
  void Listen() {
    ASC->GetGameplayAttributeValueChangeDelegate(UStats::GetHealthAttribute()).AddUObject(this, &AState::OnHealth);
    ASC->RegisterGameplayTagEvent(Tags::State).AddUObject(this, &AState::OnTag); }
  void OnHealth(const FOnAttributeChangeData& Data) { ${say("%.0f to %.0f", "Data.OldValue", "Data.NewValue")} }
  void OnTag(const FGameplayTag Tag, int32 Count) { ${say("%s %d", "*Tag.ToString()", "Count")} } };
UCLASS() class AHero : public ACharacter { GENERATED_BODY() public:
  void PossessedBy(AController* By) override { Super::PossessedBy(By);
    GetPlayerState<AState>()->ASC->InitAbilityActorInfo(GetPlayerState(), this); } };
`;

/** Runs strictly, so that a name that the stand-in lacks cannot pass as an assumption. */
export function play(steps: object[], code = "") {
  const classes = { pawn: "AHero", playerState: "AState" };
  return simulate({ strict: true, code: GAME + code, clients: 2, classes, steps: [{ waitMs: 400 }, ...steps] });
}

export function playCleanly(steps: object[], code = "") {
  const { diagnostics, trace } = play(steps, code);
  assert.deepEqual(diagnostics.filter(({ severity }) => severity !== "note"), []);
  return trace!;
}
