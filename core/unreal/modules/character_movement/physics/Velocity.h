// How input, friction, impulses and launches change a character's velocity. The formulas are recalled.

class UCharacterMovementComponent : __extension
{
public:
	virtual void CalcVelocity(float DeltaTime, float Friction, bool bFluid, float BrakingDeceleration)
	{
		if (!HasValidData() || DeltaTime < MIN_TICK_TIME || CharacterOwner->GetLocalRole() == ROLE_SimulatedProxy)
			return;
		if (Friction < 0) Friction = 0;
		if (bForceMaxAccel)
		{
			const FVector Heading = Velocity.GetSafeNormal(UE_SMALL_NUMBER, UpdatedComponent->GetForwardVector());
			Acceleration = Acceleration.GetSafeNormal(UE_SMALL_NUMBER, Heading) * GetMaxAcceleration();
			AnalogInputModifier = 1;
		}
		const float MaxSpeed = FMath::Max(GetMaxSpeed() * AnalogInputModifier, GetMinAnalogSpeed());
		const bool bHasInput = !Acceleration.IsZero(), bIsTooFast = IsExceedingMaxSpeed(MaxSpeed);
		if (!bHasInput || bIsTooFast)
		{
			const FVector Old = Velocity;
			ApplyVelocityBraking(
				DeltaTime, bUseSeparateBrakingFriction ? BrakingFriction : Friction, BrakingDeceleration);
			if (bIsTooFast && Velocity.SizeSquared() < MaxSpeed * MaxSpeed && (Acceleration | Old) > 0)
				Velocity = Old.GetSafeNormal() * MaxSpeed;
		}
		else
			Velocity -=
				(Velocity - Acceleration.GetSafeNormal() * Velocity.Size()) * FMath::Min(DeltaTime * Friction, 1.f);
		if (bFluid) Velocity *= 1 - FMath::Min(Friction * DeltaTime, 1.f);
		if (!bHasInput) return;
		const float Limit = IsExceedingMaxSpeed(MaxSpeed) ? Velocity.Size() : MaxSpeed;
		Velocity = (Velocity + Acceleration * DeltaTime).GetClampedToMaxSize(Limit);
	}

	FVector PendingLaunchVelocity;
	virtual void Launch(const FVector& LaunchVelocity)
	{
		if (__TakesPushes()) PendingLaunchVelocity = LaunchVelocity;
	}
	virtual bool HandlePendingLaunch()
	{
		if (PendingLaunchVelocity.IsZero() || !HasValidData()) return false;
		Velocity = PendingLaunchVelocity;
		SetMovementMode(MOVE_Falling);
		PendingLaunchVelocity = FVector::ZeroVector;
		bForceNextFloorCheck = true;
		return true;
	}
	virtual void AddImpulse(FVector Impulse, bool bVelocityChange = false)
	{
		if (!__TakesPushes() || (!bVelocityChange && Mass <= UE_SMALL_NUMBER)) return;
		PendingImpulseToApply += bVelocityChange ? Impulse : Impulse / Mass;
	}
	virtual void AddForce(FVector Force)
	{
		if (__TakesPushes() && Mass > UE_SMALL_NUMBER) PendingForceToApply += Force / Mass;
	}
	virtual void ApplyAccumulatedForces(float DeltaSeconds)
	{
		if (PendingImpulseToApply.IsZero() && PendingForceToApply.IsZero()) return;
		const FVector Change = PendingImpulseToApply + PendingForceToApply * DeltaSeconds;
		if (IsMovingOnGround() && Change.Z != 0 && Change.Z + GetGravityZ() * DeltaSeconds > UE_SMALL_NUMBER)
			SetMovementMode(MOVE_Falling);
		Velocity += Change;
		PendingImpulseToApply = PendingForceToApply = FVector::ZeroVector;
	}
	virtual void ClearAccumulatedForces()
	{
		PendingImpulseToApply = PendingForceToApply = PendingLaunchVelocity = FVector::ZeroVector;
	}
	virtual void StopActiveMovement() { Acceleration = FVector::ZeroVector; }
	void StopMovementKeepPathing() { Super::StopMovementImmediately(); }
	virtual void StopMovementImmediately() override
	{
		Super::StopMovementImmediately();
		StopActiveMovement();
	}

protected:
	FVector PendingImpulseToApply, PendingForceToApply;
	virtual void ApplyVelocityBraking(float DeltaTime, float Friction, float BrakingDeceleration)
	{
		if (Velocity.IsZero() || !HasValidData() || DeltaTime < MIN_TICK_TIME) return;
		Friction = FMath::Max(0.f, Friction * FMath::Max(0.f, BrakingFrictionFactor));
		BrakingDeceleration = FMath::Max(0.f, BrakingDeceleration);
		if (Friction == 0 && BrakingDeceleration == 0) return;
		const FVector Old = Velocity, Reverse = Velocity.GetSafeNormal() * -BrakingDeceleration;
		const float Longest = FMath::Clamp(BrakingSubStepTime, 1.f / 75, 1.f / 20);
		for (float Remaining = DeltaTime; Remaining >= MIN_TICK_TIME;)
		{
			const float Step = Remaining > Longest && Friction != 0 ? FMath::Min(Longest, Remaining * 0.5f) : Remaining;
			Remaining -= Step;
			Velocity += (Reverse - Velocity * Friction) * Step;
			if ((Velocity | Old) > 0) continue;
			Velocity = FVector::ZeroVector;
			return;
		}
		if (Velocity.Size() <= (BrakingDeceleration == 0 ? 0.01f : BRAKE_TO_STOP_VELOCITY))
			Velocity = FVector::ZeroVector;
	}

private:
	bool __TakesPushes() const { return MovementMode != MOVE_None && IsActive() && HasValidData(); }
};
