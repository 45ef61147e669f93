#include "Chest.h"
#include "Net/UnrealNetwork.h"

void AChest::Open(int32 Found)
{
	Coins = Found;
	bLidIsUp = true;
	MulticastOpened(FString::Printf(TEXT("%d coins!"), Coins));
}

void AChest::MulticastOpened_Implementation(const FString& Text)
{
	++CreaksHeard;
	Popup = Text;
}

void AChest::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AChest, Coins);
	DOREPLIFETIME(AChest, bLidIsUp);
}
