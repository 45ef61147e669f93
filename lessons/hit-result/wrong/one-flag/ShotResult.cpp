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

	bool bIsSweep = Location != ImpactPoint || Normal != ImpactNormal;
	Ar.SerializeBits(&bIsSweep, 1);

	Ar << Component;
	ImpactPoint.NetSerialize(Ar, Map, bOutSuccess);
	ImpactNormal.NetSerialize(Ar, Map, bOutSuccess);
	if (Ar.IsLoading())
	{
		Location = ImpactPoint;
		Normal = ImpactNormal;
	}
	if (bIsSweep)
	{
		Location.NetSerialize(Ar, Map, bOutSuccess);
		Normal.NetSerialize(Ar, Map, bOutSuccess);
	}

	return true;
}
