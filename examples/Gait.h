#pragma once

#include "CoreMinimal.h"
#include "Gait.generated.h"

UENUM()
enum class EPace : uint8 { Still, Creep, Walk, Run, Sprint };

// Pace and Heading arrive for the values in the form. Press Fuzz to try others.
USTRUCT()
struct FGait
{
	GENERATED_BODY()

	UPROPERTY()
	EPace Pace = EPace::Still;

	UPROPERTY()
	float Heading = 0.f;

	UPROPERTY()
	uint8 Stamina = 100;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		uint8 PaceBits = uint8(Pace) & 3;
		Ar.SerializeBits(&PaceBits, 2);

		int16 Hundredths = int16(FMath::RoundToInt(Heading * 100.f));
		Ar << Hundredths;

		if (Ar.IsLoading())
		{
			Pace = EPace(PaceBits);
			Heading = Hundredths / 100.f;
		}

		bOutSuccess = true;
		return true;
	}
};

template<>
struct TStructOpsTypeTraits<FGait> : TStructOpsTypeTraitsBase2<FGait>
{
	enum { WithNetSerializer = true };
};
