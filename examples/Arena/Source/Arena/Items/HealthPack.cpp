#include "Items/HealthPack.h"
#include "Game/ArenaGameMode.h"
#include "Net/UnrealNetwork.h"

AHealthPack::AHealthPack()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void AHealthPack::OnRep_Taken()
{
	GetWorld()->GetAuthGameMode<AArenaGameMode>()->CountPickup();
}

void AHealthPack::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AHealthPack, bTaken);
}
