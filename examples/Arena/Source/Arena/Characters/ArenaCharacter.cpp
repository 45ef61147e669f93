#include "Characters/ArenaCharacter.h"
#include "Net/UnrealNetwork.h"

AArenaCharacter::AArenaCharacter()
{
	PrimaryActorTick.bCanEverTick = true;
}

void AArenaCharacter::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);
	Input->BindAction("Shield", IE_Pressed, this, &AArenaCharacter::OnShieldPressed);
	Input->BindAction("Fire", IE_Pressed, this, &AArenaCharacter::OnFirePressed);
}

void AArenaCharacter::OnShieldPressed()
{
	RaiseShield();
}

void AArenaCharacter::RaiseShield()
{
	bShielded = true;
}

void AArenaCharacter::OnFirePressed()
{
	ServerFire(0);
}

void AArenaCharacter::ServerFire_Implementation(int32 Weapon)
{
	Ammo -= AmmoCosts[Weapon];
}

void AArenaCharacter::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (IsLocallyControlled())
	{
		ServerSetPitch(GetControlRotation().Pitch);
	}
}

void AArenaCharacter::ServerSetPitch_Implementation(float Pitch)
{
	Aim.Pitch = Pitch;
}

void AArenaCharacter::OnRep_Health()
{
	UE_LOG(LogTemp, Log, TEXT("Health is now %.0f"), Health);
}

void AArenaCharacter::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AArenaCharacter, Health);
	DOREPLIFETIME_CONDITION(AArenaCharacter, Ammo, COND_OwnerOnly);
	DOREPLIFETIME(AArenaCharacter, bShielded);
	DOREPLIFETIME(AArenaCharacter, Aim);
}
