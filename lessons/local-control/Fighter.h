#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "GameFramework/PlayerController.h"
#include "Fighter.generated.h"

UCLASS()
class AFighterController : public APlayerController
{
	GENERATED_BODY()

public:
	// Turns the screen red. Only a controller whose player
	// sits at this machine has a screen.
	void FlashScreen() { ++Flashes; }

	int32 Flashes = 0;
};

UCLASS()
class AFighter : public ACharacter
{
	GENERATED_BODY()

public:
	// Server only.
	void TakeHit();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastHit();

	// Particles, for anyone who is watching.
	void SpawnSparks() { ++Sparks; }

	int32 Sparks = 0;
};
