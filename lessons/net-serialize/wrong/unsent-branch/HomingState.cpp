#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bIsHoming, 1);
	if (bIsHoming)
	{
		Ar << Acceleration;
		// The client has no target yet, so it takes the other branch.
		if (TargetComponent.IsValid())
		{
			Ar << TargetComponent;
		}
		else
		{
			TargetPoint.NetSerialize(Ar, Map, bOutSuccess);
		}
	}

	return true;
}
