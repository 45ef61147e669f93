#include "Brute.h"

void ABrute::TakeBlast(const TArray<FVector_NetQuantize>& Points)
{
	MulticastSplats(Points);
}

void ABrute::MulticastSplats_Implementation(
	const TArray<FVector_NetQuantize>& Points)
{
	Splats.Append(Points);
}

void ABrute::MulticastRoar_Implementation()
{
	Moves.Add(TEXT("Roar"));
}

void ABrute::MulticastSlam_Implementation()
{
	Moves.Add(TEXT("Slam"));
}
