#include "ScoreUpdate.h"

bool FScoreUpdate::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	uint8 Rounds = Ammo;
	uint32 Points = Score;
	uint32 Size = FMath::Abs(Delta);
	bool bIsLoss = Delta < 0;

	Ar.SerializeBits(&Rounds, 5);
	Ar.SerializeIntPacked(Points);
	Ar.SerializeBits(&bIsLoss, 1);
	Ar.SerializeIntPacked(Size);

	Ammo = Rounds;
	Score = Points;
	Delta = bIsLoss ? -int32(Size) : int32(Size);

	return true;
}
