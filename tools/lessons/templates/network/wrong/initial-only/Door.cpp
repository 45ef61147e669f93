#include "Door.h"
#include "Net/UnrealNetwork.h"

void ADoor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ADoor, bOpen, COND_InitialOnly);
}
