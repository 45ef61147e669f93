#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "TrapList.h"
#include "Wall.generated.h"

UCLASS()
class AWall : public AActor
{
	GENERATED_BODY()

public:
	AWall();

	// The server calls these.
	void ApplyDamage(int32 Amount);
	void AddTrap(int32 Damage);
	void LoadFromSave(int32 SavedHealth);

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	UPROPERTY(Replicated)
	int32 Health = 100;

	UPROPERTY(Replicated)
	FTrapList Traps;
};
