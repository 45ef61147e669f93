#include "Rocket.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "Net/UnrealNetwork.h"

ARocket::ARocket()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));

	// Each machine flies its own copy.
	Movement = CreateDefaultSubobject<UProjectileMovementComponent>(TEXT("Movement"));
	Movement->InitialSpeed = 1500.f;
	Movement->MaxSpeed = 1500.f;
	Movement->ProjectileGravityScale = 0.f;
	Movement->bRotationFollowsVelocity = true;
}

void ARocket::GetLifetimeReplicatedProps(
	TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ARocket, Homing);
}

void ARocket::HomeOn(USceneComponent* Target)
{
	Homing.bIsHoming = true;
	Homing.Target = Target;
	OnRep_Homing();
}

void ARocket::SetAcceleration(float Acceleration)
{
	Homing.Acceleration = Acceleration;
	OnRep_Homing();
}

void ARocket::StopHoming()
{
	Homing.bIsHoming = false;
	Homing.Target.Reset();
	OnRep_Homing();
}

void ARocket::OnRep_Homing()
{
	Movement->bIsHomingProjectile = Homing.bIsHoming;
	Movement->HomingAccelerationMagnitude = Homing.Acceleration;
	Movement->HomingTargetComponent = Homing.Target;
}
