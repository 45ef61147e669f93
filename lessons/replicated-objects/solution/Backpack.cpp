#include "Backpack.h"
#include "Components/SceneComponent.h"
#include "Engine/ActorChannel.h"
#include "Net/UnrealNetwork.h"

void UItem::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(UItem, Kind);
	DOREPLIFETIME(UItem, Count);
}

ABackpack::ABackpack()
{
	bReplicates = true;
	bReplicateUsingRegisteredSubObjectList = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void ABackpack::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ABackpack, Items);
}

UItem* ABackpack::AddItem(FName Kind, int32 Count)
{
	UItem* Item = NewObject<UItem>(this);
	Item->Kind = Kind;
	Item->Count = Count;
	Items.Add(Item);
	AddReplicatedSubObject(Item);
	return Item;
}

void ABackpack::SellItem(UItem* Item)
{
	RemoveReplicatedSubObject(Item);
	Items.Remove(Item);
	Sold.Add(Item);
}

void AHero::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AHero, HeldItem);
}

void AHero::Hold(UItem* Item)
{
	HeldItem = Item;
	OnRep_HeldItem();
}

void AHero::OnRep_HeldItem()
{
	// If the item is late, this runs again when it arrives.
	ShownInHand = HeldItem ? HeldItem->Kind : NAME_None;
}
