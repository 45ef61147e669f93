#include "HordeDirector.h"
#include "EngineUtils.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"

void AHordeDirector::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	const int32 End = Ranking.Num();
	for (; Cursor < End; ++Cursor)
	{
		FRankedZombie& Entry = Ranking[Cursor];
		AZombie* Zombie = Entry.Zombie.Get();
		Entry.DistanceSq = MeasureDistanceSq(Zombie);
		if (!Zombie)
		{
			continue;
		}

		// Its index is its rank in the last sort.
		const bool bNear = Cursor < AZombie::NearCount;
		const float Frequency = bNear
			? AZombie::NearFrequency
			: AZombie::FarFrequency;

		// Its next update is still booked at the old rate.
		if (Frequency > Zombie->GetNetUpdateFrequency())
		{
			Zombie->ForceNetUpdate();
		}
		Zombie->SetNetUpdateFrequency(Frequency);
	}

	if (Cursor == Ranking.Num())
	{
		Ranking.Sort([](const FRankedZombie& A, const FRankedZombie& B)
		{
			return A.DistanceSq < B.DistanceSq;
		});
		Cursor = 0;
	}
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
