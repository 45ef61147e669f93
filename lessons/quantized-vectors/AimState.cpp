#include "AimState.h"

bool FAimState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar << Muzzle;
	Ar << Aim;

	return true;
}
