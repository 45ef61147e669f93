#include "CraftRequest.h"

bool FCraftRequest::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = SafeNetSerializeTArray_Default<MaxSlots>(Ar, Slots);

	Ar.SerializeBits(&bUseStorage, 1);
	Ar.SerializeBits(&bEquip, 1);
	SerializeOptionalValue<uint8>(Ar.IsSaving(), Ar, Dye, 0);
	SerializeOptionalValue<uint8>(Ar.IsSaving(), Ar, Quantity, 1);
	Ar << Recipe;

	return true;
}
