#include "Truck.h"
#include "Net/Core/PropertyConditions/PropertyConditions.h"
#include "Net/UnrealNetwork.h"

void AVehicle::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AVehicle, Fuel);
}

void ATruck::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ATruck, bIsMoving);
	DOREPLIFETIME_CONDITION(ATruck, Sway, COND_Custom);
	DOREPLIFETIME_CONDITION(ATruck, Crates, COND_Dynamic);
	RESET_REPLIFETIME_CONDITION(AVehicle, Fuel, COND_OwnerOnly);
}

// Runs on the server before each update of this truck.
void ATruck::PreReplication(
	IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	Super::PreReplication(ChangedPropertyTracker);

	DOREPLIFETIME_ACTIVE_OVERRIDE(ATruck, Sway, bIsMoving);
}

// Runs once, as this truck starts to replicate.
void ATruck::GetReplicatedCustomConditionState(
	FCustomPropertyConditionState& OutActiveState) const
{
	Super::GetReplicatedCustomConditionState(OutActiveState);

	DOREPDYNAMICCONDITION_INITCONDITION_FAST(
		ATruck, Crates, bTailgateOpen ? COND_None : COND_OwnerOnly);
}

void ATruck::SetTailgateOpen(bool bOpen)
{
	bTailgateOpen = bOpen;

	DOREPDYNAMICCONDITION_SETCONDITION_FAST(
		ATruck, Crates, bTailgateOpen ? COND_None : COND_OwnerOnly);
}
