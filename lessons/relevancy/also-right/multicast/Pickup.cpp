#include "Pickup.h"
#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

APickup::APickup()
{
	bReplicates = true;
	SetNetCullDistanceSquared(25000000.f);

	// Distance is measured to the root. An actor without one is never in range.
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void APickup::Take()
{
	MulticastTaken();
	Destroy();
}

void APickup::MulticastTaken_Implementation()
{
	ShowTakenNotice();
}

void APickup::BeginPlay()
{
	Super::BeginPlay();

	if (!HasAuthority())
	{
		UE_LOG(LogTemp, Log, TEXT("%s begins play"), *GetName());
	}
}

void APickup::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(APickup, Count);
}

void APickup::ShowTakenNotice() const
{
	auto* Player = GetWorld()->GetFirstPlayerController<AScavengerController>();
	if (Player && Player->IsLocalController())
	{
		++Player->TakenNotices;
		UE_LOG(LogTemp, Warning, TEXT("Somebody took %s"), *GetName());
	}
}
