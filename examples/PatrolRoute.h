#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "PatrolRoute.generated.h"

USTRUCT()
struct FPatrolRoute
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FVector_NetQuantize> Waypoints;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FPatrolRoute> : public TStructOpsTypeTraitsBase2<FPatrolRoute>
{
	enum { WithNetSerializer = true };
};
