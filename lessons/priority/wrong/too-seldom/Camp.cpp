#include "Camp.h"
#include "Components/SceneComponent.h"
#include "Net/UnrealNetwork.h"

ABrute::ABrute()
{
	bReplicates = true;
	SetReplicatingMovement(true);
	PrimaryActorTick.bCanEverTick = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));

	SetNetUpdateFrequency(30.f);
	NetPriority = 10.f;
}

AGenerator::AGenerator()
{
	bReplicates = true;
	PrimaryActorTick.bCanEverTick = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));

	SetNetUpdateFrequency(0.1f);
	NetPriority = 1.f;
}

void AGenerator::Stop()
{
	bRunning = false;
	ForceNetUpdate();
}

void AGenerator::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	if (HasAuthority() && bRunning)
	{
		Fuel = FMath::Max(Fuel - DeltaSeconds, 0.f);
	}
}

void ABrute::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);

	if (HasAuthority())
	{
		AddActorWorldOffset(FVector(-600.0 * DeltaSeconds, 0.0, 0.0));
	}
}

void AGenerator::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(AGenerator, Fuel);
	DOREPLIFETIME(AGenerator, bRunning);
}
