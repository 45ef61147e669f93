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
	ServerInspect(Target);
}

void ASurvivorController::ServerInspect_Implementation(ASurvivor* Target)
{
	// Tested here, since a cheat can skip any test on its own machine.
	if (Target && GetPawn() && GetPawn()->GetDistanceTo(Target) <= InspectRange)
	{
		ClientShowStacks(Target->Abilities->GetStacks());
	}
}

void ASurvivorController::ClientShowStacks_Implementation(const FAbilityStacks& Stacks)
{
	Inspected = Stacks;
}
