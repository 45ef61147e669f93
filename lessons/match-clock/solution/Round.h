#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Info.h"
#include "GameFramework/PlayerController.h"
#include "Round.generated.h"

UCLASS()
class ARound : public AInfo
{
	GENERATED_BODY()

public:
	ARound();

	// Server only.
	void Start(double Seconds);

	double GetSecondsLeft() const;

	// What the HUD shows on this machine.
	float Countdown = 0.f;

	virtual void Tick(float DeltaSeconds) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	double Now() const;

	// When the round ends, by the server's clock.
	UPROPERTY(Replicated)
	double EndTime = 0.0;
};

UCLASS()
class ARoundController : public APlayerController
{
	GENERATED_BODY()

public:
	// The server's clock minus this machine's, once it has been measured.
	TOptional<double> ClockOffset;

protected:
	virtual void BeginPlay() override;
	virtual void SetupInputComponent() override;

	// A practice match lets any player restart the round.
	UFUNCTION(Server, Reliable)
	void ServerNewRound();

private:
	void AskTime();

	// Unreliable, as a resent message would spoil the measurement.
	UFUNCTION(Server, Unreliable)
	void ServerAskTime(double AskedAt);

	UFUNCTION(Client, Unreliable)
	void ClientTellTime(double AskedAt, double ServerTime);

	FTimerHandle AskTimer;
	double BestRoundTrip = 1000.0;
};
