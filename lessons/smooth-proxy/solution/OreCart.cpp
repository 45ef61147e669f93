#include "OreCart.h"

AOreCart::AOreCart()
{
	bReplicates = true;
	SetReplicatingMovement(true);
	SetNetUpdateFrequency(10.f);
	PrimaryActorTick.bCanEverTick = true;

	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	Body = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Body"));
	Body->SetupAttachment(RootComponent);
}

void AOreCart::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	if (HasAuthority())
	{
		Drive(Speed * DeltaSeconds);
	}
	else
	{
		Offset = FMath::VInterpTo(Offset, FVector::ZeroVector, DeltaSeconds, 8.f);
		Body->SetWorldLocation(GetActorLocation() + Offset);
	}
}

void AOreCart::PostNetReceiveLocationAndRotation()
{
	const FVector Drawn = Body->GetComponentLocation();
	Super::PostNetReceiveLocationAndRotation();

	// The actor has jumped. Leave the mesh where it was, unless this is a teleport.
	Offset = Drawn - GetActorLocation();
	if (Offset.Size() > SnapDistance)
	{
		Offset = FVector::ZeroVector;
	}
	Body->SetWorldLocation(GetActorLocation() + Offset);
}

void AOreCart::TeleportAcross()
{
	Drive(UE_PI * TrackRadius);
	ForceNetUpdate();
}

void AOreCart::Drive(float Distance)
{
	Angle = FMath::Fmod(Angle + Distance / TrackRadius, UE_TWO_PI);
	SetActorLocation(FVector(FMath::Cos(Angle), FMath::Sin(Angle), 0.f) * TrackRadius);
}
