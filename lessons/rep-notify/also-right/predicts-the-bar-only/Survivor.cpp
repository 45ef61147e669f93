#include "Survivor.h"
#include "Net/UnrealNetwork.h"

void ASurvivor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ASurvivor, Health);
}

void ASurvivor::OnRep_Health()
{
	DamageNumber = HasActorBegunPlay() ? FMath::Max(BarLength - Health, 0) : 0;
	BarLength = Health;
	bBarIsFaded = false;
}

void ASurvivor::ApplyDamage(int32 Amount)
{
	Health = FMath::Max(Health - Amount, 0);
	OnRep_Health();
}

void ASurvivor::ApplyBandage()
{
	Health = MaxHealth;
	OnRep_Health();
}

void ASurvivor::PredictBandage()
{
	// The bar stays faded until the server's value arrives.
	BarLength = MaxHealth;
	bBarIsFaded = true;
}
