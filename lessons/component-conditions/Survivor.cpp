#include "Survivor.h"
#include "Net/UnrealNetwork.h"

ASurvivor::ASurvivor()
{
	Health = CreateDefaultSubobject<UHealthComponent>(TEXT("Health"));
	Adrenaline = CreateDefaultSubobject<UStackComponent>(TEXT("Adrenaline"));
}

ELifetimeCondition ASurvivor::AllowActorComponentToReplicate(
	const UActorComponent* Component) const
{
	return COND_OwnerOnly;
}

void ASurvivor::UnlockStealth()
{
	if (!Stealth)
	{
		Stealth = NewObject<UStackComponent>(this, TEXT("Stealth"));
		Stealth->RegisterComponent();
	}
}

void UStackComponent::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(UStackComponent, Stacks);
}

void UHealthComponent::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(UHealthComponent, Current);
}
