#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "GameFramework/Character.h"
#include "Marksman.generated.h"

// Where a character stood at one tick of the server.
struct FPastLocation
{
	double Time = 0.0;
	FVector Location = FVector::ZeroVector;

	// It got here by a teleport, and was never in between.
	bool bTeleported = false;
};

UCLASS()
class AMarksman : public ACharacter
{
	GENERATED_BODY()

public:
	AMarksman();

	// The furthest back in time that a shot may reach, in seconds.
	static constexpr double MaxRewind = 0.6;

	// Fires where the player aims, on the player's own machine.
	void Fire();

	// Server only: a teleport.
	void Blink(const FVector& Destination);

	// Shots that hit on the shooter's screen.
	int32 HitsSeen = 0;

	// Shots that the server counted.
	UPROPERTY(Replicated)
	int32 HitsScored = 0;

	// The moment of the server's time that this machine is showing.
	UPROPERTY(Replicated)
	double ShownTime = 0.0;

	virtual void Tick(float DeltaTime) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

private:
	UFUNCTION(Server, Reliable)
	void ServerFire(FVector_NetQuantizeNormal Direction, double SeenTime);

	// Would a shot from here hit a character who stood at Target?
	bool WouldHit(const FVector& Direction, const FVector& Target) const;

	FVector GetLocationAt(double Time) const;

	// Server only, oldest first.
	TArray<FPastLocation> History;
	bool bJustBlinked = false;
};
