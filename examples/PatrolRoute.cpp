#include "PatrolRoute.h"

bool FPatrolRoute::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	int32 Count = Waypoints.Num();
	Ar << Count;

	if (Ar.IsLoading())
	{
		Waypoints.SetNum(Count);
	}

	for (FVector_NetQuantize& Waypoint : Waypoints)
	{
		Waypoint.NetSerialize(Ar, Map, bOutSuccess);
	}

	return true;
}
