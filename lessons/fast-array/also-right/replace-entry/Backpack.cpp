#include "Backpack.h"
#include "Net/UnrealNetwork.h"

void ABackpack::SetSlot(uint8 Slot, int32 ItemId, int32 Count)
{
	EmptySlot(Slot);

	FStackEntry Entry;
	Entry.Slot = Slot;
	Entry.Stack.ItemId = ItemId;
	Entry.Stack.Count = Count;
	Inventory.MarkItemDirty(Inventory.Entries.Add_GetRef(Entry));
}

void ABackpack::EmptySlot(uint8 Slot)
{
	for (auto It = Inventory.Entries.CreateIterator(); It; ++It)
	{
		if (It->Slot == Slot)
		{
			It.RemoveCurrentSwap();
			Inventory.MarkArrayDirty();
		}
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
