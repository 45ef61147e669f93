#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	if (Ar.IsLoading())
	{
		*this = FHomingState();
	}

	uint8 Flags = (bIsHoming ? 1 : 0)
		| (Target.IsValid() ? 2 : 0);
	Ar.SerializeBits(&Flags, 2);

	if (Flags & 1)
	{
		bIsHoming = true;
		Ar << Acceleration;
	}
	if (Flags & 2)
	{
		Ar << Target;
	}

	return true;
}
