#include "HealthSet.h"
#include "Net/UnrealNetwork.h"

void UHealthSet::OnRep_Health(
	const FGameplayAttributeData& OldHealth)
{
	UE_LOG(LogTemp, Log, TEXT("Health arrived: %.0f"), GetHealth());
}

void UHealthSet::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(UHealthSet, Health);
}
