#include "Backpack.h"
#include "Components/SceneComponent.h"
#include "Engine/ActorChannel.h"
#include "Net/UnrealNetwork.h"

ABackpack::ABackpack()
{
	bReplicates = true;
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
	return Item;
}

void ABackpack::SellItem(UItem* Item)
{
	Items.Remove(Item);
	Sold.Add(Item);
}

void AHero::Hold(UItem* Item)
{
	MulticastHold(Item);
}

void AHero::MulticastHold_Implementation(UItem* Item)
{
	ShownInHand = Item ? Item->Kind : NAME_None;
}
