// UCharacterMovementComponent: its settings and its mode. It moves nothing, and says so when it is asked to.

UCLASS()
class UCharacterMovementComponent : public UPawnMovementComponent
{
	GENERATED_BODY()
public:
	UCharacterMovementComponent() { NavAgentProps.bCanJump = NavAgentProps.bCanWalk = NavAgentProps.bCanSwim = true; }
	float MaxWalkSpeed = 600, MaxWalkSpeedCrouched = 300, MaxSwimSpeed = 300, MaxFlySpeed = 600,
		  MaxCustomMovementSpeed = 600, MinAnalogWalkSpeed;
	float MaxAcceleration = 2048, GroundFriction = 8, FallingLateralFriction, BrakingFriction,
		  BrakingFrictionFactor = 2;
	float BrakingDecelerationWalking = 2048, BrakingDecelerationFalling, BrakingDecelerationSwimming,
		  BrakingDecelerationFlying;
	float GravityScale = 1, JumpZVelocity = 420, AirControl = 0.05f, AirControlBoostMultiplier = 2,
		  AirControlBoostVelocityThreshold = 25;
	float MaxStepHeight = 45, CrouchedHalfHeight = 40, Mass = 100, Buoyancy = 1;
	FRotator RotationRate{0, 360, 0};
	bool bOrientRotationToMovement, bUseControllerDesiredRotation, bUseSeparateBrakingFriction, bWantsToCrouch;
	bool bCanWalkOffLedges = true, bCanWalkOffLedgesWhenCrouching;
	float GetCrouchedHalfHeight() const { return CrouchedHalfHeight; }
	void SetCrouchedHalfHeight(float HalfHeight) { CrouchedHalfHeight = HalfHeight; }
	float GetWalkableFloorAngle() const { return WalkableFloorAngle; }
	float GetWalkableFloorZ() const { return FMath::Cos(FMath::DegreesToRadians(WalkableFloorAngle)); }
	void SetWalkableFloorAngle(float Degrees) { WalkableFloorAngle = FMath::Clamp(Degrees, 0.f, 90.f); }

	virtual void SetUpdatedComponent(USceneComponent* Component) override
	{
		Super::SetUpdatedComponent(Component);
		CharacterOwner = Cast<ACharacter>(PawnOwner);
	}
	ACharacter* GetCharacterOwner() const { return CharacterOwner; }
	virtual bool HasValidData() const { return UpdatedComponent && IsValid(CharacterOwner); }
	virtual float GetGravityZ() const override { return Super::GetGravityZ() * GravityScale; }
	virtual float GetMaxAcceleration() const { return MaxAcceleration; }
	FVector GetCurrentAcceleration() const { return Acceleration; }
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

	TEnumAsByte<EMovementMode> MovementMode = MOVE_Walking, DefaultLandMovementMode = MOVE_Walking;
	uint8 CustomMovementMode;
	virtual void SetMovementMode(EMovementMode NewMode, uint8 NewCustomMode = 0)
	{
		if (NewMode != MOVE_Custom) NewCustomMode = 0;
		if (NewMode == MovementMode && NewCustomMode == CustomMovementMode) return;
		const EMovementMode Previous = MovementMode;
		const uint8 PreviousCustom = CustomMovementMode;
		MovementMode = NewMode;
		CustomMovementMode = NewCustomMode;
		if (!HasValidData()) return;
		CharacterOwner->__SetReplicatedMovementMode(PackNetworkMovementMode());
		if (NewMode == MOVE_Falling || NewMode == MOVE_Custom) __CannotMove();
		OnMovementModeChanged(Previous, PreviousCustom);
	}
	virtual void SetDefaultMovementMode() { SetMovementMode(DefaultLandMovementMode); }
	virtual void DisableMovement() { SetMovementMode(MOVE_None); }
	bool IsWalking() const { return IsMovingOnGround(); }
	virtual bool IsMovingOnGround() const override
	{
		return __KnownMode() == MOVE_Walking || MovementMode == MOVE_NavWalking;
	}
	virtual bool IsFalling() const override { return __KnownMode() == MOVE_Falling; }
	virtual bool IsSwimming() const override { return MovementMode == MOVE_Swimming; }
	virtual bool IsFlying() const override { return MovementMode == MOVE_Flying; }
	virtual bool IsCrouching() const override { return CharacterOwner && CharacterOwner->bIsCrouched; }
	// The mode in one byte. Custom modes follow the engine's own.
	virtual uint8 PackNetworkMovementMode() const
	{
		return MovementMode == MOVE_Custom ? 16 + CustomMovementMode : MovementMode;
	}
	virtual void ApplyNetworkMovementMode(const uint8 Packed)
	{
		SetMovementMode(Packed < 16 ? EMovementMode(Packed) : MOVE_Custom, Packed - 16);
	}

	virtual void AddInputVector(FVector Direction, bool bForce = false) override
	{
		Super::AddInputVector(Direction, bForce);
		__bHasHadInput = true;
		__WouldMove(Direction);
	}
	virtual void Launch(const FVector& LaunchVelocity) { __WouldMove(LaunchVelocity); }
	virtual void AddImpulse(FVector Impulse, bool bVelocityChange = false) { __WouldMove(Impulse); }
	virtual void AddForce(FVector Force) { __WouldMove(Force); }
	virtual void Crouch(bool bClientSimulation = false) { __CannotMove(); }
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		// A crowd of characters runs this at every tick, so the idle case calls nothing.
		if (__bHasHadInput) ConsumeInputVector();
		if (__bHasWarned) return;
		if (bWantsToCrouch && CanEverCrouch()) Crouch();
		if (Velocity.X || Velocity.Y || Velocity.Z) __WouldMove(Velocity);
	}
	bool __bHasHadInput;
	mutable bool __bHasWarned;
	void __CannotMove() const
	{
		__bHasWarned = true;
		__Simplified("Characters do not move by themselves in RepLab: walking, jumping, falling and crouching are not "
					 "simulated. Place one with SetActorLocation.");
	}
	void __WouldMove(const FVector& Push) const
	{
		if (!Push.IsZero() && MovementMode != MOVE_None) __CannotMove();
	}

protected:
	TObjectPtr<ACharacter> CharacterOwner;
	FVector Acceleration;
	virtual void OnMovementModeChanged(EMovementMode PreviousMode, uint8 PreviousCustomMode)
	{
		if (MovementMode == MOVE_None) StopMovementImmediately();
		CharacterOwner->OnMovementModeChanged(PreviousMode, PreviousCustomMode);
	}

private:
	float WalkableFloorAngle = 44.765f;
	// A character that is walking in mid-air would be falling.
	EMovementMode __KnownMode() const
	{
		if (MovementMode != MOVE_Walking || !CharacterOwner) return MovementMode;
		const FVector Center = CharacterOwner->GetActorLocation();
		const FVector Reach(0, 0, CharacterOwner->GetCapsuleComponent()->GetScaledCapsuleHalfHeight() + MaxStepHeight);
		const FCollisionQueryParams Params(NAME_None, false, CharacterOwner);
		if (!::GetWorld()->LineTraceTestByChannel(Center, Center - Reach, ECC_Pawn, Params)) __CannotMove();
		return MovementMode;
	}
};
