#include "Wall.h"
#include "Components/SceneComponent.h"
#include "Net/UnrealNetwork.h"

AWall::AWall()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	bReplicates = true;
	SetNetUpdateFrequency(10.f);
	NetDormancy = DORM_Initial;
}

void AWall::ApplyDamage(int32 Amount)
{
	FlushNetDormancy();
	Health = FMath::Max(Health - Amount, 0);
}

void AWall::AddTrap(int32 Damage)
{
	FlushNetDormancy();
	Traps.Add(Damage);
}

// Runs for every wall as the server starts.
// Most were saved just as the level has them.
void AWall::LoadFromSave(int32 SavedHealth)
{
	Health = SavedHealth;
}

void AWall::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AWall, Health);
	DOREPLIFETIME(AWall, Traps);
}
