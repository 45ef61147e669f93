#pragma once

#include "CoreMinimal.h"
#include "Abilities.h"
#include "GameFramework/Character.h"
#include "GameFramework/PlayerController.h"
#include "Survivor.generated.h"

// The avatar of a player, or of an AI raider.
UCLASS()
class ASurvivor : public ACharacter
{
	GENERATED_BODY()

public:
	ASurvivor();

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UAbilityComponent> Abilities;

	virtual void PossessedBy(AController* NewController) override;
};

UCLASS()
class ASurvivorController : public APlayerController
{
	GENERATED_BODY()

public:
	// How close a player must stand to inspect, in centimetres.
	static constexpr float InspectRange = 500.f;

	// Called by input, on the player's own machine.
	void Inspect(ASurvivor* Target);

	// What the inspection panel shows.
	FAbilityStacks Inspected;
};
