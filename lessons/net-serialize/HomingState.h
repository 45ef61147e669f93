#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "Engine/NetSerialization.h"
#include "HomingState.generated.h"

USTRUCT()
struct FHomingState
{
	GENERATED_BODY()

	UPROPERTY()
	bool bIsHoming = false;

	UPROPERTY()
	float Acceleration = 0.f;

	// Used when there is no TargetComponent.
	UPROPERTY()
	FVector_NetQuantize TargetPoint = FVector::ZeroVector;

	UPROPERTY()
	TWeakObjectPtr<USceneComponent> TargetComponent;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FHomingState> : public TStructOpsTypeTraitsBase2<FHomingState>
{
	enum { WithNetSerializer = true };
};
