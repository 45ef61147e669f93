#pragma once

#include "CoreMinimal.h"
#include "Magazine.generated.h"

USTRUCT()
struct FMagazine
{
	GENERATED_BODY()

	// From 0 to 30.
	UPROPERTY()
	int32 Rounds = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FMagazine> : public TStructOpsTypeTraitsBase2<FMagazine>
{
	enum { WithNetSerializer = true };
};
