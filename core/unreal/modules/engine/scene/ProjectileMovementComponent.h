// UProjectileMovementComponent.

UCLASS()
class UProjectileMovementComponent : public UActorComponent
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(UProjectileMovementComponent) { PrimaryComponentTick.bCanEverTick = true; }
	FVector Velocity{1, 0, 0};
	float InitialSpeed, MaxSpeed, HomingAccelerationMagnitude, ProjectileGravityScale = 1;
	bool bIsHomingProjectile, bRotationFollowsVelocity, bInitialVelocityInLocalSpace = true;
	TWeakObjectPtr<USceneComponent> HomingTargetComponent;
	virtual void BeginPlay() override
	{
		if (InitialSpeed > 0) Velocity = Velocity.GetSafeNormal() * InitialSpeed;
		if (!bInitialVelocityInLocalSpace) return;
		const FQuat Turn(GetOwner()->GetActorRotation()),
			Turned = Turn * FQuat(Velocity.X, Velocity.Y, Velocity.Z, 0) * Turn.Inverse();
		Velocity = FVector(Turned.X, Turned.Y, Turned.Z);
	}
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		AActor* Owner = GetOwner();
		FVector Acceleration(0, 0, -980 * ProjectileGravityScale);
		if (bIsHomingProjectile && HomingTargetComponent.IsValid())
		{
			Acceleration +=
				(HomingTargetComponent->GetComponentLocation() - Owner->GetActorLocation()).GetSafeNormal() *
				HomingAccelerationMagnitude;
		}
		const FVector Before = Velocity;
		Velocity += Acceleration * DeltaTime;
		if (MaxSpeed > 0) Velocity = Velocity.GetClampedToMaxSize(MaxSpeed);
		Owner->AddActorWorldOffset((Before + Velocity) * (0.5 * DeltaTime));
		Owner->__Velocity = Velocity;
		if (bRotationFollowsVelocity) Owner->SetActorRotation(Velocity.Rotation());
	}
};
