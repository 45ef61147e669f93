#pragma once

#include "CoreMinimal.h"
#include "Zombie.h"

// Finds the 30th smallest of the distances it is offered.
// Most are turned away by one comparison.
class FNearestCutoff
{
public:
	void Offer(float DistanceSq)
	{
		if (Nearest.Num() < AZombie::NearCount)
		{
			Nearest.Add(DistanceSq);
		}
		else if (DistanceSq < Nearest[Farthest])
		{
			Nearest[Farthest] = DistanceSq;
		}
		else
		{
			return;
		}

		for (int32 Index = 0; Index < Nearest.Num(); ++Index)
		{
			if (Nearest[Index] > Nearest[Farthest])
			{
				Farthest = Index;
			}
		}
	}

	bool Includes(float DistanceSq) const
	{
		return !Nearest.IsEmpty() && DistanceSq <= Nearest[Farthest];
	}

private:
	TArray<float> Nearest;
	int32 Farthest = 0;
};
