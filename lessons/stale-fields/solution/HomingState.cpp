#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	uint8 Flags = (bIsHoming ? 1 : 0)
		| (Target.IsValid() ? 2 : 0);
	Ar.SerializeBits(&Flags, 2);

	bIsHoming = (Flags & 1) != 0;
	if (bIsHoming)
	{
		Ar << Acceleration;
	}
	if (Flags & 2)
	{
		Ar << Target;
	}
	else if (Ar.IsLoading())
	{
		Target.Reset();
	}

	return true;
}
