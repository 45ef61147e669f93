#pragma once

#include "CoreMinimal.h"
#include "GameFramework/GameModeBase.h"
#include "ArenaGameMode.generated.h"

UCLASS()
class ARENA_API AArenaGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	void CountPickup() { ++Pickups; }

private:
	int32 Pickups = 0;
};
