#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "GameFramework/Character.h"
#include "Survivor.generated.h"

// Secret: for the owner alone.
UCLASS()
class UStackComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UStackComponent() { SetIsReplicatedByDefault(true); }

	UPROPERTY(Replicated)
	int32 Stacks = 0;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

// Public: everyone draws a health bar.
UCLASS()
class UHealthComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UHealthComponent() { SetIsReplicatedByDefault(true); }

	UPROPERTY(Replicated)
	float Current = 100.f;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class ASurvivor : public ACharacter
{
	GENERATED_BODY()

public:
	ASurvivor();

	// Called on the server, when the player learns stealth.
	void UnlockStealth();

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UHealthComponent> Health;

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UStackComponent> Adrenaline;

	// Set on the server only.
	UPROPERTY()
	TObjectPtr<UStackComponent> Stealth;

	virtual void BeginPlay() override;
};
