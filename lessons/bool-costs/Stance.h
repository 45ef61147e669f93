#pragma once

#include "CoreMinimal.h"
#include "Stance.generated.h"

USTRUCT()
struct FStance
{
	GENERATED_BODY()

	UPROPERTY()
	bool bCrouching = false;

	UPROPERTY()
	bool bSprinting = false;

	UPROPERTY()
	bool bAiming = false;

	UPROPERTY()
	bool bLimping = false;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FStance> : public TStructOpsTypeTraitsBase2<FStance>
{
	enum { WithNetSerializer = true };
};
