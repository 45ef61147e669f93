#include "ScoreUpdate.h"

bool FScoreUpdate::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	uint32 Rounds = Ammo;
	Ar.SerializeInt(Rounds, MagazineSize + 1);

	uint32 Points = Score;
	Ar.SerializeIntPacked(Points);

	uint32 Change = Delta;
	Ar.SerializeIntPacked(Change);

	if (Ar.IsLoading())
	{
		Ammo = Rounds;
		Score = Points;
		Delta = Change;
	}

	return true;
}
