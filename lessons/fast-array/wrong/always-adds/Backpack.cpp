#include "Backpack.h"
#include "Net/UnrealNetwork.h"

void ABackpack::SetSlot(uint8 Slot, int32 ItemId, int32 Count)
{
	FStackEntry& Entry = Inventory.Entries.AddDefaulted_GetRef();
	Entry.Slot = Slot;
	Entry.Stack = FStack{ ItemId, Count };
	Inventory.MarkItemDirty(Entry);
}

void ABackpack::EmptySlot(uint8 Slot)
{
	const int32 Index = Inventory.Entries.IndexOfByPredicate(
		[Slot](const FStackEntry& Each) { return Each.Slot == Slot; });
	if (Index != INDEX_NONE)
	{
		Inventory.Entries.RemoveAt(Index);
		Inventory.MarkArrayDirty();
	}
}

void FStackEntry::PostReplicatedAdd(const FStackList& List)
{
	List.Backpack->Screen.Draw(Slot, Stack.ItemId, Stack.Count);
}

void FStackEntry::PostReplicatedChange(const FStackList& List)
{
	List.Backpack->Screen.Draw(Slot, Stack.ItemId, Stack.Count);
}

void FStackEntry::PreReplicatedRemove(const FStackList& List)
{
	List.Backpack->Screen.Clear(Slot);
}

ABackpack::ABackpack()
{
	bReplicates = true;
	bOnlyRelevantToOwner = true;
}

void ABackpack::PostInitializeComponents()
{
	Super::PostInitializeComponents();

	Inventory.Backpack = this;
}

void ABackpack::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ABackpack, Inventory);
}
