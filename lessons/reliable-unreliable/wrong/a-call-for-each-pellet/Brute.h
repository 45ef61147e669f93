#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "GameFramework/Character.h"
#include "Brute.generated.h"

UCLASS()
class ABrute : public ACharacter
{
	GENERATED_BODY()

public:
	// Server only. One point for each pellet that hit.
	void TakeBlast(const TArray<FVector_NetQuantize>& Points);

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSplat(FVector_NetQuantize Point);

	// The warning before an attack, and the attack.
	UFUNCTION(NetMulticast, Reliable)
	void MulticastRoar();

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSlam();

	// What the player on this machine has seen.
	TArray<FString> Moves;
	TArray<FVector_NetQuantize> Splats;
};
