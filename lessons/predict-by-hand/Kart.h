#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Pawn.h"
#include "Kart.generated.h"

// One frame of the driver's input.
USTRUCT()
struct FKartMove
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Id = 0;

	UPROPERTY()
	float DeltaTime = 0.f;

	UPROPERTY()
	float Throttle = 0.f;

	UPROPERTY()
	float Steer = 0.f;
};

// The server's kart, just after the move LastMoveId.
USTRUCT()
struct FKartState
{
	GENERATED_BODY()

	UPROPERTY()
	int32 LastMoveId = 0;

	UPROPERTY()
	FVector Location = FVector::ZeroVector;

	UPROPERTY()
	float Yaw = 0.f;

	UPROPERTY()
	float Speed = 0.f;
};

UCLASS()
class AKart : public APawn
{
	GENERATED_BODY()

public:
	AKart();

	static constexpr float MaxSpeed = 800.f;
	static constexpr float Acceleration = 1600.f;
	static constexpr float TurnRate = 150.f;

	// Server only: something has knocked the kart aside.
	void Bump(const FVector& Offset);

	float Speed = 0.f;

	virtual void Tick(float DeltaTime) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

private:
	UFUNCTION(Server, Unreliable)
	void ServerMove(FKartMove Move);

	UPROPERTY(ReplicatedUsing = OnRep_ServerState)
	FKartState ServerState;

	UFUNCTION()
	void OnRep_ServerState();

	FKartMove MakeMove(float DeltaTime);
	void Simulate(const FKartMove& Move);
	void PublishState();

	void SetThrottle(float Value) { Throttle = Value; }
	void SetSteer(float Value) { Steer = Value; }

	float Throttle = 0.f;
	float Steer = 0.f;
	int32 NextMoveId = 1;
};
