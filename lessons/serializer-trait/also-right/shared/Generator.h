#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Generator.generated.h"

USTRUCT()
struct FGeneratorState
{
	GENERATED_BODY()

	UPROPERTY()
	bool bRunning = false;

	// These three are percentages, from 0 to 100.
	UPROPERTY()
	uint32 Fuel = 0;

	UPROPERTY()
	uint32 Load = 0;

	UPROPERTY()
	uint32 Heat = 0;

	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);
};

template<>
struct TStructOpsTypeTraits<FGeneratorState> : public TStructOpsTypeTraitsBase2<FGeneratorState>
{
	enum
	{
		WithNetSerializer = true,
		WithNetSharedSerialization = true,
	};
};

UCLASS()
class AGenerator : public AActor
{
	GENERATED_BODY()

public:
	AGenerator();

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UPROPERTY(Replicated)
	FGeneratorState State;
};
