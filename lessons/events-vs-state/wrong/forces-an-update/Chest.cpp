#include "Chest.h"
#include "Net/UnrealNetwork.h"

void AChest::Open(int32 Found)
{
	Coins = Found;
	bIsOpen = true;
	OnRep_IsOpen();
	ForceNetUpdate();
	MulticastOpened(Found);
}

void AChest::OnRep_IsOpen()
{
	bLidIsUp = bIsOpen;
}

void AChest::MulticastOpened_Implementation(int32 Found)
{
	++CreaksHeard;
	Popup = FString::Printf(TEXT("%d coins!"), Coins);
}

void AChest::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AChest, bIsOpen);
	DOREPLIFETIME(AChest, Coins);
}
