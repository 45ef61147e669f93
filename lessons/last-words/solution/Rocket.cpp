#include "Rocket.h"
#include "Components/SphereComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Kismet/GameplayStatics.h"
#include "Net/UnrealNetwork.h"

ARocket::ARocket()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USphereComponent>(TEXT("Sphere"));
	Mesh = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Mesh"));
	Mesh->SetupAttachment(RootComponent);
	Mesh->SetCollisionEnabled(ECollisionEnabled::NoCollision);
}

void ARocket::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ARocket, ImpactPoint);
	DOREPLIFETIME(ARocket, bExploded);
}

void ARocket::Explode(const FVector& Where)
{
	if (bExploded)
	{
		return;
	}

	ImpactPoint = Where;
	bExploded = true;
	OnRep_Exploded();

	// Long enough for a lost update to be sent again.
	SetLifeSpan(2.f);
	ForceNetUpdate();
}

void ARocket::OnRep_Exploded()
{
	// Not the whole actor: hidden and with no collision, it would not be relevant.
	Mesh->SetVisibility(false);
	SetActorEnableCollision(false);

	AEffects::PlayExplosion(this, ImpactPoint);
}

void AEffects::PlayExplosion(const AActor* Source, const FVector& Where)
{
	AEffects* Effects = Cast<AEffects>(
		UGameplayStatics::GetActorOfClass(Source, AEffects::StaticClass()));
	if (Effects)
	{
		++Effects->Explosions;
		Effects->LastExplosion = Where;
		UE_LOG(LogTemp, Log, TEXT("Explosion at %s"), *Where.ToString());
	}
}
