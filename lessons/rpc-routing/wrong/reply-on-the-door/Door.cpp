#include "Door.h"
#include "Net/UnrealNetwork.h"

void ASurvivor::Interact(ADoor* Door)
{
	ServerInteract(Door);
}

void ASurvivor::ServerInteract_Implementation(ADoor* Door)
{
	// A door that was destroyed meanwhile arrives as null.
	if (Door)
	{
		Door->ServerUse(this);
	}
}

void ADoor::ServerUse_Implementation(ASurvivor* User)
{
	if (!User || GetDistanceTo(User) > Reach)
	{
		return;
	}

	if (bIsLocked)
	{
		ClientSayLocked(User);
	}
	else
	{
		bIsOpen = !bIsOpen;
	}
}

void ADoor::ClientSayLocked_Implementation(ASurvivor* User)
{
	User->bShowsLockedHint = true;
}

void ADoor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ADoor, bIsOpen);
}
