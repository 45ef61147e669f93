#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Wall.generated.h"

UCLASS()
class AWall : public AActor
{
	GENERATED_BODY()

public:
	AWall();

	// The server calls these.
	void ApplyDamage(int32 Amount);
	void Upgrade();
	void SetBurning(bool bNewBurning);

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	UPROPERTY(Replicated)
	int32 Health = 100;

	UPROPERTY(Replicated)
	uint8 Tier = 1;

	UPROPERTY(Replicated)
	bool bBurning = false;
};
