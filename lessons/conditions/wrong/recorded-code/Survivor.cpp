#include "Survivor.h"
#include "Net/UnrealNetwork.h"

void ASurvivor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ASurvivor, Health);
	DOREPLIFETIME_CONDITION(ASurvivor, SpareAmmo, COND_OwnerOnly);
	DOREPLIFETIME_CONDITION(ASurvivor, StashCode, COND_ReplayOrOwner);
	DOREPLIFETIME_CONDITION(ASurvivor, bIsAiming, COND_SkipOwner);
	DOREPLIFETIME_CONDITION(ASurvivor, SecondsAlive, COND_InitialOnly);
}

void ARifle::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ARifle, Rounds, COND_OwnerOnly);
}
