#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "SprintMovement.h"
#include "Runner.generated.h"

UCLASS()
class ARunner : public ACharacter
{
	GENERATED_BODY()

public:
	ARunner(const FObjectInitializer& Initializer);

	// The animation lowers the weapon while this is true.
	bool IsSprinting() const { return bIsSprinting; }

	USprintMovement* GetSprintMovement() const
	{
		return Cast<USprintMovement>(GetCharacterMovement());
	}

protected:
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

private:
	void MoveForward(float Value) { AddMovementInput(GetActorForwardVector(), Value); }
	void MoveRight(float Value) { AddMovementInput(GetActorRightVector(), Value); }
	void StartSprint() { SetSprinting(true); }
	void StopSprint() { SetSprinting(false); }

	void SetSprinting(bool bSprint);

	bool bIsSprinting = false;
};
