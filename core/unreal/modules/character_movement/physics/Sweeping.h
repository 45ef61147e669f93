// Moving the capsule: sweeps, getting out of what it is stuck in, and sliding along what blocks it.

namespace EScopedUpdate
{
	enum Type
	{
		ImmediateUpdates,
		DeferredUpdates
	};
}

// It can undo the moves made since it began. Unlike the engine's, it does not put off their overlaps and hits.
class FScopedMovementUpdate
{
public:
	FScopedMovementUpdate(USceneComponent* Component, EScopedUpdate::Type Behavior = EScopedUpdate::DeferredUpdates,
		bool bRequireOverlapsEventFlagToQueueOverlaps = true)
		: Owner(Component), Start(Component ? Component->GetComponentTransform() : FTransform())
	{
	}
	void RevertMove()
	{
		if (Owner) Owner->SetWorldTransform(Start);
	}

private:
	USceneComponent* Owner;
	FTransform Start;
};

enum class EPlaneConstraintAxisSetting : uint8
{
	Custom,
	X,
	Y,
	Z,
	UseGlobalPhysicsSetting
};

class UCharacterMovementComponent : __extension
{
public:
	bool MoveUpdatedComponent(const FVector& Delta, const FQuat& Rotation, bool bSweep, FHitResult* OutHit = nullptr,
		ETeleportType Teleport = ETeleportType::None)
	{
		return MoveUpdatedComponentImpl(Delta, Rotation, bSweep, OutHit, Teleport);
	}
	bool MoveUpdatedComponent(const FVector& Delta, const FRotator& Rotation, bool bSweep, FHitResult* OutHit = nullptr,
		ETeleportType Teleport = ETeleportType::None)
	{
		return MoveUpdatedComponentImpl(Delta, FQuat(Rotation), bSweep, OutHit, Teleport);
	}
	bool SafeMoveUpdatedComponent(const FVector& Delta, const FQuat& Rotation, bool bSweep, FHitResult& OutHit,
		ETeleportType Teleport = ETeleportType::None)
	{
		const bool bMoved = MoveUpdatedComponentImpl(Delta, Rotation, bSweep, &OutHit, Teleport);
		if (!OutHit.bStartPenetrating || !ResolvePenetration(GetPenetrationAdjustment(OutHit), OutHit, Rotation))
			return bMoved;
		return MoveUpdatedComponentImpl(Delta, Rotation, bSweep, &OutHit, Teleport);
	}
	bool SafeMoveUpdatedComponent(const FVector& Delta, const FRotator& Rotation, bool bSweep, FHitResult& OutHit,
		ETeleportType Teleport = ETeleportType::None)
	{
		return SafeMoveUpdatedComponent(Delta, FQuat(Rotation), bSweep, OutHit, Teleport);
	}
	virtual FVector GetPenetrationAdjustment(const FHitResult& Hit) const
	{
		return Hit.bStartPenetrating ? Hit.Normal * (Hit.PenetrationDepth + 0.125f) : FVector::ZeroVector;
	}
	bool ResolvePenetration(const FVector& Adjustment, const FHitResult& Hit, const FQuat& Rotation)
	{
		return ResolvePenetrationImpl(Adjustment, Hit, Rotation);
	}

	virtual void HandleImpact(const FHitResult& Hit, float TimeSlice = 0, const FVector& MoveDelta = FVector()) override
	{
		if (CharacterOwner) CharacterOwner->MoveBlockedBy(Hit);
	}
	virtual FVector ComputeSlideVector(
		const FVector& Delta, const float Time, const FVector& Normal, const FHitResult& Hit) const override
	{
		const FVector Slide = Super::ComputeSlideVector(Delta, Time, Normal, Hit);
		return IsFalling() ? HandleSlopeBoosting(Slide, Delta, Time, Normal, Hit) : Slide;
	}
	// A slide in the air may not rise further than the move would have.
	virtual FVector HandleSlopeBoosting(const FVector& SlideResult, const FVector& Delta, const float Time,
		const FVector& Normal, const FHitResult& Hit) const
	{
		const double Limit = FMath::Max(Delta.Z * Time, 0.0);
		if (SlideResult.Z - Limit <= UE_KINDA_SMALL_NUMBER) return SlideResult;
		const FVector Rising = SlideResult * (Limit / SlideResult.Z);
		return Rising +
			FVector::VectorPlaneProject(ProjectToGravityFloor(SlideResult - Rising), Normal.GetSafeNormal2D());
	}
	virtual float SlideAlongSurface(
		const FVector& Delta, float Time, const FVector& InNormal, FHitResult& Hit, bool bHandleImpact = false) override
	{
		if (!Hit.bBlockingHit) return 0;
		// On the ground, neither a steep face nor a ceiling may push the character up or down.
		const bool bIsWall = IsMovingOnGround() && InNormal.Z != 0 && (InNormal.Z < 0 || !IsWalkable(Hit));
		const FVector Normal = bIsWall ? InNormal.GetSafeNormal2D() : InNormal;
		FVector Slide = ComputeSlideVector(Delta, Time, Normal, Hit);
		if ((Slide | Delta) <= 0) return 0;
		__Shift(Slide, Hit);
		const float First = Hit.Time;
		if (!Hit.IsValidBlockingHit()) return First;
		if (bHandleImpact) HandleImpact(Hit, First * Time, Slide);
		TwoWallAdjust(Slide, Hit, Normal);
		if (Slide.IsNearlyZero(1e-3f) || (Slide | Delta) <= 0) return First;
		__Shift(Slide, Hit);
		const float Second = Hit.Time * (1 - First);
		if (bHandleImpact && Hit.bBlockingHit) HandleImpact(Hit, Second * Time, Slide);
		return First + Second;
	}
	// Turns what is left of a slide that has met a second surface: along the crease, if the two form a corner.
	virtual void TwoWallAdjust(FVector& Delta, const FHitResult& Hit, const FVector& OldHitNormal) const
	{
		const FVector Wanted = Delta, Crease = (Hit.Normal ^ OldHitNormal).GetSafeNormal();
		Delta = (OldHitNormal | Hit.Normal) <= 0 ? Crease * ((Wanted | Crease) * (1 - Hit.Time))
												 : ComputeSlideVector(Wanted, 1 - Hit.Time, Hit.Normal, Hit);
		if ((Delta | Wanted) <= 0) Delta = FVector::ZeroVector;
		if (IsMovingOnGround() && (Delta.Z < 0 || !IsWalkable(Hit))) Delta.Z = 0;
	}

