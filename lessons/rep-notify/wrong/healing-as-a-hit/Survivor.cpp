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
	if (HasActorBegunPlay())
	{
		DamageNumber = OldHealth - Health;
	}
}

void ASurvivor::SetHealth(int32 NewHealth)
{
	const int32 OldHealth = Health;
	Health = NewHealth;

	// The engine calls this on clients only.
	OnRep_Health(OldHealth);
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
