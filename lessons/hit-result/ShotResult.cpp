#include "ShotResult.h"

bool FShotResult::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	// Borrows the engine's serializer.
	FHitResult Hit;
	Hit.Item = INDEX_NONE;
	Hit.FaceIndex = INDEX_NONE;
	Hit.bBlockingHit = bBlockingHit;
	Hit.Location = Location;
	Hit.ImpactPoint = ImpactPoint;
	Hit.Normal = Normal;
	Hit.ImpactNormal = ImpactNormal;
	Hit.Component = Component;

	Hit.NetSerialize(Ar, Map, bOutSuccess);

	if (Ar.IsLoading())
	{
		bBlockingHit = Hit.bBlockingHit;
		Location = Hit.Location;
		ImpactPoint = Hit.ImpactPoint;
		Normal = Hit.Normal;
		ImpactNormal = Hit.ImpactNormal;
		Component = Hit.Component;
	}

	return true;
}
