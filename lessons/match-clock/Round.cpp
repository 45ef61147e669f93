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
	return GetWorld()->GetTimeSeconds();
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
