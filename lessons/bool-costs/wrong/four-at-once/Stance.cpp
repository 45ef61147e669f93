#include "Stance.h"

bool FStance::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bCrouching, 4);

	return true;
}
