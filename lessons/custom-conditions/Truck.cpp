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
	DOREPLIFETIME(ATruck, Sway);
	DOREPLIFETIME(ATruck, Crates);
}

// Runs on the server before each update of this truck.
void ATruck::PreReplication(
	IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	Super::PreReplication(ChangedPropertyTracker);
}

// Runs once, as this truck starts to replicate.
void ATruck::GetReplicatedCustomConditionState(
	FCustomPropertyConditionState& OutActiveState) const
{
	Super::GetReplicatedCustomConditionState(OutActiveState);
}

void ATruck::SetTailgateOpen(bool bOpen)
{
	bTailgateOpen = bOpen;
}
