#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "Manager.generated.h"

// The other design, for comparison. It needs no change.
UCLASS()
class AStackManager : public AActor
{
	GENERATED_BODY()

public:
	AStackManager();

	static AStackManager* SpawnFor(APawn* Avatar);

	UPROPERTY(Replicated)
	int32 Stacks = 0;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
