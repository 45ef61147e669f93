#include "Soldier.h"
#include "Components/SceneComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Net/UnrealNetwork.h"

ARifle::ARifle()
{
	bReplicates = true;
	SetReplicatingMovement(true);
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void ARifle::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ARifle, Ammo);
}

void ARifle::ServerFire_Implementation()
{
	Ammo = FMath::Max(Ammo - 1, 0);
}

void ASoldier::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ASoldier, Weapon);
}

void ASoldier::Fire()
{
	if (Weapon)
	{
		Weapon->ServerFire();
	}
}

void ASoldier::ServerPickUp_Implementation(ARifle* Rifle)
{
	if (Weapon || !Rifle || GetDistanceTo(Rifle) > Reach)
	{
		return;
	}

	// Someone else's request may have arrived first.
	if (Rifle->GetOwner())
	{
		return;
	}

	Weapon = Rifle;
	Rifle->SetOwner(this);
	Rifle->AttachToComponent(GetMesh(),
		FAttachmentTransformRules::SnapToTargetNotIncludingScale,
		TEXT("RightHand"));
}

void ASoldier::ServerDrop_Implementation()
{
	if (!Weapon)
	{
		return;
	}

	Weapon->SetOwner(nullptr);
	Weapon->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
	Weapon->SetActorLocation(
		GetActorLocation() + GetActorForwardVector() * 100.f);
	Weapon = nullptr;
}
