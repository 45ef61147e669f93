#include "HomingState.h"

bool FHomingState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar.SerializeBits(&bIsHoming, 1);

	return true;
}
