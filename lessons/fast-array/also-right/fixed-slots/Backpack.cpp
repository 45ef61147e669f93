#include "Backpack.h"
#include "Net/UnrealNetwork.h"

void ABackpack::SetSlot(uint8 Slot, int32 ItemId, int32 Count)
{
	Stacks[Slot] = FStack{ ItemId, Count };
}

void ABackpack::EmptySlot(uint8 Slot)
{
	Stacks[Slot] = FStack();
}

void ABackpack::OnRep_Stacks()
{
	for (int32 Slot = 0; Slot < Stacks.Num(); ++Slot)
	{
		const FStack& Stack = Stacks[Slot];
		const FIntPoint* Shown = Screen.Shown.Find(Slot);
		if (Stack.Count == 0)
		{
			Screen.Clear(Slot);
		}
		else if (!Shown || *Shown != FIntPoint(Stack.ItemId, Stack.Count))
		{
			Screen.Draw(Slot, Stack.ItemId, Stack.Count);
		}
	}
}

void FStackEntry::PostReplicatedAdd(const FStackList& List)
{
}

void FStackEntry::PostReplicatedChange(const FStackList& List)
{
}

void FStackEntry::PreReplicatedRemove(const FStackList& List)
{
}

ABackpack::ABackpack()
{
	bReplicates = true;
	bOnlyRelevantToOwner = true;
	Stacks.SetNum(40);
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

	DOREPLIFETIME(ABackpack, Stacks);
	DOREPLIFETIME(ABackpack, Inventory);
}
