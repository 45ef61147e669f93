#include "Rocket.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "Net/UnrealNetwork.h"

ARocket::ARocket()
{
	bReplicates = true;
	SetReplicatingMovement(true);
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

void ARocket::HomeOnTarget(USceneComponent* Target, float Acceleration)
{
	Homing.Mode = EHomingMode::ToTarget;
	Homing.TargetComponent = Target;
	Homing.Acceleration = Acceleration;
	OnRep_Homing();
}

void ARocket::HomeOnPoint(const FVector& Point, float Acceleration)
{
	Homing.Mode = EHomingMode::ToPoint;
	Homing.TargetPoint = Point;
	Homing.Acceleration = Acceleration;
	OnRep_Homing();
}

void ARocket::OnRep_Homing()
{
	Movement->bIsHomingProjectile = Homing.Mode != EHomingMode::Straight;
	Movement->HomingAccelerationMagnitude = Homing.Acceleration;
	Movement->HomingTargetComponent = Homing.TargetComponent;

	if (Homing.Mode == EHomingMode::ToPoint)
	{
		PointMarker = NewObject<USceneComponent>(this);
		PointMarker->SetWorldLocation(Homing.TargetPoint);
		Movement->HomingTargetComponent = PointMarker.Get();
	}
}
