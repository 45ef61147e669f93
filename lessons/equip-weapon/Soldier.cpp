#include "Soldier.h"
#include "Components/SceneComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Net/UnrealNetwork.h"

ARifle::ARifle()
{
	bReplicates = true;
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

	Weapon = Rifle;
	MulticastHold(Rifle);
}

void ASoldier::ServerDrop_Implementation()
{
	if (!Weapon)
	{
		return;
	}

	MulticastLetGo(Weapon);
	Weapon->SetActorLocation(
		GetActorLocation() + GetActorForwardVector() * 100.f);
	Weapon = nullptr;
}

void ASoldier::MulticastHold_Implementation(ARifle* Rifle)
{
	// Only for looks, so a dedicated server skips it.
	if (Rifle && !IsNetMode(NM_DedicatedServer))
	{
		Rifle->AttachToComponent(GetMesh(),
			FAttachmentTransformRules::SnapToTargetNotIncludingScale,
			TEXT("RightHand"));
	}
}

void ASoldier::MulticastLetGo_Implementation(ARifle* Rifle)
{
	if (Rifle)
	{
		Rifle->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
	}
}
