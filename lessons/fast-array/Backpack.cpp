#include "Backpack.h"
#include "Net/UnrealNetwork.h"

void ABackpack::SetSlot(uint8 Slot, int32 ItemId, int32 Count)
{
	Contents.Add(Slot, FStack{ ItemId, Count });
}

void ABackpack::EmptySlot(uint8 Slot)
{
	Contents.Remove(Slot);
}

void ABackpack::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	if (HasAuthority())
	{
		Contents.GenerateKeyArray(Slots);
		Contents.GenerateValueArray(Stacks);
	}
}

void ABackpack::OnRep_Contents()
{
	Screen.ClearAll();
	for (int32 Index = 0; Index < Stacks.Num(); ++Index)
	{
		const FStack& Stack = Stacks[Index];
		Screen.Draw(Slots[Index], Stack.ItemId, Stack.Count);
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
	PrimaryActorTick.bCanEverTick = true;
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

	DOREPLIFETIME(ABackpack, Slots);
	DOREPLIFETIME(ABackpack, Stacks);
	DOREPLIFETIME(ABackpack, Inventory);
}
