// Water, root motion, path following, moving bases, pushing and other directions of gravity. Code can ask about each,
// and is told if it asks for one.

// The level's one volume, which is air.
UCLASS()
class APhysicsVolume : public AActor
{
	GENERATED_BODY()
public:
	float TerminalVelocity = 4000, FluidFriction = 0.3f;
	bool bWaterVolume;
	virtual float GetGravityZ() const { return ::GetWorld()->GetGravityZ(); }
};

// Always empty: there are no animations, and applying a source stops the run.
struct FRootMotionSourceGroup
{
	bool HasActiveRootMotionSources() const { return false; }
	bool HasOverrideVelocity() const { return false; }
	bool HasOverrideVelocityWithIgnoreZAccumulate() const { return false; }
	bool HasAdditiveVelocity() const { return false; }
	bool HasVelocity() const { return false; }
	void Clear() {}
};

class ACharacter : __extension
{
public:
	bool IsPlayingRootMotion() const { return false; }
	float GetAnimRootMotionTranslationScale() const { return 1; }
	bool HasAnyRootMotion() const { return false; }
	bool IsPlayingNetworkedRootMotionMontage() const { return false; }
};

class UCharacterMovementComponent : __extension
{
public:
	APhysicsVolume* GetPhysicsVolume() const { return GetMutableDefault<APhysicsVolume>(); }
	virtual bool IsInWater() const { return false; }
	bool CanEverSwim() const { return NavAgentProps.bCanSwim; }
	void StartSwimming(FVector OldLocation, FVector OldVelocity, float TimeTick, float RemainingTime, int32 Iterations)
	{
		PhysSwimming(RemainingTime, Iterations);
	}

	// No path is ever followed, so there is no requested move to apply.
	bool bHasRequestedVelocity, bUseRVOAvoidance, bRequestedMoveUseAcceleration = true, bUseAccelerationForPaths;
	UPROPERTY(__Lazy)
	FVector RequestedVelocity;
	virtual bool ApplyRequestedMove(float DeltaTime, float MaxAccel, float MaxSpeed, float Friction,
		float BrakingDeceleration, FVector& OutAcceleration, float& OutRequestedSpeed)
	{
		return false;
	}
	virtual bool ShouldPerformAirControlForPathFollowing() const { return false; }

	// A base that moves gives a warning, and nothing has physics to be pushed, so these settings change nothing.
	bool bIgnoreBaseRotation, bImpartBaseVelocityX = true, bImpartBaseVelocityY = true, bImpartBaseVelocityZ = true,
							  bImpartBaseAngularVelocity = true, bEnablePhysicsInteraction = true;
	float JumpOffJumpZFactor = 0.5f;
	virtual FVector GetImpartedMovementBaseVelocity() const { return FVector::ZeroVector; }
	virtual void UpdateBasedRotation(FRotator& FinalRotation, const FRotator& ReducedRotation) {}
	virtual void ApplyDownwardForce(float DeltaSeconds) {}

	bool bAllowPhysicsRotationDuringAnimRootMotion;
	UPROPERTY(__Lazy)
	FRootMotionSourceGroup CurrentRootMotion;
	bool HasAnimRootMotion() const { return false; }
	bool HasRootMotionSources() const { return false; }
	void RestorePreAdditiveRootMotionVelocity() {}
	virtual void ApplyRootMotionToVelocity(float DeltaTime) {}

	FVector GetGravityDirection() const { return FVector::DownVector; }
	bool HasCustomGravity() const { return false; }
	virtual void SetGravityDirection(const FVector& Direction)
	{
		if (!Direction.GetSafeNormal().Equals(FVector::DownVector))
			__Simplified("Gravity always pulls straight down in RepLab, so this direction is ignored.");
	}
	FQuat GetWorldToGravityTransform() const { return FQuat::Identity; }
	FQuat GetGravityToWorldTransform() const { return FQuat::Identity; }
	FVector RotateGravityToWorld(const FVector& Vector) const { return Vector; }
	FVector RotateWorldToGravity(const FVector& Vector) const { return Vector; }
	FVector ProjectToGravityFloor(const FVector& Vector) const { return FVector(Vector.X, Vector.Y, 0); }
	FVector GetGravitySpaceComponentZ(const FVector& Vector) const { return FVector(0, 0, Vector.Z); }
	double GetGravitySpaceZ(const FVector& Vector) const { return Vector.Z; }
	void SetGravitySpaceZ(FVector& Vector, const double Z) const { Vector.Z = Z; }

protected:
	virtual void PhysSwimming(float DeltaTime, int32 Iterations)
	{
		__Simplified("Swimming is not simulated, so this character stays where it is.");
	}
};
