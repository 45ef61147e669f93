#include "ShotResult.h"

// Sends First, and Second only if it differs.
template<typename VectorType>
static bool SerializePair(FArchive& Ar, UPackageMap* Map,
	VectorType& First, VectorType& Second)
{
	bool bSame = First == Second;
	Ar.SerializeBits(&bSame, 1);

	bool bFirstFits = true;
	bool bSecondFits = true;
	First.NetSerialize(Ar, Map, bFirstFits);
	if (!bSame)
	{
		Second.NetSerialize(Ar, Map, bSecondFits);
	}
	else if (Ar.IsLoading())
	{
		Second = First;
	}
	return bFirstFits && bSecondFits;
}

bool FShotResult::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bBlockingHit, 1);
	if (bBlockingHit)
	{
		bOutSuccess &= SerializePair(Ar, Map, Location, ImpactPoint);
		bOutSuccess &= SerializePair(Ar, Map, Normal, ImpactNormal);
		Ar << Component;
	}

	return true;
}
