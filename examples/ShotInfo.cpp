#include "ShotInfo.h"

bool FShotInfo::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	// Whole centimetres and 16-bit angles are enough for a tracer.
	Muzzle.NetSerialize(Ar, Map, bOutSuccess);
	Aim.SerializeCompressedShort(Ar);

	Ar.SerializeBits(&bHit, 1);
	if (bHit)
	{
		Ar << Victim;
	}
	else if (Ar.IsLoading())
	{
		// The receiver may still hold the last shot's victim.
		Victim = nullptr;
	}

	return true;
}
