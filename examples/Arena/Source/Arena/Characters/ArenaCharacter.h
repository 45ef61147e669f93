#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Items/AimTarget.h"
#include "ArenaCharacter.generated.h"

UCLASS()
class ARENA_API AArenaCharacter : public ACharacter
{
	GENERATED_BODY()

public:
	AArenaCharacter();

	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;
	virtual void Tick(float DeltaSeconds) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UPROPERTY(ReplicatedUsing = OnRep_Health)
	float Health = 100.f;

	UPROPERTY(Replicated)
	int32 Ammo = 6;

	UPROPERTY(Replicated)
	bool bShielded = false;

	UPROPERTY(Replicated)
	FAimTarget Aim;

private:
	void OnShieldPressed();
	void RaiseShield();
	void OnFirePressed();

	UFUNCTION()
	void OnRep_Health();

	UFUNCTION(Server, Reliable)
	void ServerFire(int32 Weapon);

	UFUNCTION(Server, Reliable)
	void ServerSetPitch(float Pitch);

	TArray<int32> AmmoCosts = {1, 3};
};
