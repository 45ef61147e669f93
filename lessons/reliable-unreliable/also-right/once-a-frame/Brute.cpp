#include "Brute.h"

void ABrute::TakeBlast(const TArray<FVector_NetQuantize>& Points)
{
	Waiting.Append(Points);
}

void ABrute::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	if (!Waiting.IsEmpty())
	{
		MulticastSplats(Waiting);
		Waiting.Reset();
	}
}

void ABrute::MulticastSplats_Implementation(
	const TArray<FVector_NetQuantize>& Points)
{
	for (const FVector_NetQuantize& Point : Points)
	{
		Splats.Add(Point);
	}
}

void ABrute::MulticastRoar_Implementation()
{
	Moves.Add(TEXT("Roar"));
}

void ABrute::MulticastSlam_Implementation()
{
	Moves.Add(TEXT("Slam"));
}
