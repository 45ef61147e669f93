#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "HomingState.generated.h"

USTRUCT()
struct FHomingState
{
	GENERATED_BODY()

	UPROPERTY()
	bool bIsHoming = false;

	UPROPERTY()
	float Acceleration = 6000.f;

	UPROPERTY()
	TWeakObjectPtr<USceneComponent> Target;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};
