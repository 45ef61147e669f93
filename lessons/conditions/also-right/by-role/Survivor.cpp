#include "Survivor.h"
#include "Net/UnrealNetwork.h"

void ASurvivor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ASurvivor, Health, COND_None);
	DOREPLIFETIME_CONDITION(ASurvivor, SpareAmmo, COND_AutonomousOnly);
	DOREPLIFETIME_CONDITION(ASurvivor, StashCode, COND_AutonomousOnly);
	DOREPLIFETIME_CONDITION(ASurvivor, bIsAiming, COND_SimulatedOnly);
	DOREPLIFETIME_CONDITION(ASurvivor, SecondsAlive, COND_InitialOnly);
}

void ARifle::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ARifle, Rounds, COND_OwnerOnly);
}
