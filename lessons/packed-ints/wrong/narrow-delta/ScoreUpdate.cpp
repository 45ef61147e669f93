#include "ScoreUpdate.h"

bool FScoreUpdate::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	uint32 Rounds = Ammo;
	Ar.SerializeInt(Rounds, MagazineSize + 1);

	uint32 Points = Score;
	Ar.SerializeIntPacked(Points);

	int8 Change = Delta;
	Ar << Change;

	if (Ar.IsLoading())
	{
		Ammo = Rounds;
		Score = Points;
		Delta = Change;
	}

	return true;
}
