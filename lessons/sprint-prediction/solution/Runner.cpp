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
	GetSprintMovement()->bWantsToSprint = bSprint;
}

void ARunner::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	// The owner and the server have the input. The rest are told.
	if (GetLocalRole() != ROLE_SimulatedProxy)
	{
		bIsSprinting = GetSprintMovement()->bWantsToSprint;
	}
}

void ARunner::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(ARunner, bIsSprinting, COND_SimulatedOnly);
}

void ARunner::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);

	Input->BindAxis("MoveForward", this, &ARunner::MoveForward);
	Input->BindAxis("MoveRight", this, &ARunner::MoveRight);
	Input->BindAction("Sprint", IE_Pressed, this, &ARunner::StartSprint);
	Input->BindAction("Sprint", IE_Released, this, &ARunner::StopSprint);
}
