#include "Grenade.h"
#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "TimerManager.h"

void ASoldier::Throw()
{
	SpawnGrenade();
}

void ASoldier::SpawnGrenade()
{
	const FVector Landing =
		GetActorLocation() + GetActorForwardVector() * 600;
	GetWorld()->SpawnActor<AGrenade>(Landing, FRotator::ZeroRotator);
}

AGrenade::AGrenade()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Body"));
}

void AGrenade::BeginPlay()
{
	Super::BeginPlay();

	Smoke = GetWorld()->SpawnActor<ASmokeCloud>(
		GetActorLocation(), FRotator::ZeroRotator);

	if (HasAuthority())
	{
		GetWorldTimerManager().SetTimer(
			BurnTimer, this, &AGrenade::BurnOut, BurnSeconds);
	}
}

void AGrenade::BurnOut()
{
	if (Smoke)
	{
		Smoke->Destroy();
	}
	Destroy();
}

ASmokeCloud::ASmokeCloud()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Cloud"));
}
