#include "Magazine.h"

bool FMagazine::NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	uint8 Packed = static_cast<uint8>(Rounds);
	Ar.SerializeBits(&Packed, 4);
	Rounds = Packed;

	bOutSuccess = true;
	return true;
}
