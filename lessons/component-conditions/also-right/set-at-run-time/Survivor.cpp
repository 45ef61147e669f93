#include "Survivor.h"
#include "Net/UnrealNetwork.h"

ASurvivor::ASurvivor()
{
	bReplicateUsingRegisteredSubObjectList = true;

	Health = CreateDefaultSubobject<UHealthComponent>(TEXT("Health"));
	Adrenaline = CreateDefaultSubobject<UStackComponent>(TEXT("Adrenaline"));
}

void ASurvivor::BeginPlay()
{
	Super::BeginPlay();

	if (HasAuthority())
	{
		SetReplicatedComponentNetCondition(Adrenaline, COND_OwnerOnly);
	}
}

void ASurvivor::UnlockStealth()
{
	if (!Stealth)
	{
		Stealth = NewObject<UStackComponent>(this, TEXT("Stealth"));
		Stealth->RegisterComponent();
		SetReplicatedComponentNetCondition(Stealth, COND_OwnerOnly);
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
