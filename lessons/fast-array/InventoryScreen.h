#pragma once

#include "CoreMinimal.h"

// Stands in for the widgets. Leave it as it is.
struct FInventoryScreen
{
	int32 SlotsRedrawn = 0;

	// What each slot shows: X is the item, Y the count.
	TMap<int32, FIntPoint> Shown;

	void Draw(int32 Slot, int32 ItemId, int32 Count)
	{
		Shown.Add(Slot, FIntPoint(ItemId, Count));
		++SlotsRedrawn;
	}

	void Clear(int32 Slot)
	{
		SlotsRedrawn += Shown.Remove(Slot);
	}

	void ClearAll()
	{
		SlotsRedrawn += Shown.Num();
		Shown.Empty();
	}
};
