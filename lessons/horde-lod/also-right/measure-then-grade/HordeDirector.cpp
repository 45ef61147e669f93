#include "HordeDirector.h"
#include "EngineUtils.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"

void AHordeDirector::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	for (int32 Step = 0; Step < SliceSize && Cursor < Ranking.Num(); ++Step)
	{
		FRankedZombie& Entry = Ranking[Cursor++];
		Entry.DistanceSq = MeasureDistanceSq(Entry.Zombie.Get());
	}
	if (Cursor < Ranking.Num())
	{
		return;
	}

	Cursor = 0;
	Ranking.RemoveAll([](const FRankedZombie& Entry) { return !Entry.Zombie.IsValid(); });
	Ranking.Sort([](const FRankedZombie& A, const FRankedZombie& B) { return A.DistanceSq < B.DistanceSq; });

	int32 Place = 1;
	for (const FRankedZombie& Entry : Ranking)
	{
		Entry.Zombie->SetNetUpdateFrequency(Place <= AZombie::NearCount ? AZombie::NearFrequency : AZombie::FarFrequency);
		++Place;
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
