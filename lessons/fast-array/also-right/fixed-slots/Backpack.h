#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "InventoryScreen.h"
#include "Net/Serialization/FastArraySerializer.h"
#include "Backpack.generated.h"

class ABackpack;
struct FStackList;

USTRUCT()
struct FStack
{
	GENERATED_BODY()

	UPROPERTY()
	int32 ItemId = 0;

	UPROPERTY()
	int32 Count = 0;
};

USTRUCT()
struct FStackEntry : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	FStack Stack;

	// These run on clients.
	void PostReplicatedAdd(const FStackList& List);
	void PostReplicatedChange(const FStackList& List);
	void PreReplicatedRemove(const FStackList& List);
};

USTRUCT()
struct FStackList : public FFastArraySerializer
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FStackEntry> Entries;

	UPROPERTY(NotReplicated)
	TObjectPtr<ABackpack> Backpack = nullptr;

	bool NetDeltaSerialize(FNetDeltaSerializeInfo& DeltaParms)
	{
		return FastArrayDeltaSerialize<FStackEntry, FStackList>(
			Entries, DeltaParms, *this);
	}
};

template<>
struct TStructOpsTypeTraits<FStackList>
	: public TStructOpsTypeTraitsBase2<FStackList>
{
	enum { WithNetDeltaSerializer = true };
};

UCLASS()
class ABackpack : public AActor
{
	GENERATED_BODY()

public:
	ABackpack();

	// The server calls these. Slots run from 0 to 39.
	void SetSlot(uint8 Slot, int32 ItemId, int32 Count);
	void EmptySlot(uint8 Slot);

	FInventoryScreen Screen;

	virtual void PostInitializeComponents() override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	// One for each slot. An empty slot has a count of 0.
	UPROPERTY(ReplicatedUsing = OnRep_Stacks)
	TArray<FStack> Stacks;

	UFUNCTION()
	void OnRep_Stacks();

	UPROPERTY(Replicated)
	FStackList Inventory;
};
