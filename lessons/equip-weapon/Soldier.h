#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Soldier.generated.h"

UCLASS()
class ARifle : public AActor
{
	GENERATED_BODY()

public:
	ARifle();

	UFUNCTION(Server, Reliable)
	void ServerFire();

	UPROPERTY(Replicated)
	int32 Ammo = 30;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class ASoldier : public ACharacter
{
	GENERATED_BODY()

public:
	// How close a rifle must be, in centimetres.
	static constexpr float Reach = 300.f;

	// Called by input, on the player's own machine.
	void PickUp(ARifle* Rifle) { ServerPickUp(Rifle); }
	void Drop() { ServerDrop(); }
	void Fire();

	UPROPERTY(Replicated)
	TObjectPtr<ARifle> Weapon;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	UFUNCTION(Server, Reliable)
	void ServerPickUp(ARifle* Rifle);

	UFUNCTION(Server, Reliable)
	void ServerDrop();

	UFUNCTION(NetMulticast, Reliable)
	void MulticastHold(ARifle* Rifle);

	UFUNCTION(NetMulticast, Reliable)
	void MulticastLetGo(ARifle* Rifle);
};
