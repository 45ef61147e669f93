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
	BarLength = Health;
	bBarIsFaded = false;
}

void ASurvivor::ApplyDamage(int32 Amount)
{
	Health = FMath::Max(Health - Amount, 0);
}

void ASurvivor::ApplyBandage()
{
	Health = MaxHealth;
}

void ASurvivor::PredictBandage()
{
	// The bar stays faded until the server's value arrives.
	Health = MaxHealth;
	BarLength = Health;
	bBarIsFaded = true;
}
