#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Rocket.generated.h"

class UStaticMeshComponent;

UCLASS()
class ARocket : public AActor
{
	GENERATED_BODY()

public:
	ARocket();

	// Server only. Called for each thing that the rocket hits.
	void Explode(const FVector& Where);

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UStaticMeshComponent> Mesh;

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	UPROPERTY(Replicated)
	FVector_NetQuantize ImpactPoint;

	UPROPERTY(ReplicatedUsing = OnRep_Exploded)
	bool bExploded = false;

	UFUNCTION()
	void OnRep_Exploded();
};

// Placed in the level and not replicated: each machine has its own.
UCLASS()
class AEffects : public AActor
{
	GENERATED_BODY()

public:
	static void PlayExplosion(const AActor* Source, const FVector& Where);

	// What the player on this machine has seen.
	int32 NumSeen() const { return Explosions; }
	FVector LastSeenAt() const { return LastExplosion; }

private:
	int32 Explosions = 0;
	FVector LastExplosion = FVector::ZeroVector;
};
