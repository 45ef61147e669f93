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
	Inspected = FAbilityStacks();
	ServerAsk(Target);
}

void ASurvivorController::ServerAsk_Implementation(ASurvivor* Target)
{
	const APawn* Asker = GetPawn();
	if (!IsValid(Target) || !Asker || FVector::Dist(Asker->GetActorLocation(), Target->GetActorLocation()) > InspectRange)
	{
		return;
	}

	const FAbilityStacks Found = Target->Abilities->GetStacks();
	ClientAnswer(Found.Adrenaline, Found.Stealth);
}

void ASurvivorController::ClientAnswer_Implementation(int32 Adrenaline, int32 Stealth)
{
	Inspected.Adrenaline = Adrenaline;
	Inspected.Stealth = Stealth;
}
