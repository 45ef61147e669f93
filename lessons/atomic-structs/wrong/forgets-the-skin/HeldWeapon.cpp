#include "HeldWeapon.h"
#include "Net/UnrealNetwork.h"

bool FHeldWeapon::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	Ar << Kind;
	Ar << Rounds;

	bOutSuccess = true;
	return true;
}

void ASurvivor::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);

	DOREPLIFETIME(ASurvivor, Weapon);
}

void ASurvivor::Equip(EWeaponKind Kind, int32 SkinId)
{
	Weapon.Kind = Kind;
	Weapon.Rounds = Kind == EWeaponKind::Rifle ? 30 : 6;
	Weapon.SkinId = SkinId;
}

void ASurvivor::Fire()
{
	if (Weapon.Rounds > 0)
	{
		--Weapon.Rounds;
	}
}

void ASurvivor::OnRep_Weapon()
{
	UE_LOG(LogTemp, Log, TEXT("Holding a %s with %d rounds"),
		Weapon.Kind == EWeaponKind::Rifle ? TEXT("rifle") : TEXT("revolver"),
		Weapon.Rounds);
}
