#pragma once

#include "CoreMinimal.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "SprintMovement.generated.h"

UCLASS()
class USprintMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

public:
	USprintMovement() { MaxWalkSpeed = WalkSpeed; }

	float WalkSpeed = 300.f;
	float SprintSpeed = 900.f;

	// Input: whether the key is down. Unused until stage 2.
	bool bWantsToSprint = false;

	virtual float GetMaxSpeed() const override;
	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const override;

protected:
	virtual void UpdateFromCompressedFlags(uint8 Flags) override;
	virtual bool ClientUpdatePositionAfterServerUpdate() override;
};

// One step of input, kept until the server has answered it.
class FSavedMove_Sprint : public FSavedMove_Character
{
public:
	typedef FSavedMove_Character Super;

	bool bSavedWantsToSprint = false;

	virtual void Clear() override;
	virtual void SetMoveFor(ACharacter* Character, float InDeltaTime, FVector const& NewAccel,
		FNetworkPredictionData_Client_Character& ClientData) override;
	virtual uint8 GetCompressedFlags() const override;
};

// Makes the engine use FSavedMove_Sprint for its moves.
class FPredictionData_Sprint : public FNetworkPredictionData_Client_Character
{
public:
	FPredictionData_Sprint(const UCharacterMovementComponent& Movement)
		: FNetworkPredictionData_Client_Character(Movement)
	{
	}

	virtual FSavedMovePtr AllocateNewMove() override
	{
		return FSavedMovePtr(new FSavedMove_Sprint());
	}
};
