#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Survivor.generated.h"

UCLASS()
class ASurvivor : public ACharacter
{
	GENERATED_BODY()

public:
	static constexpr int32 MaxHealth = 100;

	// Server only.
	void ApplyDamage(int32 Amount);
	void ApplyBandage();

	// On a client, just before it asks the server for a bandage.
	void PredictBandage();

	UPROPERTY(ReplicatedUsing = OnRep_Health)
	int32 Health = MaxHealth;

	UFUNCTION()
	void OnRep_Health();

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	// What the player on this machine sees above the survivor.
	int32 BarLength = MaxHealth;
	int32 DamageNumber = 0;
	bool bBarIsFaded = false;
};
