#pragma once

#include "CoreMinimal.h"
#include "Net/Serialization/FastArraySerializer.h"
#include "TrapList.generated.h"

// A fast array: a list that sends the items you mark.
// Nothing in this file needs to change.
USTRUCT()
struct FTrap : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Damage = 0;
};

USTRUCT()
struct FTrapList : public FFastArraySerializer
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FTrap> Items;

	void Add(int32 Damage)
	{
		FTrap& Trap = Items.AddDefaulted_GetRef();
		Trap.Damage = Damage;
		MarkItemDirty(Trap);
	}

	bool NetDeltaSerialize(FNetDeltaSerializeInfo& DeltaParms)
	{
		return FastArrayDeltaSerialize<FTrap, FTrapList>(Items, DeltaParms, *this);
	}
};

template<>
struct TStructOpsTypeTraits<FTrapList> : public TStructOpsTypeTraitsBase2<FTrapList>
{
	enum { WithNetDeltaSerializer = true };
};
