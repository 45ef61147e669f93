// UCharacterMovementComponent's settings, state and modes. The defaults are recalled.

class UCharacterMovementComponent : __extension
{
public:
	static constexpr float MIN_TICK_TIME = 1e-6f, MIN_FLOOR_DIST = 1.9f, MAX_FLOOR_DIST = 2.4f,
						   BRAKE_TO_STOP_VELOCITY = 10, SWEEP_EDGE_REJECT_DISTANCE = 0.15f;
	float MaxWalkSpeed = 600, MaxWalkSpeedCrouched = 300, MaxSwimSpeed = 300, MaxFlySpeed = 600,
		  MaxCustomMovementSpeed = 600, MinAnalogWalkSpeed;
	float MaxAcceleration = 2048, GroundFriction = 8, FallingLateralFriction, BrakingFriction,
		  BrakingFrictionFactor = 2, BrakingSubStepTime = 1.f / 33;
	float BrakingDecelerationWalking = 2048, BrakingDecelerationFalling, BrakingDecelerationSwimming,
		  BrakingDecelerationFlying;
	float GravityScale = 1, JumpZVelocity = 420, AirControl = 0.05f, AirControlBoostMultiplier = 2,
		  AirControlBoostVelocityThreshold = 25;
	float MaxStepHeight = 45, CrouchedHalfHeight = 40, Mass = 100, Buoyancy = 1, MaxSimulationTimeStep = 0.05f;
	int32 MaxSimulationIterations = 8, MaxJumpApexAttemptsPerSimulation = 2;
	FRotator RotationRate{0, 360, 0};
	bool bOrientRotationToMovement, bUseControllerDesiredRotation, bUseSeparateBrakingFriction, bForceMaxAccel;
	bool bCanWalkOffLedges = true, bCanWalkOffLedgesWhenCrouching, bRunPhysicsWithNoController, bCheatFlying;
	bool bApplyGravityWhileJumping = true, bMaintainHorizontalGroundVelocity = true, bAlwaysCheckFloor = true;
	bool bWantsToCrouch, bCrouchMaintainsBaseLocation = true, bNotifyApex, bJustTeleported, bForceNextFloorCheck;
	float GetCrouchedHalfHeight() const { return CrouchedHalfHeight; }
	void SetCrouchedHalfHeight(float HalfHeight) { CrouchedHalfHeight = HalfHeight; }
	float GetWalkableFloorAngle() const { return WalkableFloorAngle; }
	float GetWalkableFloorZ() const { return WalkableFloorZ; }
	void SetWalkableFloorAngle(float Degrees)
	{
		WalkableFloorAngle = FMath::Clamp(Degrees, 0.f, 90.f);
		WalkableFloorZ = FMath::Cos(FMath::DegreesToRadians(WalkableFloorAngle));
	}
	void SetWalkableFloorZ(float Z)
	{
		WalkableFloorZ = FMath::Clamp(Z, 0.f, 1.f);
		WalkableFloorAngle = FMath::RadiansToDegrees(FMath::Acos(WalkableFloorZ));
	}

	virtual void SetUpdatedComponent(USceneComponent* Component) override
	{
		Super::SetUpdatedComponent(Component);
		CharacterOwner = Cast<ACharacter>(PawnOwner);
	}
	ACharacter* GetCharacterOwner() const { return CharacterOwner; }
	virtual bool HasValidData() const { return UpdatedComponent && IsValid(CharacterOwner); }
	FVector GetActorLocation() const { return UpdatedComponent->GetComponentLocation(); }
	FVector GetActorFeetLocation() const { return GetActorLocation() - FVector(0, 0, __HalfHeight()); }
	FVector GetCurrentAcceleration() const { return Acceleration; }
	float GetAnalogInputModifier() const { return AnalogInputModifier; }
	FVector GetLastUpdateLocation() const
	{
		return __bAwake || !UpdatedComponent ? LastUpdateLocation : GetActorLocation();
	}
	FRotator GetLastUpdateRotation() const { return GetLastUpdateQuat().Rotator(); }
	FQuat GetLastUpdateQuat() const { return __bAwake || !UpdatedComponent ? LastUpdateRotation : __Facing(); }
	FVector GetLastUpdateVelocity() const { return LastUpdateVelocity; }
	bool IsMovementInProgress() const { return bMovementInProgress; }

