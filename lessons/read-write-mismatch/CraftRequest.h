#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "CraftRequest.generated.h"

USTRUCT()
struct FCraftRequest
{
	GENERATED_BODY()

	static constexpr int32 MaxSlots = 8;

	UPROPERTY()
	uint16 Recipe = 0;

	UPROPERTY()
	bool bUseStorage = false;

	UPROPERTY()
	bool bEquip = false;

	// 0 is undyed.
	UPROPERTY()
	uint8 Dye = 0;

	// From 1 to 255.
	UPROPERTY()
	uint8 Quantity = 1;

	// The inventory slots to take ingredients from.
	UPROPERTY()
	TArray<uint8> Slots;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FCraftRequest> : public TStructOpsTypeTraitsBase2<FCraftRequest>
{
	enum { WithNetSerializer = true };
};
