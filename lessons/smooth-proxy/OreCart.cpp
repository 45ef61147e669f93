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