	virtual float GetGravityZ() const override { return Super::GetGravityZ() * GravityScale; }
	virtual float GetMaxAcceleration() const { return MaxAcceleration; }
	virtual float GetMaxSpeed() const override
	{
		switch (MovementMode)
		{
		case MOVE_Walking:
		case MOVE_NavWalking:
			return IsCrouching() ? MaxWalkSpeedCrouched : MaxWalkSpeed;
		case MOVE_Falling:
			return MaxWalkSpeed;
		case MOVE_Swimming:
			return MaxSwimSpeed;
		case MOVE_Flying:
			return MaxFlySpeed;
		case MOVE_Custom:
			return MaxCustomMovementSpeed;
		default:
			return 0;
		}
	}
	virtual float GetMinAnalogSpeed() const { return IsMovingOnGround() || IsFalling() ? MinAnalogWalkSpeed : 0.f; }
	virtual float GetMaxBrakingDeceleration() const
	{
		switch (MovementMode)
		{
		case MOVE_Walking:
		case MOVE_NavWalking:
			return BrakingDecelerationWalking;
		case MOVE_Falling:
			return BrakingDecelerationFalling;
		case MOVE_Swimming:
			return BrakingDecelerationSwimming;
		case MOVE_Flying:
			return BrakingDecelerationFlying;
		default:
			return 0;
		}
	}

	TEnumAsByte<EMovementMode> MovementMode = MOVE_Walking, DefaultLandMovementMode = MOVE_Walking,
							   DefaultWaterMovementMode = MOVE_Swimming;
	uint8 CustomMovementMode;
	virtual void SetMovementMode(EMovementMode NewMode, uint8 NewCustomMode = 0)
	{
		if (NewMode != MOVE_Custom) NewCustomMode = 0;
		// With no navigation mesh, the engine walks instead.
		if (NewMode == MOVE_NavWalking) NewMode = MOVE_Walking;
		if (NewMode == MovementMode && NewCustomMode == CustomMovementMode) return;
		const EMovementMode Previous = MovementMode;
		const uint8 PreviousCustom = CustomMovementMode;
		MovementMode = NewMode;
		CustomMovementMode = NewCustomMode;
		if (!HasValidData()) return;
		CharacterOwner->__SetReplicatedMovementMode(PackNetworkMovementMode());
		OnMovementModeChanged(Previous, PreviousCustom);
	}
	virtual void SetDefaultMovementMode()
	{
		if (MovementMode == DefaultLandMovementMode) return;
		const double SavedZ = Velocity.Z;
		SetMovementMode(DefaultLandMovementMode);
		if (MovementMode != MOVE_Walking || GetMovementBase()) return;
		Velocity.Z = SavedZ;
		SetMovementMode(MOVE_Falling);
	}
	EMovementMode GetGroundMovementMode() const { return MOVE_Walking; }
	void SetGroundMovementMode(EMovementMode NewGroundMovementMode) {}
	virtual void DisableMovement() { SetMovementMode(MOVE_None); }
	bool IsWalking() const { return IsMovingOnGround(); }
	virtual bool IsMovingOnGround() const override
	{
		return MovementMode == MOVE_Walking || MovementMode == MOVE_NavWalking;
	}
	virtual bool IsFalling() const override { return MovementMode == MOVE_Falling; }
	virtual bool IsSwimming() const override { return MovementMode == MOVE_Swimming; }
	virtual bool IsFlying() const override { return MovementMode == MOVE_Flying; }
	virtual bool IsCrouching() const override { return CharacterOwner && CharacterOwner->bIsCrouched; }
	virtual FString GetMovementName() const
	{
		const TCHAR* Names[] = {"NULL", "Walking", "NavWalking", "Falling", "Swimming", "Flying", "Custom"};
		return MovementMode <= MOVE_Custom ? Names[MovementMode] : "Unknown";
	}

protected:
	TObjectPtr<ACharacter> CharacterOwner;
	FVector Acceleration, LastUpdateLocation, LastUpdateVelocity;
	FQuat LastUpdateRotation;
	float AnalogInputModifier;
	bool bMovementInProgress;
	float __HalfHeight() const { return CharacterOwner->GetCapsuleComponent()->GetScaledCapsuleHalfHeight(); }
	float __Radius() const { return CharacterOwner->GetCapsuleComponent()->GetScaledCapsuleRadius(); }
	virtual void OnMovementModeChanged(EMovementMode PreviousMode, uint8 PreviousCustomMode)
	{
		if (!HasValidData()) return;
		bCrouchMaintainsBaseLocation = MovementMode == MOVE_Walking;
		if (MovementMode == MOVE_Walking)
		{
			Velocity.Z = 0;
			FindFloor(GetActorLocation(), CurrentFloor, false);
			AdjustFloorHeight();
			SetBaseFromFloor(CurrentFloor);
		}
		else
		{
			CurrentFloor.Clear();
			if (MovementMode == MOVE_Falling) CharacterOwner->Falling();
			SetBase(nullptr);
		}
		if (MovementMode == MOVE_None)
		{
			StopMovementImmediately();
			CharacterOwner->ResetJumpState();
			ClearAccumulatedForces();
		}
		CharacterOwner->OnMovementModeChanged(PreviousMode, PreviousCustomMode);
	}

private:
	float WalkableFloorAngle = 44.765f, WalkableFloorZ = 0.71f;
};
