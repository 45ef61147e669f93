// Finding the floor under a character, and keeping the capsule at its height.

struct FFindFloorResult
{
	bool bBlockingHit, bWalkableFloor, bLineTrace;
	float FloorDist, LineDist;
	FHitResult HitResult;
	bool IsWalkableFloor() const { return bBlockingHit && bWalkableFloor; }
	float GetDistanceToFloor() const { return bLineTrace ? LineDist : FloorDist; }
	void Clear() { *this = FFindFloorResult(); }
	void SetFromSweep(const FHitResult& Hit, const float SweepFloorDist, const bool bIsWalkableFloor)
	{
		bBlockingHit = Hit.IsValidBlockingHit();
		bWalkableFloor = bIsWalkableFloor;
		bLineTrace = false;
		FloorDist = SweepFloorDist;
		LineDist = 0;
		HitResult = Hit;
	}
	// The surface is the line's, and the place is still the sweep's.
	void SetFromLineTrace(const FHitResult& Hit, float SweepFloorDist, float InLineDist, bool bIsWalkableFloor)
	{
		const FHitResult Sweep = HitResult;
		SetFromSweep(Hit, SweepFloorDist, bIsWalkableFloor);
		HitResult.Time = Sweep.Time;
		HitResult.ImpactPoint = Sweep.ImpactPoint;
		HitResult.Location = Sweep.Location;
		bLineTrace = true;
		LineDist = InLineDist;
	}
};

class UCharacterMovementComponent : __extension
{
public:
	UPROPERTY(__Lazy)
	FFindFloorResult CurrentFloor;
	bool bUseFlatBaseForFloorChecks;
	float PerchRadiusThreshold, PerchAdditionalHeight = 40;
	float GetPerchRadiusThreshold() const { return FMath::Max(0.f, PerchRadiusThreshold); }
	float GetValidPerchRadius() const
	{
		return FMath::Clamp(__Radius() - GetPerchRadiusThreshold(), 0.11f, __Radius());
	}

