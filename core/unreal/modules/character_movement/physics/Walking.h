// Walking: along the floor, up steps, along walls and off ledges.

struct FStepDownResult
{
	bool bComputedFloor;
	FFindFloorResult FloorResult;
};

class UCharacterMovementComponent : __extension
{
public:
	using FStepDownResult = ::FStepDownResult;
	virtual bool CanWalkOffLedges() const
	{
		return bCanWalkOffLedges && (bCanWalkOffLedgesWhenCrouching || !IsCrouching());
	}
	virtual bool CanStepUp(const FHitResult& Hit) const
	{
		if (!Hit.IsValidBlockingHit() || !HasValidData() || IsFalling()) return false;
		return !Hit.GetComponent() || Hit.GetComponent()->CanCharacterStepUpOn != ECB_No;
	}
	// Tries going up, forward and down again, and moves only if that ends on something to stand on.
	virtual bool StepUp(const FVector& GravDir, const FVector& Delta, const FHitResult& InHit,
		FStepDownResult* OutStepDownResult = nullptr)
	{
		if (!CanStepUp(InHit) || MaxStepHeight <= 0) return false;
		const FVector Start = GetActorLocation();
		const bool bHasFloor = IsMovingOnGround() && CurrentFloor.IsWalkableFloor();
		const float Gap = bHasFloor ? FMath::Max(0.f, CurrentFloor.GetDistanceToFloor()) : 0.f;
		const double Feet = Start.Z - __HalfHeight() - Gap;
		const bool bIsSheer = !IsWithinEdgeTolerance(InHit.Location, InHit.ImpactPoint, __Radius());
		const double FloorZ = bHasFloor && !bIsSheer ? CurrentFloor.HitResult.ImpactPoint.Z : Feet;
		if (InHit.ImpactPoint.Z <= Feet) return false;

		FVector At = Start;
		FHitResult Hit;
		__Probe(Hit, At, GravDir * -FMath::Max(MaxStepHeight - Gap, 0.f));
		if (__Probe(Hit, At, Delta) && (Hit.Time == 0 || Hit.GetComponent() == InHit.GetComponent())) return false;
		if (__Probe(Hit, At, GravDir * (MaxStepHeight + (bHasFloor ? 2 * MAX_FLOOR_DIST : 0.f))))
		{
			if (!IsWalkable(Hit) || Hit.ImpactPoint.Z - FloorZ > MaxStepHeight) return false;
			if (!IsWithinEdgeTolerance(Hit.Location, Hit.ImpactPoint, __Radius())) return false;
		}
		MoveUpdatedComponent(At - Start, __Facing(), false);
		bJustTeleported |= !bMaintainHorizontalGroundVelocity;
		return true;
	}
	virtual bool ShouldCatchAir(const FFindFloorResult& OldFloor, const FFindFloorResult& NewFloor) { return false; }
	virtual void HandleWalkingOffLedge(const FVector& PreviousFloorImpactNormal,
		const FVector& PreviousFloorContactNormal, const FVector& PreviousLocation, float TimeDelta)
	{
		CharacterOwner->OnWalkingOffLedge(
			PreviousFloorImpactNormal, PreviousFloorContactNormal, PreviousLocation, TimeDelta);
	}
	virtual bool CheckFall(const FFindFloorResult& OldFloor, const FHitResult& Hit, const FVector& Delta,
		const FVector& OldLocation, float RemainingTime, float TimeTick, int32 Iterations, bool bMustJump)
	{
		if (!HasValidData() || !(bMustJump || CanWalkOffLedges())) return false;
		HandleWalkingOffLedge(OldFloor.HitResult.ImpactNormal, OldFloor.HitResult.Normal, OldLocation, TimeTick);
		if (IsMovingOnGround()) StartFalling(Iterations, RemainingTime, TimeTick, Delta, OldLocation);
		return true;
	}
	// The part of the step that was not walked is spent falling.
	virtual void StartFalling(
		int32 Iterations, float RemainingTime, float TimeTick, const FVector& Delta, const FVector& SubLoc)
	{
		const float Wanted = Delta.Size(), Walked = (GetActorLocation() - SubLoc).Size2D();
		RemainingTime =
			Wanted < UE_KINDA_SMALL_NUMBER ? 0.f : RemainingTime + TimeTick * (1 - FMath::Min(1.f, Walked / Wanted));
		if (IsMovingOnGround()) SetMovementMode(MOVE_Falling);
		StartNewPhysics(RemainingTime, Iterations);
	}
	void RevertMove(const FVector& OldLocation, UPrimitiveComponent* OldBase, const FVector& InOldBaseLocation,
		const FFindFloorResult& OldFloor, bool bFailMove)
	{
		UpdatedComponent->SetWorldLocation(OldLocation);
		bJustTeleported = false;
		CurrentFloor = OldFloor;
		SetBase(OldBase);
		if (bFailMove) Velocity = Acceleration = FVector::ZeroVector;
	}
	// The form that takes the direction of gravity is from before UE 5.4.
	FVector GetLedgeMove(const FVector& OldLocation, const FVector& Delta, const FVector& GravDir) const
	{
		return GetLedgeMove(OldLocation, Delta, CurrentFloor);
	}
	// A move at right angles to one that would leave the floor, or zero if both sides would leave it too.
	virtual FVector GetLedgeMove(
		const FVector& OldLocation, const FVector& Delta, const FFindFloorResult& OldFloor) const
	{
		FFindFloorResult Floor;
		for (const FVector& Side : {FVector(Delta.Y, -Delta.X, 0), FVector(-Delta.Y, Delta.X, 0)})
		{
			FindFloor(OldLocation + Side, Floor, false);
			if (Floor.IsWalkableFloor()) return Side;
		}
		return FVector::ZeroVector;
	}

protected:
	virtual void PhysWalking(float DeltaTime, int32 Iterations)
	{
		if (DeltaTime < MIN_TICK_TIME) return;
		if (!__CanRunPhysics())
		{
			Acceleration = Velocity = FVector::ZeroVector;
			return;
		}
		// With no collision there is no floor to look for, and the engine leaves the character where it is.
		if (!UpdatedComponent->IsQueryCollisionEnabled()) return;
		bool bTriedLedgeMove = false;
		for (float Remaining = DeltaTime; Remaining >= MIN_TICK_TIME && Iterations < MaxSimulationIterations;)
		{
			const float Step = GetSimulationTimeStep(Remaining, ++Iterations);
			Remaining -= Step;
			bJustTeleported = false;
			const FVector Start = GetActorLocation();
			const FFindFloorResult OldFloor = CurrentFloor;
			MaintainHorizontalGroundVelocity();
			Acceleration.Z = 0;
			CalcVelocity(Step, GroundFriction, false, GetMaxBrakingDeceleration());
			if (!IsMovingOnGround()) return StartNewPhysics(Remaining + Step, Iterations - 1);
			const FVector Delta = Velocity * Step;
			const bool bIsStill = Delta.IsNearlyZero();
			if (!bIsStill) MoveAlongFloor(FVector(Velocity), Step);
			if (!HasValidData()) return;
			if (!IsMovingOnGround()) return StartNewPhysics(Remaining, Iterations);

			FindFloor(GetActorLocation(), CurrentFloor, bIsStill);
			if (!CurrentFloor.IsWalkableFloor() && !bIsStill && OldFloor.IsWalkableFloor() && !CanWalkOffLedges())
			{
				const FVector Side = bTriedLedgeMove ? FVector::ZeroVector : GetLedgeMove(Start, Delta, OldFloor);
				RevertMove(Start, GetMovementBase(), FVector::ZeroVector, OldFloor, Side.IsZero());
				if (Side.IsZero()) return;
				bTriedLedgeMove = true;
				Velocity = Side / Step;
				Remaining += Step;
				continue;
			}
			if (!__StaysOnFloor(OldFloor))
			{
				CheckFall(OldFloor, CurrentFloor.HitResult, Delta, Start, Remaining, Step, Iterations, true);
				return;
			}
			if (bIsStill) return;
			const FVector Moved = GetActorLocation() - Start;
			if (!bJustTeleported && IsMovingOnGround())
			{
				Velocity = Moved / Step;
				MaintainHorizontalGroundVelocity();
			}
			if (Moved.IsZero()) return;
		}
	}
	virtual void MaintainHorizontalGroundVelocity()
	{
		if (Velocity.Z == 0) return;
		Velocity = bMaintainHorizontalGroundVelocity ? ProjectToGravityFloor(Velocity)
													 : Velocity.GetSafeNormal2D() * Velocity.Size();
	}
	virtual FVector ComputeGroundMovementDelta(
		const FVector& Delta, const FHitResult& RampHit, const bool bHitFromLineTrace) const
	{
		const FVector& Normal = RampHit.ImpactNormal;
		if (Normal.Z > 1 - UE_KINDA_SMALL_NUMBER || bHitFromLineTrace || !IsWalkable(RampHit)) return Delta;
		__Simplified(
			"This character is on a slope. RepLab's movement is made for level floors, so Unreal's path may differ.");
		const FVector Along(Delta.X, Delta.Y, -(Normal | Delta) / Normal.Z);
		return bMaintainHorizontalGroundVelocity ? Along : Along.GetSafeNormal() * Delta.Size();
	}
	virtual void MoveAlongFloor(
		const FVector& InVelocity, float DeltaSeconds, FStepDownResult* OutStepDownResult = nullptr)
	{
		if (!CurrentFloor.IsWalkableFloor()) return;
		const FVector Delta(InVelocity.X * DeltaSeconds, InVelocity.Y * DeltaSeconds, 0);
		FHitResult Hit;
		__Shift(ComputeGroundMovementDelta(Delta, CurrentFloor.HitResult, CurrentFloor.bLineTrace), Hit);
		if (!Hit.bBlockingHit) return;
		float Left = 1 - Hit.Time;
		if (Hit.Time > 0 && Hit.Normal.Z > UE_KINDA_SMALL_NUMBER && IsWalkable(Hit))
		{
			__Shift(ComputeGroundMovementDelta(Delta * Left, Hit, false), Hit);
			if (!Hit.bBlockingHit) return;
			Left *= 1 - Hit.Time;
		}
		if (StepUp(GetGravityDirection(), Delta * Left, Hit, OutStepDownResult)) return;
		HandleImpact(Hit, DeltaSeconds, Delta);
		if (HasValidData()) SlideAlongSurface(Delta, Left, FVector(Hit.Normal), Hit, true);
	}

private:
	// Settles on the floor that was just found. False if the character should fall instead.
	bool __StaysOnFloor(const FFindFloorResult& OldFloor)
	{
		if (CurrentFloor.HitResult.bStartPenetrating)
		{
			ResolvePenetration(GetPenetrationAdjustment(CurrentFloor.HitResult), CurrentFloor.HitResult, __Facing());
			FindFloor(GetActorLocation(), CurrentFloor, false);
			if (CurrentFloor.HitResult.bStartPenetrating) return true;
		}
		if (!CurrentFloor.IsWalkableFloor() || ShouldCatchAir(OldFloor, CurrentFloor)) return false;
		AdjustFloorHeight();
		SetBaseFromFloor(CurrentFloor);
		return true;
	}
};
