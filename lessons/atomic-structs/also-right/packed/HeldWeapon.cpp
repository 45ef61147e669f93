#include "HeldWeapon.h"
#include "Net/UnrealNetwork.h"

bool FHeldWeapon::NetSerialize(
	FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
{
	uint8 Packed = Rounds << 1 | static_cast<uint8>(Kind);
	Ar.SerializeBits(&Packed, 6);
	Kind = static_cast<EWeaponKind>(Packed & 1);
	Rounds = Packed >> 1 & 31;

	uint32 Skin = SkinId;
	Ar.SerializeIntPacked(Skin);
	SkinId = Skin;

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
