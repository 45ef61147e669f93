#pragma once

#include "CoreMinimal.h"
#include "HitDamage.generated.h"

USTRUCT()
struct FHitDamage
{
	GENERATED_BODY()

	UPROPERTY()
	uint16 Amount = 0;

	UPROPERTY()
	bool bCritical = false;

	UPROPERTY()
	uint8 CritBonus = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FHitDamage> : public TStructOpsTypeTraitsBase2<FHitDamage>
{
	enum { WithNetSerializer = true };
};
