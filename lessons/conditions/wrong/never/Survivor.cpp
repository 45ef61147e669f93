#include "Survivor.h"
#include "Net/UnrealNetwork.h"

void ASurvivor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ASurvivor, Health, COND_Never);
	DOREPLIFETIME_CONDITION(ASurvivor, SpareAmmo, COND_Never);
	DOREPLIFETIME_CONDITION(ASurvivor, StashCode, COND_Never);
	DOREPLIFETIME_CONDITION(ASurvivor, bIsAiming, COND_Never);
	DOREPLIFETIME_CONDITION(ASurvivor, SecondsAlive, COND_Never);
}

void ARifle::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ARifle, Rounds, COND_Never);
}
