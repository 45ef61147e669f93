// Jumping, falling and landing.

class UCharacterMovementComponent : __extension
{
public:
	virtual bool CanAttemptJump() const
	{
		return IsJumpAllowed() && !bWantsToCrouch && (IsMovingOnGround() || IsFalling());
	}
	bool IsJumpAllowed() const { return CanEverJump() && !__bForbidsJumping; }
	void SetJumpAllowed(bool bAllowed) { __bForbidsJumping = !bAllowed; }
	// UE 5.5 added the time. The newer form calls the older, so that an override of either runs.
	virtual bool DoJump(bool bReplayingMoves, float DeltaTime) { return DoJump(bReplayingMoves); }
	virtual bool DoJump(bool bReplayingMoves)
	{
		if (!CharacterOwner || !CharacterOwner->CanJump()) return false;
		if (bConstrainToPlane && FMath::Abs(PlaneConstraintNormal.Z) == 1) return false;
		if (bDontFallBelowJumpZVelocityDuringJump || !CharacterOwner->bWasJumping)
			Velocity.Z = FMath::Max<double>(Velocity.Z, JumpZVelocity);
		SetMovementMode(MOVE_Falling);
		return true;
	}
	bool bDontFallBelowJumpZVelocityDuringJump = true;
	virtual float GetMaxJumpHeight() const
	{
		const float Gravity = GetGravityZ();
		return FMath::Abs(Gravity) > UE_KINDA_SMALL_NUMBER ? JumpZVelocity * JumpZVelocity / (-2 * Gravity) : 0.f;
	}
	virtual float GetMaxJumpHeightWithJumpTime() const
	{
		return GetMaxJumpHeight() + (CharacterOwner ? CharacterOwner->JumpMaxHoldTime * JumpZVelocity : 0.f);
	}
	virtual void NotifyJumpApex()
	{
		if (CharacterOwner) CharacterOwner->NotifyJumpApex();
	}

	virtual FVector NewFallVelocity(const FVector& InitialVelocity, const FVector& Gravity, float DeltaTime) const
	{
		if (DeltaTime <= 0) return InitialVelocity;
		const FVector Result = InitialVelocity + Gravity * DeltaTime;
		const double Terminal = FMath::Abs(GetPhysicsVolume()->TerminalVelocity);
		if (Result.SizeSquared() <= Terminal * Terminal) return Result;
		const FVector Down = Gravity.GetSafeNormal();
		return Result - Down * FMath::Max((Result | Down) - Terminal, 0.0);
	}
	virtual FVector GetFallingLateralAcceleration(float DeltaTime)
	{
		const FVector Level = ProjectToGravityFloor(Acceleration);
		if (Level.IsZero()) return Level;
		return GetAirControl(DeltaTime, AirControl, Level).GetClampedToMaxSize(GetMaxAcceleration());
	}
	virtual FVector GetAirControl(float DeltaTime, float TickAirControl, const FVector& FallAcceleration)
	{
		if (TickAirControl != 0) TickAirControl = BoostAirControl(DeltaTime, TickAirControl, FallAcceleration);
		return FallAcceleration * TickAirControl;
	}
	virtual float BoostAirControl(float DeltaTime, float TickAirControl, const FVector& FallAcceleration)
	{
		const bool bIsSlow = AirControlBoostMultiplier > 0 && Velocity.Size2D() < AirControlBoostVelocityThreshold;
		return bIsSlow ? FMath::Min(1.f, AirControlBoostMultiplier * TickAirControl) : TickAirControl;
	}
	// For a subclass's own `PhysFalling`. The one here has already applied air control when it meets a wall.
	virtual bool ShouldLimitAirControl(float DeltaTime, const FVector& FallAcceleration) const
	{
		return FallAcceleration.SizeSquared2D() > 0;
	}
	virtual FVector LimitAirControl(
		float DeltaTime, const FVector& FallAcceleration, const FHitResult& Hit, bool bCheckForValidLandingSpot)
	{
		if (Hit.bStartPenetrating) return (FallAcceleration | Hit.Normal) > 0 ? FallAcceleration : FVector::ZeroVector;
		const bool bIsWall = Hit.bBlockingHit && Hit.Normal.Z > 0.001f &&
			!(bCheckForValidLandingSpot && IsValidLandingSpot(Hit.Location, Hit));
		return bIsWall && (FallAcceleration | Hit.Normal) < 0
			? FVector::VectorPlaneProject(FallAcceleration, Hit.Normal.GetSafeNormal2D())
			: FallAcceleration;
	}
	virtual bool IsValidLandingSpot(const FVector& CapsuleLocation, const FHitResult& Hit) const
	{
		if (!IsWalkable(Hit) || Hit.ImpactPoint.Z >= Hit.Location.Z - __HalfHeight() + __Radius()) return false;
		if (!IsWithinEdgeTolerance(Hit.Location, Hit.ImpactPoint, __Radius())) return false;
		FFindFloorResult Floor;
		FindFloor(CapsuleLocation, Floor, false, &Hit);
		return Floor.IsWalkableFloor();
	}
	// True for the side of an edge, whose top may be a floor.
	virtual bool ShouldCheckForValidLandingSpot(float DeltaTime, const FVector& Delta, const FHitResult& Hit) const
	{
		return Hit.Normal.Z > UE_KINDA_SMALL_NUMBER && !Hit.Normal.Equals(Hit.ImpactNormal) &&
			IsWithinEdgeTolerance(GetActorLocation(), Hit.ImpactPoint, __Radius());
	}

