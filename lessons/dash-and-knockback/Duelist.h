#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "DashMovement.h"
#include "Duelist.generated.h"

UCLASS()
class ADuelist : public ACharacter
{
	GENERATED_BODY()

public:
	ADuelist(const FObjectInitializer& Initializer);

	void Knockback(FVector Push);
	void OnDashed();

	UDashMovement* GetDashMovement() const
	{
		return Cast<UDashMovement>(GetCharacterMovement());
	}

protected:
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

private:
	void MoveForward(float Value) { AddMovementInput(GetActorForwardVector(), Value); }
	void MoveRight(float Value) { AddMovementInput(GetActorRightVector(), Value); }
	void Dash();

	UFUNCTION(Client, Reliable)
	void ClientKnockback(FVector Push);

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastDashed();

	void PlayDashSound();

	// How often this machine has played it.
	int32 SoundsPlayed = 0;
};
