#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Character.h"
#include "Survivor.generated.h"

UCLASS()
class ASurvivor : public ACharacter
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	float Health = 100.f;

	UPROPERTY(Replicated)
	int32 SpareAmmo = 0;

	UPROPERTY(Replicated)
	FString StashCode;

	UPROPERTY(Replicated)
	bool bIsAiming = false;

	UPROPERTY(Replicated)
	int32 SecondsAlive = 0;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};

UCLASS()
class ARifle : public AActor
{
	GENERATED_BODY()

public:
	ARifle()
	{
		bReplicates = true;
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	}

	UPROPERTY(Replicated)
	uint8 Rounds = 0;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
