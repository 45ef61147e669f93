#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bIsHoming, 1);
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
		TargetPoint.NetSerialize(Ar, Map, bOutSuccess);
	}

	return true;
}
