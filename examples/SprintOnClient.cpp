// Sprinting changes MaxWalkSpeed on the player's own machine alone. The server runs the same moves at walking speed,
// and pulls the player back. The example "sprint as a saved-move flag" has the fix.
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"

UCLASS()
class ASprinter : public ACharacter
{
	GENERATED_BODY()

public:
	ASprinter() { GetCharacterMovement()->MaxWalkSpeed = WalkSpeed; }

	virtual void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAxis("MoveForward", this, &ASprinter::MoveForward);
		Input->BindAxis("MoveRight", this, &ASprinter::MoveRight);
		Input->BindAction("Sprint", IE_Pressed, this, &ASprinter::StartSprint);
		Input->BindAction("Sprint", IE_Released, this, &ASprinter::StopSprint);
	}

private:
	float WalkSpeed = 300.f;
	float SprintSpeed = 900.f;

	void StartSprint() { GetCharacterMovement()->MaxWalkSpeed = SprintSpeed; }
	void StopSprint() { GetCharacterMovement()->MaxWalkSpeed = WalkSpeed; }
	void MoveForward(float Value) { AddMovementInput(GetActorForwardVector(), Value); }
	void MoveRight(float Value) { AddMovementInput(GetActorRightVector(), Value); }
};
