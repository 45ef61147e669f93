#include "ShotResult.h"

bool FShotResult::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bBlockingHit, 1);
	if (!bBlockingHit)
	{
		if (Ar.IsLoading())
		{
			Component.Reset();
		}
		return true;
	}

	uint8 Flags = (Location != ImpactPoint ? 1 : 0)
		| (Normal != ImpactNormal ? 2 : 0);
	Ar.SerializeBits(&Flags, 2);

	Ar << Component;
	ImpactPoint.NetSerialize(Ar, Map, bOutSuccess);
	ImpactNormal.NetSerialize(Ar, Map, bOutSuccess);
	if (Ar.IsLoading())
	{
		Location = ImpactPoint;
		Normal = ImpactNormal;
	}
	if (Flags & 1)
	{
		Location.NetSerialize(Ar, Map, bOutSuccess);
	}
	if (Flags & 2)
	{
		Normal.NetSerialize(Ar, Map, bOutSuccess);
	}

	return true;
}
