#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Gunner.generated.h"

UCLASS()
class AGunner : public ACharacter
{
	GENERATED_BODY()

public:
	// Called by input, on the player's own machine.
	void Fire();

	UPROPERTY(Replicated)
	int32 Ammo = 6;

	// How often this machine has shown this gunner's flash.
	int32 NumFlashesSeen() const { return FlashesSeen; }

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	UFUNCTION(Server, Reliable)
	void ServerFire();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastFired();

	void PlayMuzzleFlash();

	int32 FlashesSeen = 0;
};
