#pragma once

#include "CoreMinimal.h"
#include "DoorState.generated.h"

USTRUCT()
struct FDoorState
{
	GENERATED_BODY()

	UPROPERTY()
	bool bLocked = false;

	UPROPERTY()
	uint8 OpenPercent = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};
