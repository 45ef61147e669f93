#include "DoorState.h"

bool FDoorState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	Ar << bLocked;
	Ar << OpenPercent;

	bOutSuccess = true;
	return true;
}
