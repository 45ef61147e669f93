#pragma once

#include "CoreMinimal.h"
#include "Vitals.generated.h"

USTRUCT()
struct FVitals
{
	GENERATED_BODY()

	UPROPERTY()
	uint8 Health = 100;

	UPROPERTY()
	uint8 Food = 100;

	UPROPERTY()
	uint8 Water = 100;

	UPROPERTY()
	uint8 Warmth = 100;

	// Writes on the server, and reads on the client.
	bool NetSerialize(
		FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar << Health;
		Ar << Food;
		Ar << Water;
		Ar << Warmth;

		bOutSuccess = true;
		return true;
	}
};

// Tells Unreal to use the function. Leave it as it is.
template<>
struct TStructOpsTypeTraits<FVitals> : public TStructOpsTypeTraitsBase2<FVitals>
{
	enum { WithNetSerializer = true };
};
