#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Pawn.h"
#include "Gunner.generated.h"

UCLASS()
class AGunner : public APawn
{
	GENERATED_BODY()

public:
	static constexpr int32 MagazineSize = 30;

	// Fires one shot, on the player's own machine.
	void Fire();

	// Server only: a pickup or a reload.
	void AddAmmo(int32 Amount);

	UPROPERTY(ReplicatedUsing = OnRep_Ammo)
	int32 Ammo = MagazineSize;

	// The number on this player's screen.
	int32 HudAmmo = MagazineSize;

	// Only the server knows this. A jammed gun refuses shots.
	bool bJammed = false;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

private:
	UFUNCTION(Server, Reliable)
	void ServerFire();

	UFUNCTION(Server, Reliable)
	void ServerReload();

	UFUNCTION()
	void OnRep_Ammo();

	void UpdateHud();
	void StartFire();
	void StopFire();

	FTimerHandle FireTimer;
};
