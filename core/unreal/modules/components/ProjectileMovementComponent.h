// UProjectileMovementComponent and URotatingMovementComponent.

UCLASS()
class UProjectileMovementComponent : public UMovementComponent
{
	GENERATED_BODY()
public:
	UProjectileMovementComponent() { Velocity = FVector(1, 0, 0); }
	float InitialSpeed, MaxSpeed, HomingAccelerationMagnitude, ProjectileGravityScale = 1;
	bool bIsHomingProjectile, bRotationFollowsVelocity, bInitialVelocityInLocalSpace = true;
	bool bSimulationEnabled = true, bSweepCollision = true, bShouldBounce;
	float Bounciness = 0.6f, Friction = 0.2f, BounceVelocityStopSimulatingThreshold = 5;
	TWeakObjectPtr<USceneComponent> HomingTargetComponent;
	UPROPERTY(__Lazy)
	__TDynamicMulticastDelegate<void(const FHitResult&, const FVector&)> OnProjectileBounce;
	UPROPERTY(__Lazy)
	__TDynamicMulticastDelegate<void(const FHitResult&)> OnProjectileStop;

	virtual float GetMaxSpeed() const override { return MaxSpeed; }
	virtual float GetGravityZ() const override { return Super::GetGravityZ() * ProjectileGravityScale; }
	bool HasStoppedSimulation() const { return !UpdatedComponent || !IsActive(); }
	FVector LimitVelocity(FVector Given) const
	{
		return GetMaxSpeed() > 0 ? Given.GetClampedToMaxSize(GetMaxSpeed()) : Given;
	}
	virtual void SetVelocityInLocalSpace(FVector Local)
	{
		if (UpdatedComponent) Velocity = UpdatedComponent->GetComponentQuat().RotateVector(Local);
	}
	virtual void StopSimulating(const FHitResult& Hit)
	{
		StopMovementImmediately();
		SetUpdatedComponent(nullptr);
		OnProjectileStop.Broadcast(Hit);
	}

	virtual void InitializeComponent() override
	{
		if (Velocity.IsZero()) return;
		if (InitialSpeed > 0) Velocity = Velocity.GetSafeNormal() * InitialSpeed;
		if (bInitialVelocityInLocalSpace) SetVelocityInLocalSpace(Velocity);
		if (bRotationFollowsVelocity && UpdatedComponent) UpdatedComponent->SetWorldRotation(Velocity.Rotation());
		UpdateComponentVelocity();
	}
	// What is left of a tick after a bounce is used for a few more moves.
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		for (int32 Moves = 0; Moves < 4 && DeltaTime > 1e-6f && bSimulationEnabled && !HasStoppedSimulation(); ++Moves)
		{
			const FVector Before = Velocity;
			Velocity = ComputeVelocity(Before, DeltaTime);
			const FVector After = Velocity, Delta = (Before + After) * (0.5 * DeltaTime);
			const bool bTurns = bRotationFollowsVelocity && !Velocity.IsNearlyZero(0.01);
			const FRotator Rotation = bTurns ? Velocity.Rotation() : UpdatedComponent->GetComponentRotation();
			if (!UpdatedPrimitive)
			{
				MoveUpdatedComponent(Delta, Rotation, false);
				break;
			}
			FHitResult Hit;
			MoveUpdatedComponent(Delta, Rotation, bSweepCollision, &Hit);
			if (!Hit.bBlockingHit || !IsValid(GetOwner()) || HasStoppedSimulation()) break;
			// A handler of the hit may have set the velocity.
			if (Velocity == After) Velocity = ComputeVelocity(Before, DeltaTime * Hit.Time);
			HandleImpact(Hit, DeltaTime, Delta);
			DeltaTime *= 1 - Hit.Time;
		}
		UpdateComponentVelocity();
	}

protected:
	virtual FVector ComputeVelocity(FVector Initial, float DeltaTime) const
	{
		FVector Acceleration(0, 0, GetGravityZ());
		if (bIsHomingProjectile && HomingTargetComponent.IsValid())
		{
			const FVector ToTarget =
				HomingTargetComponent->GetComponentLocation() - UpdatedComponent->GetComponentLocation();
			Acceleration += ToTarget.GetSafeNormal() * HomingAccelerationMagnitude;
		}
		return LimitVelocity(Initial + Acceleration * DeltaTime);
	}
	virtual FVector ComputeBounceResult(const FHitResult& Hit, float TimeSlice, const FVector& MoveDelta)
	{
		const double Into = Velocity | Hit.Normal;
		if (Into > 0) return Velocity;
		const FVector Away = Hit.Normal * -Into;
		return LimitVelocity(
			(Velocity + Away) * FMath::Clamp(1 - Friction, 0.f, 1.f) + Away * FMath::Max(Bounciness, 0.f));
	}
	virtual void HandleImpact(const FHitResult& Hit, float TimeSlice = 0, const FVector& MoveDelta = FVector()) override
	{
		if (bShouldBounce)
		{
			const FVector Before = Velocity;
			Velocity = ComputeBounceResult(Hit, TimeSlice, MoveDelta);
			OnProjectileBounce.Broadcast(Hit, Before);
			if (Velocity.Size() >= BounceVelocityStopSimulatingThreshold) return;
		}
		StopSimulating(Hit);
	}
};

UCLASS()
class URotatingMovementComponent : public UMovementComponent
{
	GENERATED_BODY()
public:
	FRotator RotationRate{0, 180, 0};
	FVector PivotTranslation;
	bool bRotationInLocalSpace = true;
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		if (ShouldSkipUpdate(DeltaTime)) return;
		const FQuat Old = UpdatedComponent->GetComponentQuat(), Turn(RotationRate * DeltaTime);
		const FQuat New = bRotationInLocalSpace ? Old * Turn : Turn * Old;
		MoveUpdatedComponent(Old.RotateVector(PivotTranslation) - New.RotateVector(PivotTranslation), New, false);
	}
};
