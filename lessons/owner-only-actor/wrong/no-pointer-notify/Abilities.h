#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "GameFramework/Actor.h"
#include "Abilities.generated.h"

USTRUCT()
struct FAbilityStacks
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Adrenaline = 0;

	UPROPERTY()
	int32 Stealth = 0;
};

UCLASS()
class AStackManager : public AActor
{
	GENERATED_BODY()

public:
	AStackManager();

	UPROPERTY(ReplicatedUsing = OnRep_Stacks)
	FAbilityStacks Stacks;

	UFUNCTION()
	void OnRep_Stacks();

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class UAbilityComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UAbilityComponent() { SetIsReplicatedByDefault(true); }

	// Called on the server.
	void Grant(int32 Adrenaline, int32 Stealth);

	FAbilityStacks GetStacks() const;

	void RefreshHud();

	// What the local player's HUD shows.
	FAbilityStacks Hud;

	UPROPERTY(Replicated)
	TObjectPtr<AStackManager> Manager;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
};
