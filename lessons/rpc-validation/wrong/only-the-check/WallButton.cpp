#include "WallButton.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"

void AWallButton::Click()
{
	++ClickCount;
	bIsOn = !bIsOn;
	bDoorOpen = bIsOn;
}

bool ABunkerController::ServerPress_Validate(
	AWallButton* Button)
{
	return HasAuthority() && Button != nullptr;
}

void ABunkerController::ServerPress_Implementation(
	AWallButton* Button)
{
	Button->Click();
	MulticastPress(Button);
}

bool ABunkerController::MulticastPress_Validate(
	AWallButton* Button)
{
	return Button != nullptr;
}

void ABunkerController::MulticastPress_Implementation(
	AWallButton* Button)
{
	Button->Click();
}
