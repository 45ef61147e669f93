#include "ItemStack.h"
#include "Net/UnrealNetwork.h"

void APickup::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(APickup, Label);
}

void AItemStack::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	FDoRepLifetimeParams Params;
	DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, Count, Params);
}

void AItemStack::BeginDrag(int32 Amount)
{
	Dragged += Amount;
}

void AItemStack::CancelDrag()
{
	Dragged = 0;
}

int32 AItemStack::GetShownCount() const
{
	return Count - Dragged;
}
