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

	ImpactPoint.NetSerialize(Ar, Map, bOutSuccess);
	ImpactNormal.NetSerialize(Ar, Map, bOutSuccess);
	Ar << Component;
	if (Ar.IsLoading())
	{
		Location = ImpactPoint;
		Normal = ImpactNormal;
	}

	return true;
}
