#include "Magazine.h"

bool FMagazine::NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	uint32 Packed = Rounds;
	Ar.SerializeInt(Packed, 31);
	Rounds = Packed;

	bOutSuccess = true;
	return true;
}
