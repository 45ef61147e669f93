#include "Brute.h"

void ABrute::TakeBlast(const TArray<FVector_NetQuantize>& Points)
{
	for (const FVector_NetQuantize& Point : Points)
	{
		MulticastSplat(Point);
	}
}

void ABrute::MulticastSplat_Implementation(FVector_NetQuantize Point)
{
	Splats.Add(Point);
}

void ABrute::MulticastRoar_Implementation()
{
	Moves.Add(TEXT("Roar"));
}

void ABrute::MulticastSlam_Implementation()
{
	Moves.Add(TEXT("Slam"));
}
