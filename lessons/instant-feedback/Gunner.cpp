#include "Gunner.h"
#include "Net/UnrealNetwork.h"

void AGunner::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(AGunner, Ammo, COND_OwnerOnly);
}

void AGunner::Fire()
{
	UE_LOG(LogTemp, Log, TEXT("Trigger pulled"));
	ServerFire();
}

void AGunner::ServerFire_Implementation()
{
	if (Ammo > 0)
	{
		--Ammo;
		MulticastFired();
	}
}

void AGunner::MulticastFired_Implementation()
{
	PlayMuzzleFlash();
}

void AGunner::PlayMuzzleFlash()
{
	// A dedicated server has no screen.
	if (!IsNetMode(NM_DedicatedServer))
	{
		++FlashesSeen;
		UE_LOG(LogTemp, Log, TEXT("Muzzle flash"));
	}
}
