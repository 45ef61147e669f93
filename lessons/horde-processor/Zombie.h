#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "Zombie.generated.h"

UCLASS()
class AZombie : public AActor
{
	GENERATED_BODY()

public:
	static constexpr int32 NearCount = 30;
	static constexpr float NearFrequency = 30.f;
	static constexpr float FarFrequency = 2.f;

	FVector RunVelocity = FVector(300.0, 0.0, 0.0);

	AZombie()
	{
		bReplicates = true;
		SetReplicatingMovement(true);
		PrimaryActorTick.bCanEverTick = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		SetActorTickEnabled(HasAuthority());
	}

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		AddActorWorldOffset(RunVelocity * DeltaSeconds);
	}
};
