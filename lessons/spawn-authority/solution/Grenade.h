#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Grenade.generated.h"

UCLASS()
class ASmokeCloud : public AActor
{
	GENERATED_BODY()

public:
	ASmokeCloud();
};

UCLASS()
class AGrenade : public AActor
{
	GENERATED_BODY()

public:
	AGrenade();

	static constexpr float BurnSeconds = 1.5f;

protected:
	virtual void BeginPlay() override;

private:
	void BurnOut();

	UPROPERTY()
	TObjectPtr<ASmokeCloud> Smoke;

	FTimerHandle BurnTimer;
};

UCLASS()
class ASoldier : public ACharacter
{
	GENERATED_BODY()

public:
	// Called by input, on the player's own machine.
	void Throw();

private:
	UFUNCTION(Server, Reliable)
	void ServerThrow();

	void SpawnGrenade();
};
