#pragma once

#include "CoreMinimal.h"
#include "ScoreUpdate.generated.h"

USTRUCT()
struct FScoreUpdate
{
	GENERATED_BODY()

	static constexpr int32 MagazineSize = 30;

	// From 0 to MagazineSize, both included.
	UPROPERTY()
	int32 Ammo = 0;

	// Never negative. Usually small, but it has no cap.
	UPROPERTY()
	int32 Score = 0;

	// The last change, up to a million either way.
	UPROPERTY()
	int32 Delta = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FScoreUpdate> : public TStructOpsTypeTraitsBase2<FScoreUpdate>
{
	enum { WithNetSerializer = true };
};
