#include "Survivor.h"
#include "Net/UnrealNetwork.h"

void ASurvivor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION_NOTIFY(
		ASurvivor, Health, COND_None, REPNOTIFY_Always);
}

void ASurvivor::OnRep_Health(int32 OldHealth)
{
	BarLength = Health;
	bBarIsFaded = false;

	// The first value of a survivor who has just appeared is no hit.
	if (HasActorBegunPlay() && Health < OldHealth)
	{
		DamageNumber = OldHealth - Health;
	}
}

void ASurvivor::SetHealth(int32 NewHealth)
{
	Health = NewHealth;
	OnRep_Health(Health);
}

void ASurvivor::ApplyDamage(int32 Amount)
{
	SetHealth(FMath::Max(Health - Amount, 0));
}

void ASurvivor::ApplyBandage()
{
	SetHealth(MaxHealth);
}

void ASurvivor::PredictBandage()
{
	// The bar stays faded until the server's value arrives.
	Health = MaxHealth;
	BarLength = Health;
	bBarIsFaded = true;
}
