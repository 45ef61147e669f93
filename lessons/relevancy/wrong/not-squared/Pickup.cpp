#include "Pickup.h"
#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

APickup::APickup()
{
	bReplicates = true;
	SetNetCullDistanceSquared(5000.f);

	// Distance is measured to the root. An actor without one is never in range.
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void APickup::Take()
{
	if (bTaken)
	{
		return;
	}

	bTaken = true;

	// The engine calls this on clients only, and a host is a player too.
	OnRep_Taken();

	// Live long enough for bTaken to be sent, and sent again if it is lost.
	SetLifeSpan(2.f);
}

void APickup::OnRep_Taken()
{
	SetActorHiddenInGame(true);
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
	DOREPLIFETIME(APickup, bTaken);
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
