#include "AimState.h"

bool FAimState::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	bOutSuccess &= SerializePackedVector<10, 24>(Muzzle, Ar);

	uint16 Pitch = FRotator::CompressAxisToShort(Aim.Pitch);
	uint16 Yaw = FRotator::CompressAxisToShort(Aim.Yaw);
	Ar << Pitch << Yaw;
	if (Ar.IsLoading())
	{
		Aim = FRotator(
			FRotator::DecompressAxisFromShort(Pitch),
			FRotator::DecompressAxisFromShort(Yaw), 0);
	}

	return true;
}
