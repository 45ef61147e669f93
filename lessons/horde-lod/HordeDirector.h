#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Info.h"
#include "Zombie.h"
#include "HordeDirector.generated.h"

struct FRankedZombie
{
	TWeakObjectPtr<AZombie> Zombie;
	double DistanceSq = 0.0;
};

// The server spawns one. It does not replicate.
UCLASS()
class AHordeDirector : public AInfo
{
	GENERATED_BODY()

public:
	static constexpr int32 SliceSize = 100;

	AHordeDirector() { PrimaryActorTick.bCanEverTick = true; }

	virtual void BeginPlay() override;
	virtual void Tick(float DeltaSeconds) override;

private:
	double MeasureDistanceSq(const AZombie* Zombie);

	TArray<FRankedZombie> Ranking;

	// Where in Ranking the next slice starts.
	int32 Cursor = 0;

	// For the profiler.
	int32 Measurements = 0;
};
