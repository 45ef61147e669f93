#include "SprintMovement.h"
#include "GameFramework/Character.h"

// The owner calls this to record a move, before running it.
void FSavedMove_Sprint::SetMoveFor(
	ACharacter* Character, float InDeltaTime, FVector const& NewAccel,
	FNetworkPredictionData_Client_Character& ClientData)
{
	Super::SetMoveFor(Character, InDeltaTime, NewAccel, ClientData);
}

// The byte of input that is sent with the move.
uint8 FSavedMove_Sprint::GetCompressedFlags() const
{
	uint8 Flags = Super::GetCompressedFlags();
	return Flags;
}

// Called before a move runs on the server, or in a replay.
void USprintMovement::UpdateFromCompressedFlags(uint8 Flags)
{
	Super::UpdateFromCompressedFlags(Flags);
}

float USprintMovement::GetMaxSpeed() const
{
	return Super::GetMaxSpeed();
}

// The owner's replay, after a correction.
bool USprintMovement::ClientUpdatePositionAfterServerUpdate()
{
	return Super::ClientUpdatePositionAfterServerUpdate();
}

// Moves are pooled and used again.
void FSavedMove_Sprint::Clear()
{
	Super::Clear();
	bSavedWantsToSprint = false;
}

FNetworkPredictionData_Client* USprintMovement::GetPredictionData_Client() const
{
	if (!ClientPredictionData)
	{
		const_cast<USprintMovement*>(this)->ClientPredictionData =
			new FPredictionData_Sprint(*this);
	}
	return ClientPredictionData;
}
