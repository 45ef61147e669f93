#include "Gunner.h"
#include "Components/InputComponent.h"
#include "Net/UnrealNetwork.h"
#include "TimerManager.h"

void AGunner::Fire()
{
	if (HudAmmo <= 0)
	{
		return;
	}

	// Do not keep the player waiting for the server.
	if (!HasAuthority())
	{
		++ShotsSent;
		UpdateHud();
	}
	ServerFire();
}

void AGunner::ServerFire_Implementation()
{
	// A refused shot needs an answer too.
	++ShotsHandled;

	if (bJammed || Ammo <= 0)
	{
		return;
	}

	--Ammo;
	UpdateHud();
}

void AGunner::OnRep_Ammo()
{
	UpdateHud();
}

void AGunner::UpdateHud()
{
	const int32 Pending = HasAuthority() ? 0 : ShotsSent - ShotsHandled;
	HudAmmo = FMath::Max(Ammo - Pending, 0);
}

void AGunner::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME_CONDITION(AGunner, Ammo, COND_OwnerOnly);
	DOREPLIFETIME_CONDITION(AGunner, ShotsHandled, COND_OwnerOnly);
}

void AGunner::AddAmmo(int32 Amount)
{
	Ammo = FMath::Min(Ammo + Amount, MagazineSize);
	UpdateHud();
}

void AGunner::ServerReload_Implementation()
{
	AddAmmo(MagazineSize);
}

void AGunner::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);

	Input->BindAction("Fire", IE_Pressed, this, &AGunner::StartFire);
	Input->BindAction("Fire", IE_Released, this, &AGunner::StopFire);
	Input->BindAction("Reload", IE_Pressed, this, &AGunner::ServerReload);
}

void AGunner::StartFire()
{
	Fire();
	GetWorldTimerManager().SetTimer(FireTimer, this, &AGunner::Fire, 0.1f, true);
}

void AGunner::StopFire()
{
	GetWorldTimerManager().ClearTimer(FireTimer);
}
