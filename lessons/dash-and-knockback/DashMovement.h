#pragma once

#include "CoreMinimal.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "DashMovement.generated.h"

// The server's answer to a move: an ack or a correction.
struct FDashMoveResponse : public FCharacterMoveResponseDataContainer
{
	typedef FCharacterMoveResponseDataContainer Super;

	float CooldownLeft = 0.f;

	virtual void ServerFillResponseData(const UCharacterMovementComponent& Movement,
		const FClientAdjustment& Adjustment) override;
	virtual bool Serialize(UCharacterMovementComponent& Movement, FArchive& Ar, UPackageMap* Map) override;
};

UCLASS()
class UDashMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

public:
	UDashMovement() { SetMoveResponseDataContainer(Response); }

	float DashSpeed = 1200.f;
	float DashCooldown = 0.72f;
	float StaggerTime = 1.53f;

	// Input. It already travels with each move, as a flag.
	bool bWantsToDash = false;

	// Seconds until the next dash is allowed.
	float CooldownLeft = 0.f;

	void TryDash();
	void Stagger() { CooldownLeft = StaggerTime; }

	virtual void TickComponent(float DeltaTime, ELevelTick TickType,
		FActorComponentTickFunction* TickFunction) override;
	virtual void UpdateCharacterStateBeforeMovement(float DeltaSeconds) override;
	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const override;

protected:
	virtual void OnClientCorrectionReceived(
		FNetworkPredictionData_Client_Character& ClientData, float TimeStamp,
		FVector NewLocation, FVector NewVelocity, UPrimitiveComponent* NewBase,
		FName NewBaseBoneName, bool bHasBase, bool bBaseRelativePosition,
		uint8 ServerMovementMode, FVector ServerGravityDirection) override;
	virtual void UpdateFromCompressedFlags(uint8 Flags) override;
	virtual bool ClientUpdatePositionAfterServerUpdate() override;

private:
	FVector GetDashDirection() const;

	FDashMoveResponse Response;
};

class FSavedMove_Dash : public FSavedMove_Character
{
public:
	typedef FSavedMove_Character Super;

	bool bSavedWantsToDash = false;
	float StartCooldown = 0.f;

	virtual void Clear() override;
	virtual void SetMoveFor(ACharacter* Character, float InDeltaTime, FVector const& NewAccel,
		FNetworkPredictionData_Client_Character& ClientData) override;
	virtual void SetInitialPosition(ACharacter* Character) override;
	virtual void CombineWith(const FSavedMove_Character* OldMove, ACharacter* Character,
		APlayerController* PC, const FVector& OldStartLocation) override;
	virtual uint8 GetCompressedFlags() const override;
};

class FPredictionData_Dash : public FNetworkPredictionData_Client_Character
{
public:
	FPredictionData_Dash(const UCharacterMovementComponent& Movement)
		: FNetworkPredictionData_Client_Character(Movement)
	{
	}

	virtual FSavedMovePtr AllocateNewMove() override
	{
		return FSavedMovePtr(new FSavedMove_Dash());
	}
};
