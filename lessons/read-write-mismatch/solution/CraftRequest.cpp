#include "CraftRequest.h"

bool FCraftRequest::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	if (Ar.IsLoading())
	{
		*this = FCraftRequest();
	}

	int32 Count = Slots.Num();
	Ar << Count;
	if (Count < 0 || Count > MaxSlots)
	{
		Ar.SetError();
		bOutSuccess = false;
		return true;
	}
	Slots.SetNum(Count);
	for (uint8& Slot : Slots)
	{
		Ar << Slot;
	}

	uint8 Flags = (bUseStorage ? 1 : 0) | (bEquip ? 2 : 0)
		| (Dye != 0 ? 4 : 0);
	Ar.SerializeBits(&Flags, 3);
	bUseStorage = (Flags & 1) != 0;
	bEquip = (Flags & 2) != 0;
	if (Flags & 4)
	{
		Ar << Dye;
	}

	// Most requests are for a single item.
	bool bIsBatch = Quantity > 1;
	Ar.SerializeBits(&bIsBatch, 1);
	if (bIsBatch)
	{
		Ar << Quantity;
	}

	Ar << Recipe;

	return true;
}
