#include "Stance.h"

bool FStance::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bCrouching, 1);
	Ar.SerializeBits(&bSprinting, 1);
	Ar.SerializeBits(&bAiming, 1);
	Ar.SerializeBits(&bLimping, 1);

	return true;
}
