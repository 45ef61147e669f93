#include "DashMovement.h"
#include "Duelist.h"

static UDashMovement* MovementOf(ACharacter* Character)
{
	return Cast<UDashMovement>(Character->GetCharacterMovement());
}

void UDashMovement::TryDash()
{
	if (CooldownLeft > 0.f)
	{
		return;
	}
	CooldownLeft = DashCooldown;
	Launch(GetDashDirection() * DashSpeed + FVector(0, 0, 200));
	Cast<ADuelist>(CharacterOwner)->OnDashed();
}

void UDashMovement::TickComponent(float DeltaTime, ELevelTick TickType,
	FActorComponentTickFunction* TickFunction)
{
	CooldownLeft = FMath::Max(CooldownLeft - DeltaTime, 0.f);
	Super::TickComponent(DeltaTime, TickType, TickFunction);
}

// Starts every move: on the owner, on the server and in a replay.
void UDashMovement::UpdateCharacterStateBeforeMovement(float DeltaSeconds)
{
	Super::UpdateCharacterStateBeforeMovement(DeltaSeconds);

	if (bWantsToDash)
	{
		bWantsToDash = false;
		TryDash();
	}
}

// Records the state that a move starts from.
void FSavedMove_Dash::SetInitialPosition(ACharacter* Character)
{
	Super::SetInitialPosition(Character);
}

// Goes back to OldMove's start, to run both moves as one.
void FSavedMove_Dash::CombineWith(
	const FSavedMove_Character* OldMove, ACharacter* Character,
	APlayerController* PC, const FVector& OldStartLocation)
{
	Super::CombineWith(OldMove, Character, PC, OldStartLocation);
}

void FDashMoveResponse::ServerFillResponseData(
	const UCharacterMovementComponent& Movement,
	const FClientAdjustment& Adjustment)
{
	Super::ServerFillResponseData(Movement, Adjustment);
	CooldownLeft = static_cast<const UDashMovement&>(Movement).CooldownLeft;
}

bool FDashMoveResponse::Serialize(
	UCharacterMovementComponent& Movement, FArchive& Ar, UPackageMap* Map)
{
	if (!Super::Serialize(Movement, Ar, Map))
	{
		return false;
	}
	return !Ar.IsError();
}

// The owner has read a correction into Response. The replay follows.
void UDashMovement::OnClientCorrectionReceived(
	FNetworkPredictionData_Client_Character& ClientData, float TimeStamp,
	FVector NewLocation, FVector NewVelocity, UPrimitiveComponent* NewBase,
	FName NewBaseBoneName, bool bHasBase, bool bBaseRelativePosition,
	uint8 ServerMovementMode, FVector ServerGravityDirection)
{
	Super::OnClientCorrectionReceived(ClientData, TimeStamp, NewLocation,
		NewVelocity, NewBase, NewBaseBoneName, bHasBase, bBaseRelativePosition,
		ServerMovementMode, ServerGravityDirection);
}

// The rest needs no change.

// Uses only what a move records, so that a replay goes the same way.
FVector UDashMovement::GetDashDirection() const
{
	if (!Acceleration.IsNearlyZero())
	{
		return Acceleration.GetSafeNormal2D();
	}
	const FSavedMove_Character* Replayed = GetCurrentReplayedSavedMove();
	return Replayed ? Replayed->StartRotation.Vector() : UpdatedComponent->GetForwardVector();
}

void FSavedMove_Dash::Clear()
{
	Super::Clear();
	bSavedWantsToDash = false;
	StartCooldown = 0.f;
}

void FSavedMove_Dash::SetMoveFor(
	ACharacter* Character, float InDeltaTime, FVector const& NewAccel,
	FNetworkPredictionData_Client_Character& ClientData)
{
	Super::SetMoveFor(Character, InDeltaTime, NewAccel, ClientData);
	bSavedWantsToDash = MovementOf(Character)->bWantsToDash;
}

uint8 FSavedMove_Dash::GetCompressedFlags() const
{
	return Super::GetCompressedFlags() | (bSavedWantsToDash ? FLAG_Custom_0 : 0);
}

void UDashMovement::UpdateFromCompressedFlags(uint8 Flags)
{
	Super::UpdateFromCompressedFlags(Flags);
	bWantsToDash = (Flags & FSavedMove_Character::FLAG_Custom_0) != 0;
}

bool UDashMovement::ClientUpdatePositionAfterServerUpdate()
{
	const bool bPressedNow = bWantsToDash;
	const bool bReplayed = Super::ClientUpdatePositionAfterServerUpdate();
	bWantsToDash = bPressedNow;
	return bReplayed;
}

FNetworkPredictionData_Client* UDashMovement::GetPredictionData_Client() const
{
	if (!ClientPredictionData)
	{
		const_cast<UDashMovement*>(this)->ClientPredictionData =
			new FPredictionData_Dash(*this);
	}
	return ClientPredictionData;
}
