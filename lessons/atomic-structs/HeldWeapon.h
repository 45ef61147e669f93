#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "HeldWeapon.generated.h"

UENUM()
enum class EWeaponKind : uint8
{
	Revolver, // Holds 6 rounds.
	Rifle, // Holds 30.
};

USTRUCT()
struct FHeldWeapon
{
	GENERATED_BODY()

	UPROPERTY()
	EWeaponKind Kind = EWeaponKind::Revolver;

	UPROPERTY()
	uint8 Rounds = 6;

	UPROPERTY()
	int32 SkinId = 0;
};

UCLASS()
class ASurvivor : public ACharacter
{
	GENERATED_BODY()

public:
	// Server only.
	void Equip(EWeaponKind Kind, int32 SkinId);
	void Fire();

	UPROPERTY(ReplicatedUsing = OnRep_Weapon)
	FHeldWeapon Weapon;

	UFUNCTION()
	void OnRep_Weapon();

	virtual void GetLifetimeReplicatedProps(
		TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
