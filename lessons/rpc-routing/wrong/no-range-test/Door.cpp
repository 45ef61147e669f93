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
		Door->Use(this);
	}
}

void ADoor::Use(ASurvivor* User)
{
	if (!User)
	{
		return;
	}

	if (bIsLocked)
	{
		User->ClientSayLocked();
	}
	else
	{
		bIsOpen = !bIsOpen;
	}
}

void ASurvivor::ClientSayLocked_Implementation()
{
	bShowsLockedHint = true;
}

void ADoor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ADoor, bIsOpen);
}
