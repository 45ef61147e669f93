#pragma once

#include "CoreMinimal.h"
#include "AimTarget.generated.h"

USTRUCT()
struct FAimTarget
{
	GENERATED_BODY()

	UPROPERTY()
	float Pitch = 0.f;

	// 0 means that nothing is locked on.
	UPROPERTY()
	uint8 LockedPlayer = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar << Pitch;
		uint8 bLocked = LockedPlayer != 0;
		Ar.SerializeBits(&bLocked, 1);
		if (bLocked)
		{
			Ar << LockedPlayer;
		}
		bOutSuccess = true;
		return true;
	}
};

template<>
struct TStructOpsTypeTraits<FAimTarget> : public TStructOpsTypeTraitsBase2<FAimTarget>
{
	enum { WithNetSerializer = true };
};
