#include "Stance.h"

bool FStance::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar << bCrouching;
	Ar << bSprinting;
	Ar << bAiming;
	Ar << bLimping;

	return true;
}
