#pragma once

#include "CoreMinimal.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/HitResult.h"
#include "Engine/NetSerialization.h"
#include "ShotResult.generated.h"

USTRUCT()
struct FShotResult
{
	GENERATED_BODY()

	UPROPERTY()
	bool bBlockingHit = false;

	// Where the traced shape's centre stopped.
	UPROPERTY()
	FVector_NetQuantize Location = FVector::ZeroVector;

	// Where it touched the surface.
	UPROPERTY()
	FVector_NetQuantize ImpactPoint = FVector::ZeroVector;

	// From the contact towards the shape's centre.
	UPROPERTY()
	FVector_NetQuantizeNormal Normal = FVector::ZeroVector;

	// Straight out of the surface.
	UPROPERTY()
	FVector_NetQuantizeNormal ImpactNormal = FVector::ZeroVector;

	UPROPERTY()
	TWeakObjectPtr<UPrimitiveComponent> Component;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FShotResult> : public TStructOpsTypeTraitsBase2<FShotResult>
{
	enum { WithNetSerializer = true };
};
