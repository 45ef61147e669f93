// One tick of character movement, from the player's input to the function of the current mode.

class UCharacterMovementComponent : __extension
{
public:
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override
	{
		if (!__bAwake)
		{
			if (!__IsDisturbed() && !__HasMovesToSend()) return;
			__Wake();
		}
		const FVector InputVector = ConsumeInputVector();
		if (!HasValidData() || ShouldSkipUpdate(DeltaTime) || UpdatedComponent->IsSimulatingPhysics()) return;
		__TickNetwork(DeltaTime);
		if (HasValidData() && CharacterOwner->GetLocalRole() > ROLE_SimulatedProxy)
		{
			if (CharacterOwner->IsLocallyControlled() || (!CharacterOwner->Controller && bRunPhysicsWithNoController))
				ControlledCharacterMove(InputVector, DeltaTime);
		}
	}

	// A character that nothing has disturbed yet is asleep: it does no work and sends no moves.
	bool __bAwake, bTickBeforeOwner = true;
	void __Wake()
	{
		if (__bAwake || !HasValidData()) return;
		__bAwake = true;
		if (bTickBeforeOwner) CharacterOwner->AddTickPrerequisiteComponent(this);
		if (!IsMovingOnGround()) return;
		FindFloor(GetActorLocation(), CurrentFloor, false);
		SetBaseFromFloor(CurrentFloor);
	}
	bool __IsDisturbed() const;

	virtual void StartNewPhysics(float DeltaTime, int32 Iterations)
	{
		if (DeltaTime < MIN_TICK_TIME || Iterations >= MaxSimulationIterations || !HasValidData()) return;
		const bool bWasInProgress = bMovementInProgress;
		bMovementInProgress = true;
		switch (MovementMode)
		{
		case MOVE_Walking:
			PhysWalking(DeltaTime, Iterations);
			break;
		case MOVE_NavWalking:
			PhysNavWalking(DeltaTime, Iterations);
			break;
		case MOVE_Falling:
			PhysFalling(DeltaTime, Iterations);
			break;
		case MOVE_Flying:
			PhysFlying(DeltaTime, Iterations);
			break;
		case MOVE_Swimming:
			PhysSwimming(DeltaTime, Iterations);
			break;
		case MOVE_Custom:
			PhysCustom(DeltaTime, Iterations);
			break;
		default:
			break;
		}
		bMovementInProgress = bWasInProgress;
	}
	float GetSimulationTimeStep(float RemainingTime, int32 Iterations) const
	{
		if (RemainingTime > MaxSimulationTimeStep && Iterations < MaxSimulationIterations)
			RemainingTime = FMath::Min(MaxSimulationTimeStep, RemainingTime * 0.5f);
		return RemainingTime < MIN_TICK_TIME ? MIN_TICK_TIME : RemainingTime;
	}
	virtual void UpdateCharacterStateBeforeMovement(float DeltaSeconds)
	{
		if (CharacterOwner->GetLocalRole() == ROLE_SimulatedProxy) return;
		const bool bIsCrouching = IsCrouching(), bShouldCrouch = bWantsToCrouch && CanCrouchInCurrentState();
		if (bIsCrouching && !bShouldCrouch) UnCrouch(false);
		if (!bIsCrouching && bShouldCrouch) Crouch(false);
	}
	virtual void UpdateCharacterStateAfterMovement(float DeltaSeconds)
	{
		if (CharacterOwner->GetLocalRole() == ROLE_SimulatedProxy) return;
		if (IsCrouching() && !CanCrouchInCurrentState()) UnCrouch(false);
	}

protected:
	virtual void ControlledCharacterMove(const FVector& InputVector, float DeltaSeconds)
	{
		// The jump comes first, as it can change the mode and so what the input means.
		CharacterOwner->CheckJumpInput(DeltaSeconds);
		Acceleration = ScaleInputAcceleration(ConstrainInputAcceleration(InputVector));
		AnalogInputModifier = ComputeAnalogInputModifier();
		if (CharacterOwner->HasAuthority())
			PerformMovement(DeltaSeconds);
		else
			ReplicateMoveToServer(DeltaSeconds, FVector(Acceleration));
	}
	virtual FVector ConstrainInputAcceleration(const FVector& InputAcceleration) const
	{
		if (InputAcceleration.Z == 0 || !(IsMovingOnGround() || IsFalling())) return InputAcceleration;
		return FVector(InputAcceleration.X, InputAcceleration.Y, 0);
	}
	virtual FVector ScaleInputAcceleration(const FVector& InputAcceleration) const
	{
		return InputAcceleration.GetClampedToMaxSize(1) * GetMaxAcceleration();
	}
	virtual float ComputeAnalogInputModifier() const
	{
		const float Most = GetMaxAcceleration();
		return Most > UE_SMALL_NUMBER ? FMath::Min<float>(Acceleration.Size() / Most, 1) : 0.f;
	}

	virtual void PerformMovement(float DeltaSeconds)
	{
		if (!HasValidData()) return;
		if (MovementMode == MOVE_None || UpdatedComponent->IsSimulatingPhysics()) return ClearAccumulatedForces();
		MaybeUpdateBasedMovement(DeltaSeconds);
		// Something else has moved the character, so its floor is out of date.
		if (GetActorLocation() != LastUpdateLocation) UpdateFloorFromAdjustment();
		const FVector OldVelocity = Velocity, OldLocation = GetActorLocation();
		ApplyAccumulatedForces(DeltaSeconds);
		UpdateCharacterStateBeforeMovement(DeltaSeconds);
		HandlePendingLaunch();
		ClearAccumulatedForces();
		CharacterOwner->ClearJumpInput(DeltaSeconds);
		NumJumpApexAttempts = 0;
		StartNewPhysics(DeltaSeconds, 0);
		if (!HasValidData()) return;
		UpdateCharacterStateAfterMovement(DeltaSeconds);
		PhysicsRotation(DeltaSeconds);
		OnMovementUpdated(DeltaSeconds, OldLocation, OldVelocity);
		CallMovementUpdateDelegate(DeltaSeconds, OldLocation, OldVelocity);
		if (!UpdatedComponent) return;
		SaveBaseLocation();
		LastUpdateLocation = GetActorLocation();
		LastUpdateRotation = __Facing();
		LastUpdateVelocity = Velocity;
	}
	virtual void OnMovementUpdated(float DeltaSeconds, const FVector& OldLocation, const FVector& OldVelocity) {}
	virtual void CallMovementUpdateDelegate(float DeltaSeconds, const FVector& OldLocation, const FVector& OldVelocity)
	{
		UpdateComponentVelocity();
		if (CharacterOwner)
			CharacterOwner->OnCharacterMovementUpdated.Broadcast(DeltaSeconds, OldLocation, OldVelocity);
	}
	// A mode's function moves only a character that something controls.
	bool __CanRunPhysics() const
	{
		return CharacterOwner &&
			(CharacterOwner->Controller || bRunPhysicsWithNoController ||
				CharacterOwner->GetLocalRole() == ROLE_SimulatedProxy);
	}
	int32 NumJumpApexAttempts;
};
