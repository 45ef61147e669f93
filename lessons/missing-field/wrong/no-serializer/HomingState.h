#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "Engine/NetSerialization.h"
#include "HomingState.generated.h"

UENUM()
enum class EHomingMode : uint8
{
	Straight,
	ToPoint,
	ToTarget,
};

USTRUCT()
struct FHomingState
{
	GENERATED_BODY()

	UPROPERTY()
	EHomingMode Mode = EHomingMode::Straight;

	UPROPERTY()
	float Acceleration = 0.f;

	UPROPERTY()
	FVector_NetQuantize TargetPoint = FVector::ZeroVector;

	UPROPERTY()
	TWeakObjectPtr<USceneComponent> TargetComponent;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};
