// Flying, custom modes, and the plain move by which a proxy follows its velocity.

class UCharacterMovementComponent : __extension
{
public:
	virtual void MoveSmooth(
		const FVector& InVelocity, const float DeltaSeconds, FStepDownResult* OutStepDownResult = nullptr)
	{
		if (!HasValidData()) return;
		if (MovementMode == MOVE_Custom) return PhysCustom(DeltaSeconds, 0);
		if (InVelocity.IsZero()) return;
		if (IsMovingOnGround())
			MoveAlongFloor(InVelocity, DeltaSeconds, OutStepDownResult);
		else
			__Glide(InVelocity * DeltaSeconds, DeltaSeconds, false);
	}

protected:
	virtual void PhysFlying(float DeltaTime, int32 Iterations)
	{
		if (DeltaTime < MIN_TICK_TIME) return;
		if (bCheatFlying && Acceleration.IsZero()) Velocity = FVector::ZeroVector;
		CalcVelocity(DeltaTime, 0.5f * GetPhysicsVolume()->FluidFriction, true, GetMaxBrakingDeceleration());
		bJustTeleported = false;
		const FVector Start = GetActorLocation();
		const double Climbed = __Glide(Velocity * DeltaTime, DeltaTime, true);
		if (!bJustTeleported && HasValidData())
			Velocity = (GetActorLocation() - Start - FVector(0, 0, Climbed)) / DeltaTime;
	}
	virtual void PhysCustom(float DeltaTime, int32 Iterations) {}
	virtual void PhysNavWalking(float DeltaTime, int32 Iterations) { PhysWalking(DeltaTime, Iterations); }

private:
	// Moves, and slides along what is hit. A flier takes a low step instead, and the result is its height.
	double __Glide(const FVector& Delta, float DeltaTime, bool bHandleImpact)
	{
		FHitResult Hit;
		__Shift(Delta, Hit);
		if (!Hit.IsValidBlockingHit() || !HasValidData()) return 0;
		const double Before = GetActorLocation().Z, Descent = -Delta.GetSafeNormal().Z;
		const bool bMeetsWall =
			IsFlying() && FMath::Abs(Hit.ImpactNormal.Z) < 0.2f && Descent < 0.5f && Descent > -0.2f;
		if (bMeetsWall && StepUp(GetGravityDirection(), Delta * (1 - Hit.Time), Hit))
			return GetActorLocation().Z - Before;
		if (bHandleImpact) HandleImpact(Hit, DeltaTime, Delta);
		SlideAlongSurface(Delta, 1 - Hit.Time, FVector(Hit.Normal), Hit, bHandleImpact);
		return 0;
	}
};
