#include "HordeDirector.h"
#include "EngineUtils.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"

void AHordeDirector::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	// Nothing is graded yet, so every zombie
	// asks for an update on every frame.
}

void AHordeDirector::BeginPlay()
{
	Super::BeginPlay();

	for (AZombie* Zombie : TActorRange<AZombie>(GetWorld()))
	{
		Ranking.Add({ Zombie, 0.0 });
	}
}

// To the nearest player. A dead zombie is farthest of all.
double AHordeDirector::MeasureDistanceSq(const AZombie* Zombie)
{
	++Measurements;

	double Nearest = UE_BIG_NUMBER;
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		const APawn* Player = It->Get()->GetPawn();
		if (Zombie && Player)
		{
			Nearest = FMath::Min(Nearest, FVector::DistSquared(
				Zombie->GetActorLocation(), Player->GetActorLocation()));
		}
	}
	return Nearest;
}