	virtual void PhysFalling(float DeltaTime, int32 Iterations)
	{
		if (DeltaTime < MIN_TICK_TIME) return;
		const FVector Steering = GetFallingLateralAcceleration(DeltaTime);
		for (float Remaining = DeltaTime; Remaining >= MIN_TICK_TIME && Iterations < MaxSimulationIterations;)
		{
			float Step = GetSimulationTimeStep(Remaining, ++Iterations);
			bJustTeleported = false;
			const FVector Old = Velocity;
			const float FreeTime = __Accelerate(Steering, Step);
			// A step ends at the top of the arc, so that a jump is as high at any frame rate.
			if (Old.Z > 0 && Velocity.Z <= 0 && NumJumpApexAttempts < MaxJumpApexAttemptsPerSimulation)
			{
				const double Part = Old.Z / (Old.Z - Velocity.Z);
				if (Part < 1 && Step * Part >= 0.0001f)
				{
					Velocity = ProjectToGravityFloor(Old + (Velocity - Old) * Part);
					Step *= Part;
					--Iterations;
					++NumJumpApexAttempts;
				}
			}
			Remaining -= Step;
			if (bNotifyApex && Velocity.Z < 0)
			{
				bNotifyApex = false;
				NotifyJumpApex();
			}
			const float Falls = FMath::Min(FreeTime, Step);
			const FVector Delta =
				Falls > 0 ? Old * (Step - Falls) + (Old + Velocity) * (0.5 * Falls) : (Old + Velocity) * (0.5 * Step);
			FHitResult Hit;
			__Shift(Delta, Hit);
			if (!HasValidData()) return;
			if (Hit.bBlockingHit && __EndsFall(Hit, Delta, Step, Remaining, Iterations)) return;
			if (Velocity.SizeSquared2D() <= UE_KINDA_SMALL_NUMBER * 10) Velocity.X = Velocity.Y = 0;
		}
	}

protected:
	virtual void ProcessLanded(const FHitResult& Hit, float RemainingTime, int32 Iterations)
	{
		if (CharacterOwner && CharacterOwner->ShouldNotifyLanded(Hit)) CharacterOwner->Landed(Hit);
		if (IsFalling()) SetPostLandedPhysics(Hit);
		StartNewPhysics(RemainingTime, Iterations);
	}
	virtual void SetPostLandedPhysics(const FHitResult& Hit)
	{
		if (DefaultLandMovementMode == MOVE_Flying || DefaultLandMovementMode == MOVE_Custom)
			SetDefaultMovementMode();
		else
			SetMovementMode(MOVE_Walking);
	}

private:
	bool __bForbidsJumping;
	// Applies air control and gravity. It returns how long gravity acted, which a held jump can shorten.
	float __Accelerate(const FVector& Steering, float Step)
	{
		const FVector Input = Acceleration;
		const double Rise = Velocity.Z;
		Acceleration = Steering;
		Velocity.Z = 0;
		CalcVelocity(Step, FallingLateralFriction, false, GetMaxBrakingDeceleration());
		Velocity.Z = Rise;
		Acceleration = Input;
		float FreeTime = Step;
		if (float& Force = CharacterOwner->JumpForceTimeRemaining; Force > 0)
		{
			const float Held = FMath::Min(Force, Step);
			if (!bApplyGravityWhileJumping) FreeTime -= Held;
			Force -= Held;
			if (Force <= 0) CharacterOwner->ResetJumpState();
		}
		Velocity = NewFallVelocity(Velocity, FVector(0, 0, GetGravityZ()), FreeTime);
		return FreeTime;
	}
	// Lands on what was hit, or slides along up to three surfaces. True if the character no longer falls.
	bool __EndsFall(FHitResult& Hit, FVector Delta, float Step, float Remaining, int32 Iterations)
	{
		FVector LastNormal;
		for (int32 Surfaces = 0; Surfaces < 3 && Hit.bBlockingHit; ++Surfaces)
		{
			const float Left = Step * (1 - Hit.Time);
			FFindFloorResult Floor;
			if (!IsWalkable(Hit) && ShouldCheckForValidLandingSpot(Step, Delta, Hit))
				FindFloor(GetActorLocation(), Floor, false);
			const FHitResult& Spot = Floor.IsWalkableFloor() ? Floor.HitResult : Hit;
			if (IsValidLandingSpot(GetActorLocation(), Spot))
			{
				ProcessLanded(Spot, Remaining + Left, Iterations);
				return true;
			}
			HandleImpact(Hit, Step, Delta);
			if (!HasValidData() || !IsFalling()) return true;
			if (Left <= UE_KINDA_SMALL_NUMBER) return false;
			Delta = Velocity * Step;
			if (Surfaces == 0)
				Delta = ComputeSlideVector(Delta, 1 - Hit.Time, Hit.Normal, Hit);
			else
				TwoWallAdjust(Delta, Hit, LastNormal);
			if (!bJustTeleported) Velocity = Delta / Left;
			LastNormal = Hit.Normal;
			Step = Left;
			__Shift(Delta, Hit);
		}
		return false;
	}
};