	// A sleeping character never looks for its floor, so one that starts on the ground is given it.
	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		if (!HasValidData() || MovementMode != MOVE_Walking || FMath::Abs(__GapToGround()) > MAX_FLOOR_DIST) return;
		FHitResult Hit(__Ground()->GetOwner(), __Ground(), GetActorFeetLocation(), FVector::UpVector);
		Hit.Location = GetActorLocation();
		Hit.bBlockingHit = true;
		CurrentFloor.SetFromSweep(Hit, __GapToGround(), true);
		SetBaseFromFloor(CurrentFloor);
	}

	virtual bool IsWalkable(const FHitResult& Hit) const
	{
		return Hit.bBlockingHit && !Hit.bStartPenetrating && Hit.ImpactNormal.Z >= UE_KINDA_SMALL_NUMBER &&
			Hit.ImpactNormal.Z >= WalkableFloorZ;
	}
	// False for a point that only the capsule's side touches.
	virtual bool IsWithinEdgeTolerance(
		const FVector& CapsuleLocation, const FVector& TestImpactPoint, const float CapsuleRadius) const
	{
		const double X = TestImpactPoint.X - CapsuleLocation.X, Y = TestImpactPoint.Y - CapsuleLocation.Y;
		const float Reach = CapsuleRadius - SWEEP_EDGE_REJECT_DISTANCE;
		return X * X + Y * Y < Reach * Reach;
	}
	virtual void FindFloor(const FVector& CapsuleLocation, FFindFloorResult& OutFloorResult, bool bCanUseCachedLocation,
		const FHitResult* DownwardSweepResult = nullptr) const
	{
		if (!HasValidData()) return OutFloorResult.Clear();
		const float Slack = IsMovingOnGround() ? MAX_FLOOR_DIST + UE_KINDA_SMALL_NUMBER : -MAX_FLOOR_DIST;
		const float Reach = FMath::Max(MAX_FLOOR_DIST, MaxStepHeight + Slack);
		ComputeFloorDist(CapsuleLocation, Reach, Reach, OutFloorResult, __Radius(), DownwardSweepResult);
		if (PerchRadiusThreshold <= SWEEP_EDGE_REJECT_DISTANCE || !OutFloorResult.IsWalkableFloor()) return;
		// A character may rest on an edge only if a narrower capsule would find a floor too.
		const float Narrow = GetValidPerchRadius(), Drop = Reach + FMath::Max(0.f, PerchAdditionalHeight);
		if (IsWithinEdgeTolerance(CapsuleLocation, OutFloorResult.HitResult.ImpactPoint, Narrow)) return;
		FFindFloorResult Perch;
		ComputeFloorDist(CapsuleLocation, Drop, Drop, Perch, Narrow);
		OutFloorResult.bWalkableFloor = Perch.IsWalkableFloor();
	}
	void K2_FindFloor(FVector CapsuleLocation, FFindFloorResult& FloorResult) const
	{
		FindFloor(CapsuleLocation, FloorResult, false);
	}
	virtual void ComputeFloorDist(const FVector& CapsuleLocation, float LineDistance, float SweepDistance,
		FFindFloorResult& OutFloorResult, float SweepRadius, const FHitResult* DownwardSweepResult = nullptr) const
	{
		const float Radius = __Radius(), HalfHeight = __HalfHeight();
		// A shorter capsule finds a floor that the real one already touches, and a narrower one clears a wall.
		float Shrink = (HalfHeight - Radius) * 0.1f;
		FHitResult& Hit = OutFloorResult.HitResult;
		if (__SweepDown(Hit, CapsuleLocation, SweepDistance + Shrink, SweepRadius, HalfHeight - Shrink) &&
			(Hit.bStartPenetrating || !IsWithinEdgeTolerance(CapsuleLocation, Hit.ImpactPoint, SweepRadius)))
		{
			Shrink = (HalfHeight - Radius) * 0.9f;
			const float Narrow = FMath::Max(0.f, SweepRadius - SWEEP_EDGE_REJECT_DISTANCE - UE_KINDA_SMALL_NUMBER);
			__SweepDown(Hit, CapsuleLocation, SweepDistance + Shrink, Narrow, HalfHeight - Shrink);
		}
		OutFloorResult.bBlockingHit = Hit.IsValidBlockingHit();
		OutFloorResult.bWalkableFloor = IsWalkable(Hit);
		OutFloorResult.bLineTrace = false;
		OutFloorResult.LineDist = 0;
		OutFloorResult.FloorDist = Hit.bBlockingHit ? Hit.Distance - Shrink : SweepDistance;
		// A flat base does not sink over an edge, as the capsule's round end does.
		if (bUseFlatBaseForFloorChecks && OutFloorResult.bWalkableFloor && Hit.ImpactNormal.Z == 1)
			OutFloorResult.FloorDist = CapsuleLocation.Z - HalfHeight - Hit.ImpactPoint.Z;
		if (OutFloorResult.bWalkableFloor || !Hit.bBlockingHit || LineDistance <= 0) return;
		FHitResult Line;
		if (__SweepDown(Line, CapsuleLocation, LineDistance + HalfHeight, 0, 0) && IsWalkable(Line))
			OutFloorResult.SetFromLineTrace(Line, OutFloorResult.FloorDist, Line.Distance - HalfHeight, true);
	}
	// The capsule floats about 2 cm over a box. It rests on the level's ground, so that Z = 0 is standing on it.
	virtual void AdjustFloorHeight()
	{
		if (!CurrentFloor.IsWalkableFloor()) return;
		const float Gap = CurrentFloor.GetDistanceToFloor();
		const bool bIsOnGround = CurrentFloor.HitResult.GetComponent() == __Ground();
		if (CurrentFloor.bLineTrace && CurrentFloor.FloorDist < MIN_FLOOR_DIST &&
			(bIsOnGround || Gap >= MIN_FLOOR_DIST))
			return;
		if (!bIsOnGround && Gap >= MIN_FLOOR_DIST && Gap <= MAX_FLOOR_DIST) return;
		const double Rise = bIsOnGround ? -__GapToGround() : (MIN_FLOOR_DIST + MAX_FLOOR_DIST) * 0.5f - Gap;
		if (Rise == 0) return;
		const double Before = GetActorLocation().Z;
		FHitResult Hit;
		SafeMoveUpdatedComponent(FVector(0, 0, Rise), __Facing(), !bIsOnGround, Hit);
		CurrentFloor.FloorDist += GetActorLocation().Z - Before;
		bJustTeleported |= !bMaintainHorizontalGroundVelocity || Gap < -0.01f;
	}
	virtual void UpdateFloorFromAdjustment()
	{
		if (HasValidData() && IsMovingOnGround()) FindFloor(GetActorLocation(), CurrentFloor, false);
	}

	UPrimitiveComponent* GetMovementBase() const
	{
		return CharacterOwner ? CharacterOwner->GetMovementBase() : nullptr;
	}
	virtual void SetBase(UPrimitiveComponent* NewBase, const FName BoneName = NAME_None, bool bNotifyActor = true)
	{
		if (CharacterOwner) CharacterOwner->SetBase(NewBase, BoneName, bNotifyActor);
	}
	void SetBaseFromFloor(const FFindFloorResult& FloorResult)
	{
		SetBase(FloorResult.IsWalkableFloor() ? FloorResult.HitResult.GetComponent() : nullptr);
	}
	virtual void UpdateBasedMovement(float DeltaSeconds)
	{
		const UPrimitiveComponent* Base = GetMovementBase();
		if (Base && Base == __SavedBase && !Base->GetComponentTransform().Equals(__SavedBasePlace))
			__Simplified(
				"This character stands on something that moves. Unreal would carry it along, and RepLab does not.");
	}
	virtual void MaybeUpdateBasedMovement(float DeltaSeconds)
	{
		if (MovementBaseUtility::IsDynamicBase(GetMovementBase())) UpdateBasedMovement(DeltaSeconds);
	}
	virtual void SaveBaseLocation()
	{
		__SavedBase = GetMovementBase();
		if (MovementBaseUtility::IsDynamicBase(__SavedBase)) __SavedBasePlace = __SavedBase->GetComponentTransform();
	}

	virtual void OnTeleported()
	{
		if (!HasValidData()) return;
		bJustTeleported = true;
		FindFloor(GetActorLocation(), CurrentFloor, false);
		const bool bStands =
			CurrentFloor.IsWalkableFloor() && CurrentFloor.FloorDist <= MAX_FLOOR_DIST && Velocity.Z <= 0;
		if (!bStands && IsMovingOnGround()) SetMovementMode(MOVE_Falling);
		if (bStands && IsFalling()) ProcessLanded(FHitResult(CurrentFloor.HitResult), 0, 0);
	}

private:
	UPrimitiveComponent* __Ground() const;
	double __GapToGround() const;
	const UPrimitiveComponent* __SavedBase;
	UPROPERTY(__Lazy)
	FTransform __SavedBasePlace;
};
