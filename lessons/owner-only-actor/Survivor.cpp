#include "Survivor.h"

ASurvivor::ASurvivor()
{
	Abilities = CreateDefaultSubobject<UAbilityComponent>(TEXT("Abilities"));
}

void ASurvivor::PossessedBy(AController* NewController)
{
	Super::PossessedBy(NewController);

	// The manager may be older than this possession.
	if (Abilities->Manager)
	{
		Abilities->Manager->SetOwner(NewController);
	}
}

void ASurvivorController::Inspect(ASurvivor* Target)
{
	if (Target && GetPawn() && GetPawn()->GetDistanceTo(Target) <= InspectRange)
	{
		Inspected = Target->Abilities->GetStacks();
	}
}
