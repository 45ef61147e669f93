#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar << bIsHoming;
	Ar << Acceleration;
	TargetPoint.NetSerialize(Ar, Map, bOutSuccess);
	Ar << TargetComponent;

	return true;
}
