#include "Round.h"
#include "Components/InputComponent.h"
#include "Engine/World.h"
#include "EngineUtils.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerState.h"
#include "Net/UnrealNetwork.h"
#include "TimerManager.h"

ARound::ARound()
{
	bReplicates = true;
	bAlwaysRelevant = true;
	PrimaryActorTick.bCanEverTick = true;
}

double ARound::Now() const
{
	const ARoundController* Player = Cast<ARoundController>(GetWorld()->GetFirstPlayerController());
	if (Player && Player->ClockOffset.IsSet())
	{
		return GetWorld()->GetTimeSeconds() + Player->ClockOffset.GetValue();
	}

	// Exact on the server. A client uses it until its first reply.
	const AGameStateBase* GameState = GetWorld()->GetGameState();
	return GameState ? GameState->GetServerWorldTimeSeconds() : GetWorld()->GetTimeSeconds();
}

void ARound::Start(double Seconds)
{
	EndTime = Now() + Seconds;
	ForceNetUpdate();
}

double ARound::GetSecondsLeft() const
{
	return FMath::Max(EndTime - Now(), 0.0);
}

void ARound::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	Countdown = GetSecondsLeft();
}

void ARound::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ARound, EndTime);
}

void ARoundController::BeginPlay()
{
	Super::BeginPlay();

	if (!HasAuthority())
	{
		GetWorldTimerManager().SetTimer(AskTimer, this, &ARoundController::AskTime, 1.f, true, 0.f);
	}
}

void ARoundController::AskTime()
{
	ServerAskTime(GetWorld()->GetTimeSeconds());
}

void ARoundController::ServerAskTime_Implementation(double AskedAt)
{
	ClientTellTime(AskedAt, GetWorld()->GetTimeSeconds());
}

void ARoundController::ClientTellTime_Implementation(
	double AskedAt, double ServerTime)
{
	const double ArrivedAt = GetWorld()->GetTimeSeconds();
	const double RoundTrip = ArrivedAt - AskedAt;

	// The fastest trip had the least room for error.
	if (RoundTrip < BestRoundTrip)
	{
		BestRoundTrip = RoundTrip;
		ClockOffset = ServerTime + RoundTrip / 2.0 - ArrivedAt;
	}
}

void ARoundController::SetupInputComponent()
{
	Super::SetupInputComponent();
	InputComponent->BindAction("NewRound", IE_Pressed, this, &ARoundController::ServerNewRound);
}

void ARoundController::ServerNewRound_Implementation()
{
	for (ARound* Round : TActorRange<ARound>(GetWorld()))
	{
		Round->Start(60.0);
	}
}
