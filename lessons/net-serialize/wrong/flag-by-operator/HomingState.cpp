#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar << bIsHoming;
	if (!bIsHoming)
	{
		return true;
	}

	Ar << Acceleration;
	bool bHasTarget = TargetComponent.IsValid();
	Ar.SerializeBits(&bHasTarget, 1);
	if (bHasTarget)
	{
		Ar << TargetComponent;
	}
	else
	{
		TargetComponent.Reset();
		TargetPoint.NetSerialize(Ar, Map, bOutSuccess);
	}

	return true;
}
