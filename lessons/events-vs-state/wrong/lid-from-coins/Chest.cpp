#include "Chest.h"
#include "Net/UnrealNetwork.h"

void AChest::Open(int32 Found)
{
	Coins = Found;
	OnRep_Coins();
	MulticastOpened(Found);
}

void AChest::OnRep_Coins()
{
	bLidIsUp = Coins > 0;
}

void AChest::MulticastOpened_Implementation(int32 Found)
{
	bLidIsUp = true;
	++CreaksHeard;
	Popup = FString::Printf(TEXT("%d coins!"), Found);
}

void AChest::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AChest, Coins);
}
