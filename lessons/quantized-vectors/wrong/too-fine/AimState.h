#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "AimState.generated.h"

USTRUCT()
struct FAimState
{
	GENERATED_BODY()

	// In centimetres, up to 100,000 from the origin.
	UPROPERTY()
	FVector_NetQuantize100 Muzzle = FVector::ZeroVector;

	// In degrees. A rifle never rolls.
	UPROPERTY()
	FRotator Aim = FRotator::ZeroRotator;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FAimState> : public TStructOpsTypeTraitsBase2<FAimState>
{
	enum { WithNetSerializer = true };
};
