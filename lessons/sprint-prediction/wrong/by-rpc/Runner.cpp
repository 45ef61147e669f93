#include "Runner.h"
#include "Components/InputComponent.h"
#include "Net/UnrealNetwork.h"

ARunner::ARunner(const FObjectInitializer& Initializer)
	: Super(Initializer.SetDefaultSubobjectClass<USprintMovement>(
		CharacterMovementComponentName))
{
	PrimaryActorTick.bCanEverTick = true;
}

// Called by input, on the player's own machine.
void ARunner::SetSprinting(bool bSprint)
{
	bIsSprinting = bSprint;

	USprintMovement* Movement = GetSprintMovement();
	Movement->MaxWalkSpeed = bSprint
		? Movement->SprintSpeed
		: Movement->WalkSpeed;

	if (!HasAuthority())
	{
		ServerSetSprinting(bSprint);
	}
}

void ARunner::ServerSetSprinting_Implementation(bool bSprint)
{
	SetSprinting(bSprint);
}

void ARunner::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);

	Input->BindAxis("MoveForward", this, &ARunner::MoveForward);
	Input->BindAxis("MoveRight", this, &ARunner::MoveRight);
	Input->BindAction("Sprint", IE_Pressed, this, &ARunner::StartSprint);
	Input->BindAction("Sprint", IE_Released, this, &ARunner::StopSprint);
}