	bool bConstrainToPlane, bSnapToPlaneAtStart;
	virtual void SetPlaneConstraintEnabled(bool bEnabled) { bConstrainToPlane = bEnabled; }
	virtual void SetPlaneConstraintNormal(FVector Normal) { PlaneConstraintNormal = Normal.GetSafeNormal(); }
	virtual void SetPlaneConstraintOrigin(FVector Origin) { PlaneConstraintOrigin = Origin; }
	virtual void SetPlaneConstraintFromVectors(FVector Forward, FVector Up) { SetPlaneConstraintNormal(Up ^ Forward); }
	virtual void SetPlaneConstraintAxisSetting(EPlaneConstraintAxisSetting Axis)
	{
		using EAxis = EPlaneConstraintAxisSetting;
		if (Axis != EAxis::Custom)
			PlaneConstraintNormal = FVector(Axis == EAxis::X, Axis == EAxis::Y, Axis == EAxis::Z);
	}
	const FVector& GetPlaneConstraintNormal() const { return PlaneConstraintNormal; }
	const FVector& GetPlaneConstraintOrigin() const { return PlaneConstraintOrigin; }
	virtual FVector ConstrainDirectionToPlane(FVector Direction) const
	{
		return bConstrainToPlane ? FVector::VectorPlaneProject(Direction, PlaneConstraintNormal) : Direction;
	}
	virtual FVector ConstrainNormalToPlane(FVector Normal) const
	{
		return bConstrainToPlane ? ConstrainDirectionToPlane(Normal).GetSafeNormal() : Normal;
	}
	virtual FVector ConstrainLocationToPlane(FVector Location) const
	{
		return PlaneConstraintOrigin + ConstrainDirectionToPlane(Location - PlaneConstraintOrigin);
	}
	virtual void SnapUpdatedComponentToPlane()
	{
		if (UpdatedComponent && bConstrainToPlane)
			UpdatedComponent->SetWorldLocation(ConstrainLocationToPlane(GetActorLocation()));
	}
	virtual void InitializeComponent() override
	{
		if (bSnapToPlaneAtStart) SnapUpdatedComponentToPlane();
	}

protected:
	FVector PlaneConstraintNormal, PlaneConstraintOrigin;
	virtual bool MoveUpdatedComponentImpl(const FVector& Delta, const FQuat& NewRotation, bool bSweep,
		FHitResult* OutHit = nullptr, ETeleportType Teleport = ETeleportType::None)
	{
		if (!UpdatedComponent) return false;
		if (bConstrainToPlane) return __Move(ConstrainDirectionToPlane(Delta), NewRotation, bSweep, OutHit);
		return __Move(Delta, NewRotation, bSweep, OutHit);
	}
	virtual bool ResolvePenetrationImpl(const FVector& Adjustment, const FHitResult& Hit, const FQuat& NewRotation)
	{
		FVector Total = Adjustment;
		FHitResult Overlap;
		for (int32 Tries = 0; __SweepDown(Overlap, GetActorLocation() + Total, 0, __Radius(), __HalfHeight()); ++Tries)
		{
			Total += GetPenetrationAdjustment(Overlap);
			if (Tries < 8) continue;
			OnCharacterStuckInGeometry(&Hit);
			return false;
		}
		MoveUpdatedComponent(Total, NewRotation, false, nullptr, ETeleportType::TeleportPhysics);
		bJustTeleported = true;
		return true;
	}
	virtual void OnCharacterStuckInGeometry(const FHitResult* Hit)
	{
		__Simplified("This character is stuck inside something, and RepLab finds no way to push it out.");
	}
	// Sweeps without turning.
	void __Shift(const FVector& Delta, FHitResult& Hit) { SafeMoveUpdatedComponent(Delta, __Facing(), true, Hit); }
	FQuat __Facing() const;
	// These three see what blocks the capsule, except other pawns.
	bool __Move(const FVector& Delta, const FQuat& Rotation, bool bSweep, FHitResult* OutHit);
	// Advances `At` as far as the capsule could move, and moves nothing. True if it was blocked.
	bool __Probe(FHitResult& OutHit, FVector& At, const FVector& Delta) const;
	// Sweeps a capsule of another size. With no distance, it tests for an overlap.
	bool __SweepDown(FHitResult& OutHit, const FVector& Start, float Distance, float Radius, float HalfHeight) const;
};
