#include "AimState.h"

bool FAimState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar << Muzzle;
	Aim.SerializeCompressedShort(Ar);

	return true;
}
