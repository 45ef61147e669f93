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
		ServerInspect(Target);
	}
}

void ASurvivorController::ServerInspect_Implementation(ASurvivor* Target)
{
	if (Target)
	{
		ClientShowStacks(Target->Abilities->GetStacks());
	}
}

void ASurvivorController::ClientShowStacks_Implementation(const FAbilityStacks& Stacks)
{
	Inspected = Stacks;
}
