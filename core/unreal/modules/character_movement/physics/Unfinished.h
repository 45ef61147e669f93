// Flat walking, and the modes that say that they are not simulated.

struct FFindFloorResult
{
	bool bBlockingHit, bWalkableFloor;
	float FloorDist;
	FHitResult HitResult;
	bool IsWalkableFloor() const { return bWalkableFloor; }
	void Clear() {}
};

class UCharacterMovementComponent : __extension
{
public:
	FFindFloorResult CurrentFloor;
	void __Missing() const { __Simplified("Only walking on level ground is simulated."); }
	virtual void FindFloor(const FVector& At, FFindFloorResult& Out, bool bCanUseCachedLocation) const
	{
		Out.bBlockingHit = Out.bWalkableFloor = true;
	}
	virtual void AdjustFloorHeight() {}
	virtual void UpdateFloorFromAdjustment() {}
	void SetBaseFromFloor(const FFindFloorResult& Floor) {}
	virtual void SetBase(UPrimitiveComponent* NewBase, const FName BoneName = NAME_None, bool bNotifyActor = true) {}
	UPrimitiveComponent* GetMovementBase() const { return nullptr; }
	virtual bool CanAttemptJump() const { return IsMovingOnGround(); }
	virtual bool DoJump(bool bReplayingMoves, float DeltaTime)
	{
		__Missing();
		return false;
	}
	virtual bool CanCrouchInCurrentState() const { return CanEverCrouch(); }
	virtual void Crouch(bool bClientSimulation = false) { __Missing(); }
	virtual void UnCrouch(bool bClientSimulation = false) {}
	virtual void PhysicsRotation(float DeltaTime) {}
	virtual void PhysWalking(float DeltaTime, int32 Iterations)
	{
		Velocity.Z = 0;
		CalcVelocity(DeltaTime, GroundFriction, false, GetMaxBrakingDeceleration());
		UpdatedComponent->AddWorldOffset(Velocity * DeltaTime);
	}
	virtual void PhysNavWalking(float DeltaTime, int32 Iterations) { __Missing(); }
	virtual void PhysFalling(float DeltaTime, int32 Iterations) { __Missing(); }
	virtual void PhysFlying(float DeltaTime, int32 Iterations) { __Missing(); }
	virtual void PhysSwimming(float DeltaTime, int32 Iterations) { __Missing(); }
	virtual void PhysCustom(float DeltaTime, int32 Iterations) {}
};
