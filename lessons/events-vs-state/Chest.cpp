#include "Chest.h"
#include "Net/UnrealNetwork.h"

void AChest::Open(int32 Found)
{
	Coins = Found;
	MulticastOpened();
}

void AChest::MulticastOpened_Implementation()
{
	bLidIsUp = true;
	++CreaksHeard;
	Popup = FString::Printf(TEXT("%d coins!"), Coins);
}

void AChest::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AChest, Coins);
}
