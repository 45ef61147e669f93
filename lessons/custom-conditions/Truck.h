#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Pawn.h"
#include "Truck.generated.h"

// The parent of every vehicle in the game.
UCLASS()
class AVehicle : public APawn
{
	GENERATED_BODY()

public:
	AVehicle()
	{
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	UPROPERTY(Replicated)
	int32 Fuel = 0;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class ATruck : public AVehicle
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	bool bIsMoving = false;

	// Clients lean the cab by this, while bIsMoving.
	UPROPERTY(Replicated)
	float Sway = 0.f;

	UPROPERTY(Replicated)
	int32 Crates = 0;

	// Server only.
	void SetTailgateOpen(bool bOpen);

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void PreReplication(
		IRepChangedPropertyTracker& ChangedPropertyTracker) override;
	virtual void GetReplicatedCustomConditionState(
		FCustomPropertyConditionState& OutActiveState) const override;

private:
	bool bTailgateOpen = false;
};
