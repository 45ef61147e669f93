// The wish to sprint travels with each move, as one of its compressed flags. So the server changes speed on the same
// move as the player did, and has nothing to correct. Play, then delete a line below and watch the run again.
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"

UCLASS()
class USprintMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

public:
	USprintMovement() { MaxWalkSpeed = 300.f; }

	float SprintSpeed = 900.f;
	bool bWantsToSprint = false;

	virtual float GetMaxSpeed() const override { return bWantsToSprint ? SprintSpeed : Super::GetMaxSpeed(); }

	// The server calls this before it runs a move.
	virtual void UpdateFromCompressedFlags(uint8 Flags) override
	{
		Super::UpdateFromCompressedFlags(Flags);
		bWantsToSprint = (Flags & FSavedMove_Character::FLAG_Custom_0) != 0;
	}

	// Replaying old moves overwrites the flag, so what the player holds now is put back afterwards.
	virtual bool ClientUpdatePositionAfterServerUpdate() override
	{
		const bool bHeld = bWantsToSprint;
		const bool bReplayed = Super::ClientUpdatePositionAfterServerUpdate();
		bWantsToSprint = bHeld;
		return bReplayed;
	}

	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const override;
};

class FSavedMove_Sprint : public FSavedMove_Character
{
public:
	typedef FSavedMove_Character Super;
	bool bSavedSprint = false;

	virtual void Clear() override
	{
		Super::Clear();
		bSavedSprint = false;
	}

	virtual void SetMoveFor(ACharacter* Character, float InDeltaTime, FVector const& NewAccel,
		FNetworkPredictionData_Client_Character& ClientData) override
	{
		Super::SetMoveFor(Character, InDeltaTime, NewAccel, ClientData);
		bSavedSprint = Cast<USprintMovement>(Character->GetCharacterMovement())->bWantsToSprint;
	}

	virtual uint8 GetCompressedFlags() const override
	{
		return Super::GetCompressedFlags() | (bSavedSprint ? FLAG_Custom_0 : 0);
	}
};

class FPredictionData_Sprint : public FNetworkPredictionData_Client_Character
{
public:
	FPredictionData_Sprint(const UCharacterMovementComponent& Movement)
		: FNetworkPredictionData_Client_Character(Movement)
	{
	}

	virtual FSavedMovePtr AllocateNewMove() override { return FSavedMovePtr(new FSavedMove_Sprint()); }
};

FNetworkPredictionData_Client* USprintMovement::GetPredictionData_Client() const
{
	if (!ClientPredictionData)
	{
		const_cast<USprintMovement*>(this)->ClientPredictionData = new FPredictionData_Sprint(*this);
	}
	return ClientPredictionData;
}

UCLASS()
class ASprinter : public ACharacter
{
	GENERATED_BODY()

public:
	ASprinter(const FObjectInitializer& Initializer)
		: Super(Initializer.SetDefaultSubobjectClass<USprintMovement>(CharacterMovementComponentName))
	{
	}

	virtual void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAxis("MoveForward", this, &ASprinter::MoveForward);
		Input->BindAxis("MoveRight", this, &ASprinter::MoveRight);
		Input->BindAction("Sprint", IE_Pressed, this, &ASprinter::StartSprint);
		Input->BindAction("Sprint", IE_Released, this, &ASprinter::StopSprint);
	}

private:
	void StartSprint() { Cast<USprintMovement>(GetCharacterMovement())->bWantsToSprint = true; }
	void StopSprint() { Cast<USprintMovement>(GetCharacterMovement())->bWantsToSprint = false; }
	void MoveForward(float Value) { AddMovementInput(GetActorForwardVector(), Value); }
	void MoveRight(float Value) { AddMovementInput(GetActorRightVector(), Value); }
};
