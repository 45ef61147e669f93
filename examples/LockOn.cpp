#include "LockOn.h"

bool FLockOn::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	uint8 LockedBit = bLocked;
	Ar.SerializeBits(&LockedBit, 1);
	bLocked = LockedBit != 0;

	// No target, no need to send one.
	uint8 HasTarget = Target != nullptr;
	Ar.SerializeBits(&HasTarget, 1);
	if (HasTarget)
	{
		Ar << Target;
	}

	Ar << Strength;

	bOutSuccess = true;
	return true;
}
