/** A game of any size, laid out as Unreal's projects are: modules with Public and Private folders. */
const CLASSES_PER_MODULE = 50;
const METHODS = Array.from({ length: 12 }, (_, index) => index);

const moduleOf = (number: number) => `Module${Math.floor(number / CLASSES_PER_MODULE)}`;

function header(number: number) {
  const parent = number >> 1;
  return `#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
${number > 0 ? `#include "Units/Unit${parent}.h"` : ""}
#include "Unit${number}.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnUnit${number}Changed, AActor*, Unit, float, NewValue);

USTRUCT(BlueprintType)
struct FUnit${number}Stats
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stats", meta = (ClampMin = "0"))
	float Armor = 2.f;
};

UCLASS(Blueprintable)
class ${moduleOf(number).toUpperCase()}_API AUnit${number} : public AActor
{
	GENERATED_BODY()

public:
	AUnit${number}();
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UFUNCTION(Server, Reliable)
	void ServerHeal(int32 Amount);

	UPROPERTY(Replicated)
	int32 Health = 0;

	UPROPERTY()
	TObjectPtr<AUnit${parent}> Leader;

	UPROPERTY(BlueprintAssignable)
	FOnUnit${number}Changed OnChanged;

	FUnit${number}Stats Stats;
${
    METHODS.map((index) => `
	/** Sums what the units in range can give. */
	UFUNCTION(BlueprintCallable, Category = "Unit")
	float Gather${index}(const TArray<AActor*>& Others, float Range);`).join("\n")
  }
};
`;
}

function source(number: number) {
  const name = `AUnit${number}`;
  return `#include "Units/Unit${number}.h"
#include "Net/UnrealNetwork.h"

#define HEAL_BONUS ${number}
static const FName LeaderTag(TEXT("Leader${number}"));
static int32 HealsGiven = 0;

namespace
{
	float Falloff(float Distance, float Range) { return 1.f - Distance / Range; }
}

${name}::${name}()
{
	bReplicates = true;
	bAlwaysRelevant = true;
}

void ${name}::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(${name}, Health);
}

void ${name}::ServerHeal_Implementation(int32 Amount)
{
	Health += Amount + HEAL_BONUS + HealsGiven++ + (int32)Gather0({}, 100.f);
}
${
    METHODS.map((index) => `
float ${name}::Gather${index}(const TArray<AActor*>& Others, float Range)
{
	float Sum = Leader ? Leader->Gather${index}(Others, Range) : 0.f;
	for (AActor* Other : Others)
	{
		const float Distance = FVector::Dist(GetActorLocation(), Other->GetActorLocation());
		if (!IsValid(Other) || Distance > Range || Other->ActorHasTag(LeaderTag)) continue;
		UE_LOG(LogTemp, Verbose, TEXT("%s gathers from %s"), *GetName(), *Other->GetName());
		Sum += Falloff(Distance, Range) * Stats.Armor;
	}
	OnChanged.Broadcast(this, Sum);
	return Sum;
}`).join("\n")
  }
`;
}

/** Files by path, and a scenario that runs the last class. Each `.cpp` has statics and a macro of the same names. */
export function generatedProject(leastLines: number) {
  const files: Record<string, string> = {};
  let [count, lines] = [0, 0];
  for (; lines < leastLines; count++) {
    const texts = [header(count), source(count)];
    files[`Source/${moduleOf(count)}/Public/Units/Unit${count}.h`] = texts[0];
    files[`Source/${moduleOf(count)}/Private/Units/Unit${count}.cpp`] = texts[1];
    lines += texts.join("").split("\n").length - 1;
  }
  files["heal.yaml"] = `sources: [Source]
actors: [{ name: Unit, class: AUnit${count - 1}, owner: PC1 }]
steps:
  - { on: client1, do: "Unit->ServerHeal(5);" }
  - { waitMs: 1000 }
  - { on: client2, expect: "Unit->Health == ${5 + count - 1}" }
`;
  return { files, lines };
}
