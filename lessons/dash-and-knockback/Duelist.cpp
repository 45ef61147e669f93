#include "Duelist.h"
#include "Components/InputComponent.h"

// Called by input, on the player's own machine.
void ADuelist::Dash()
{
	GetDashMovement()->TryDash();
}

// Called by an explosion, on the server.
void ADuelist::Knockback(FVector Push)
{
	ClientKnockback(Push);
}

void ADuelist::ClientKnockback_Implementation(FVector Push)
{
	LaunchCharacter(Push, true, true);
	GetDashMovement()->Stagger();
}

// Called wherever a dash runs.
void ADuelist::OnDashed()
{
	if (IsLocallyControlled())
	{
		PlayDashSound();
	}
	if (HasAuthority())
	{
		MulticastDashed();
	}
}

void ADuelist::MulticastDashed_Implementation()
{
	if (!IsLocallyControlled())
	{
		PlayDashSound();
	}
}

void ADuelist::PlayDashSound()
{
	// Stands for PlaySoundAtLocation.
	++SoundsPlayed;
}

ADuelist::ADuelist(const FObjectInitializer& Initializer)
	: Super(Initializer.SetDefaultSubobjectClass<UDashMovement>(
		CharacterMovementComponentName))
{
}

void ADuelist::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);

	Input->BindAxis("MoveForward", this, &ADuelist::MoveForward);
	Input->BindAxis("MoveRight", this, &ADuelist::MoveRight);
	Input->BindAction("Dash", IE_Pressed, this, &ADuelist::Dash);
}
