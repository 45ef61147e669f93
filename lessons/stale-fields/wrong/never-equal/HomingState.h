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

	// Weak, so the garbage collector need not know of it.
	TWeakObjectPtr<USceneComponent> Target;

	bool operator==(const FHomingState& Other) const
	{
		return false;
	}

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FHomingState> : public TStructOpsTypeTraitsBase2<FHomingState>
{
	enum
	{
		WithNetSerializer = true,
		WithIdenticalViaEquality = true,
	};
};
