#include "ItemStack.h"
#include "Net/UnrealNetwork.h"

void APickup::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(APickup, Label);
}

void AItemStack::BeginDrag(int32 Amount)
{
	Count -= Amount;
}

void AItemStack::CancelDrag()
{
	// Nothing to undo: replication will put Count right.
}

int32 AItemStack::GetShownCount() const
{
	return Count;
}
