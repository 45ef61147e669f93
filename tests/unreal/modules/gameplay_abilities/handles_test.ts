import assert from "node:assert/strict";
import { runSerializer } from "../../../../core/serializer/run_serializer.ts";
import { actorClass, expect, on, wait } from "../../../scenarios.ts";
import { codesOf, trip } from "../../../serializers.ts";
import { play, playCleanly } from "./game.ts";

const context = (scriptStruct: string) => `
USTRUCT() struct FLucky : public FGameplayEffectContext { GENERATED_BODY() bool bLucky = true;
  UScriptStruct* GetScriptStruct() const override { return ${scriptStruct}::StaticStruct(); }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) override {
    Super::NetSerialize(Ar, Map, bOutSuccess); Ar.SerializeBits(&bLucky, 1); return true; } };
template<> struct TStructOpsTypeTraits<FLucky> : TStructOpsTypeTraitsBase2<FLucky> { enum { WithNetSerializer = true }; };
UCLASS() class UGlobals : public UAbilitySystemGlobals { GENERATED_BODY()
  FGameplayEffectContext* AllocGameplayEffectContext() const override { return new FLucky(); } };
${
  actorClass(
    "ALog",
    `UPROPERTY(Replicated) FGameplayEventData Event; UPROPERTY(Replicated) FGameplayCueParameters Cue;
    static ALog* Get(UObject* Any) { return *TActorIterator<ALog>(Any->GetWorld()); }`,
    "DOREPLIFETIME(ALog, Event); DOREPLIFETIME(ALog, Cue);",
  )
}`;
const EVENT = "ALog::Get(Pawn1)->Event";
const send = [
  on("server", `Pawn1->GetWorld()->SpawnActor<ALog>()->bAlwaysRelevant = true;`),
  wait,
  on("server", `${EVENT}.ContextHandle = PlayerState1->ASC->MakeEffectContext();`),
  wait,
];

Deno.test("a context of the project's own type replicates, and so do target data and a cue's parameters", () => {
  playCleanly([
    ...send,
    expect("client2", `${EVENT}.ContextHandle.Get()->GetScriptStruct() == FLucky::StaticStruct()`),
    expect("client2", `${EVENT}.ContextHandle.GetEffectCauser() == Pawn1`),
    expect("client2", `${EVENT}.ContextHandle.GetInstigatorAbilitySystemComponent() == PlayerState1->ASC`),
    on(
      "server",
      `FHitResult Hit; Hit.Item = 4; ${EVENT}.TargetData.Add(new FGameplayAbilityTargetData_SingleTargetHit(Hit));`,
    ),
    on("server", "ALog::Get(Pawn1)->Cue.RawMagnitude = 3; ALog::Get(Pawn1)->Cue.SourceObject = Pawn1;"),
    wait,
    expect("client2", `${EVENT}.TargetData.Get(0)->GetHitResult()->Item == 4`),
    expect("client2", "ALog::Get(Pawn1)->Cue.RawMagnitude == 3 && ALog::Get(Pawn1)->Cue.GetSourceObject() == Pawn1"),
  ], context("FLucky"));
});

Deno.test("a context that names its parent's struct arrives as its parent, with a warning", () => {
  const arrived = expect("client2", `${EVENT}.ContextHandle.Get()->GetScriptStruct() != FLucky::StaticStruct()`);
  const result = play([...send, arrived], context("FGameplayEffectContext"));
  assert.deepEqual(codesOf(result), ["wrong-script-struct", "project-setting"]);
});

Deno.test("an empty handle is one bit, and empty cue parameters are fourteen", () => {
  const bits = (type: string) => trip(`${type} V;`, "V.NetSerialize(Ar, Map, bOutSuccess);").bitCount;
  assert.deepEqual([bits("FGameplayEffectContextHandle"), bits("FGameplayCueParameters")], [1, 14]);
});

Deno.test("a prediction key is 18 bits, or 2 if it is not valid", () => {
  const send = (Current: number) =>
    trip("FPredictionKey K;", "K.NetSerialize(Ar, Map, bOutSuccess);", { K: { Current } });
  assert.deepEqual([send(3).bitCount, send(3).hex, send(0).bitCount], [18, "0d0000", 2]);
});

Deno.test("target data carries actors and locations", () => {
  const data = `${EVENT}.TargetData`;
  playCleanly([
    ...send,
    on(
      "server",
      `auto* Actors = new FGameplayAbilityTargetData_ActorArray(); Actors->SetActors({Pawn2}); ${data}.Add(Actors);
      auto* Place = new FGameplayAbilityTargetData_LocationInfo();
      Place->TargetLocation.LiteralTransform = FTransform(FVector(1, 2, 3)); ${data}.Add(Place);`,
    ),
    wait,
    expect("client1", `${data}.Get(0)->GetActors()[0] == Pawn2 && ${data}.Get(0)->HasEndPoint()`),
    expect(
      "client1",
      `${data}.Get(1)->GetEndPoint() == FVector(1, 2, 3) && ${data}.Get(0)->GetOrigin().GetLocation().IsZero()`,
    ),
  ], context("FLucky"));
});

Deno.test("a serializer inherited from a base that RepLab lacks is not called wrong", () => {
  const text = "USTRUCT() struct FMine : public FGameplayAbilityRepAnimMontage { GENERATED_BODY() };";
  const { diagnostics } = runSerializer({ files: [{ name: "Mine.h", text }], struct: "FMine" });
  assert.deepEqual(diagnostics.map(({ code }) => code), ["unsupported"]);
});
