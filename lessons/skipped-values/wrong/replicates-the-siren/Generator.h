#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Generator.generated.h"

UCLASS()
class AGenerator : public AActor
{
	GENERATED_BODY()

public:
	static constexpr int32 WarningCharge = 5;
	static constexpr int32 FullCharge = 10;

	AGenerator();

	// Server only.
	void Crank();
	void Drain();

	UPROPERTY(ReplicatedUsing = OnRep_Charge)
	int32 Charge = 0;

	UFUNCTION()
	void OnRep_Charge(int32 OldCharge);

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	// What the player on this machine sees and hears.
	int32 LampsLit = 0;

	UPROPERTY(Replicated)
	int32 SirensHeard = 0;

private:
	void SetCharge(int32 NewCharge);
};
