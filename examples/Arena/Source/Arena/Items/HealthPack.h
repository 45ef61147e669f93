#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "HealthPack.generated.h"

UCLASS()
class ARENA_API AHealthPack : public AActor
{
	GENERATED_BODY()

public:
	AHealthPack();

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UPROPERTY(ReplicatedUsing = OnRep_Taken)
	bool bTaken = false;

	UPROPERTY(Replicated)
	uint8 Amount = 25;

private:
	UFUNCTION()
	void OnRep_Taken();
};
