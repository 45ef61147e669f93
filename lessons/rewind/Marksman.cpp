#include "Marksman.h"
#include "Components/InputComponent.h"
#include "EngineUtils.h"
#include "GameFramework/PlayerState.h"
#include "Net/UnrealNetwork.h"

void AMarksman::ServerFire_Implementation(
	FVector_NetQuantizeNormal Direction, double SeenTime)
{
	for (AMarksman* Other : TActorRange<AMarksman>(GetWorld()))
	{
		if (Other != this && WouldHit(Direction, Other->GetActorLocation()))
		{
			++HitsScored;
		}
	}
}

void AMarksman::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);

	// Between updates, a client runs the time on, as it does other characters.
	ShownTime = HasAuthority() ? GetWorld()->GetTimeSeconds() : ShownTime + DeltaTime;
}

void AMarksman::Blink(const FVector& Destination)
{
	TeleportTo(Destination, GetActorRotation());
}

void AMarksman::Fire()
{
	const FVector Direction = GetControlRotation().Vector();
	for (const AMarksman* Other : TActorRange<AMarksman>(GetWorld()))
	{
		if (Other != this && WouldHit(Direction, Other->GetActorLocation()))
		{
			++HitsSeen;
		}
	}

	ServerFire(Direction, ShownTime);
}

bool AMarksman::WouldHit(const FVector& Direction, const FVector& Target) const
{
	const FBox HitBox = FBox::BuildAABB(Target, FVector(40.0, 40.0, 88.0));
	const FVector Start = GetActorLocation();
	const FVector End = Start + Direction * 2000.0;
	return FMath::LineBoxIntersection(HitBox, Start, End, End - Start);
}

AMarksman::AMarksman()
{
	PrimaryActorTick.bCanEverTick = true;
}

void AMarksman::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AMarksman, HitsScored);
	DOREPLIFETIME_CONDITION(AMarksman, ShownTime, COND_OwnerOnly);
}

void AMarksman::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);

	Input->BindAction("Fire", IE_Pressed, this, &AMarksman::Fire);
}
