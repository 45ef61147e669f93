#include "HitDamage.h"

bool FHitDamage::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	Ar << Amount;

	// Only a critical hit has a bonus.
	if (bCritical)
	{
		Ar << CritBonus;
	}
	else
	{
		CritBonus = 0;
	}

	uint8 CriticalBit = bCritical;
	Ar.SerializeBits(&CriticalBit, 1);
	bCritical = CriticalBit != 0;

	bOutSuccess = true;
	return true;
}
