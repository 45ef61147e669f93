#include "Marksman.h"
#include "Components/InputComponent.h"
#include "EngineUtils.h"
#include "GameFramework/PlayerState.h"
#include "Net/UnrealNetwork.h"

void AMarksman::ServerFire_Implementation(
	FVector_NetQuantizeNormal Direction, double SeenTime)
{
	// An honest shot is about one round trip old.
	const APlayerState* Shooter = GetPlayerState();
	const double Ping = Shooter ? Shooter->GetPingInMilliseconds() / 1000.0 : 0.0;
	const double Age = GetWorld()->GetTimeSeconds() - SeenTime;
	if (Age > FMath::Min(Ping + 0.2, MaxRewind))
	{
		return;
	}

	for (AMarksman* Other : TActorRange<AMarksman>(GetWorld()))
	{
		if (Other != this && WouldHit(Direction, Other->GetLocationAt(SeenTime)))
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

	if (HasAuthority())
	{
		const double Now = GetWorld()->GetTimeSeconds();
		History.Add({Now, GetActorLocation(), bJustBlinked});
		bJustBlinked = false;

		while (History[0].Time < Now - 1.0)
		{
			History.RemoveAt(0);
		}
	}
}

FVector AMarksman::GetLocationAt(double Time) const
{
	for (int32 Index = 1; Index < History.Num(); ++Index)
	{
		const FPastLocation& Before = History[Index - 1];
		const FPastLocation& After = History[Index];
		if (Time < After.Time)
		{
			if (After.bTeleported)
			{
				return Before.Location;
			}
			const double Alpha = (Time - Before.Time) / (After.Time - Before.Time);
			return FMath::Lerp(Before.Location, After.Location, FMath::Max(Alpha, 0.0));
		}
	}

	// Newer than any record.
	return GetActorLocation();
}

void AMarksman::Blink(const FVector& Destination)
{
	TeleportTo(Destination, GetActorRotation());
	bJustBlinked = true;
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
