#include "Stance.h"

bool FStance::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	uint8 Flags = (bCrouching ? 1 : 0) | (bSprinting ? 2 : 0)
		| (bAiming ? 4 : 0) | (bLimping ? 8 : 0);
	Ar.SerializeBits(&Flags, 4);

	if (Ar.IsLoading())
	{
		bCrouching |= (Flags & 1) != 0;
		bSprinting |= (Flags & 2) != 0;
		bAiming |= (Flags & 4) != 0;
		bLimping |= (Flags & 8) != 0;
	}

	return true;
}
