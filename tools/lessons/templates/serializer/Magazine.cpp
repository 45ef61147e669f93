#include "Magazine.h"

bool FMagazine::NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	Ar << Rounds;

	bOutSuccess = true;
	return true;
}
