#include "ScoreUpdate.h"

// 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4.
static uint32 ToZigZag(int32 Value)
{
	return (uint32(Value) << 1) ^ uint32(Value >> 31);
}

static int32 FromZigZag(uint32 Code)
{
	return int32(Code >> 1) ^ -int32(Code & 1);
}

bool FScoreUpdate::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	uint32 Rounds = Ammo;
	Ar.SerializeInt(Rounds, MagazineSize + 1);

	uint32 Points = Score;
	Ar.SerializeIntPacked(Points);

	uint32 Change = ToZigZag(Delta);
	Ar.SerializeIntPacked(Change);

	if (Ar.IsLoading())
	{
		Ammo = Rounds;
		Score = Points;
		Delta = FromZigZag(Change);
	}

	return true;
}
