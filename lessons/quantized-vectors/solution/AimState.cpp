#include "AimState.h"

bool FAimState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Muzzle.NetSerialize(Ar, Map, bOutSuccess);
	Aim.SerializeCompressedShort(Ar);

	return true;
}
