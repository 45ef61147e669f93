#include "ScoreUpdate.h"

bool FScoreUpdate::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	bOutSuccess = true;

	Ar << Ammo;
	Ar << Score;
	Ar << Delta;

	return true;
}
