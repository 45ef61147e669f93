#include "WallButton.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"

void AWallButton::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AWallButton, bIsOn);
}

void AWallButton::Click()
{
	++ClickCount;
	bIsOn = !bIsOn;

	// The engine calls this on clients only.
	OnRep_IsOn();
}

void AWallButton::OnRep_IsOn()
{
	bDoorOpen = bIsOn;
}

void ABunkerController::ServerPress_Implementation(
	AWallButton* Button)
{
	// Lag can cause any of these, so none is a reason to kick.
	const APawn* Presser = GetPawn();
	if (!Button || Presser->GetDistanceTo(Button) > AWallButton::Reach)
	{
		return;
	}

	Button->Click();
}
