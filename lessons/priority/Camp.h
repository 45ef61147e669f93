#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Camp.generated.h"

UCLASS()
class ABrute : public AActor
{
	GENERATED_BODY()

public:
	ABrute();

	virtual void Tick(float DeltaSeconds) override;
};

UCLASS()
class AGenerator : public AActor
{
	GENERATED_BODY()

public:
	AGenerator();

	// The server calls this. The lights go out.
	void Stop();

	// Seconds left, shown on a small gauge.
	UPROPERTY(Replicated)
	float Fuel = 100.f;

	UPROPERTY(Replicated)
	bool bRunning = true;

	virtual void Tick(float DeltaSeconds) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
