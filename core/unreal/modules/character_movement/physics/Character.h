// ACharacter's part in movement: jumping, crouching, launching, and the events that its movement component sends it.

using FMovementModeChangedSignature = __TDynamicMulticastDelegate<void(ACharacter*, EMovementMode, uint8)>;
using FCharacterMovementUpdatedSignature = __TDynamicMulticastDelegate<void(float, FVector, FVector)>;
using FCharacterReachedApexSignature = __TDynamicMulticastDelegate<void()>;
using FLandedSignature = __TDynamicMulticastDelegate<void(const FHitResult&)>;

class ACharacter : __extension
{
public:
	UCharacterMovementComponent* GetCharacterMovement() const { return CharacterMovement; }
	template<class T> T* GetCharacterMovement() const { return Cast<T>(GetCharacterMovement()); }
	// True while the owning client replays its saved moves.
	bool bClientUpdating;

	virtual void PostInitializeComponents() override
	{
		Super::PostInitializeComponents();
		if (Mesh) CacheInitialMeshOffset(Mesh->GetRelativeLocation(), Mesh->GetRelativeRotation());
		if (!Controller && CharacterMovement->bRunPhysicsWithNoController) CharacterMovement->SetDefaultMovementMode();
	}
	virtual void Restart() override
	{
		Super::Restart();
		JumpCurrentCount = JumpCurrentCountPreJump = 0;
		ResetJumpState();
		UnCrouch(true);
		CharacterMovement->SetDefaultMovementMode();
	}
	virtual void PawnClientRestart() override
	{
		CharacterMovement->StopMovementImmediately();
		CharacterMovement->ResetPredictionData_Client();
		Super::PawnClientRestart();
	}
	virtual bool TeleportTo(
		const FVector& Location, const FRotator& Rotation, bool bIsATest = false, bool bNoCheck = false) override
	{
		if (!Super::TeleportTo(Location, Rotation, bIsATest, bNoCheck)) return false;
		if (!bIsATest) CharacterMovement->OnTeleported();
		return true;
	}
	virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1, bool bForce = false) override
	{
		CharacterMovement->AddInputVector(WorldDirection * ScaleValue, bForce);
	}
	virtual void LaunchCharacter(FVector LaunchVelocity, bool bXYOverride, bool bZOverride)
	{
		const FVector Kept = GetVelocity() * FVector(!bXYOverride, !bXYOverride, !bZOverride);
		CharacterMovement->Launch(LaunchVelocity + Kept);
	}
	void OnLaunched(FVector LaunchVelocity, bool bXYOverride, bool bZOverride) {}

	// Jumping.
	bool bPressedJump;
	bool bWasJumping;
	float JumpKeyHoldTime;
	float JumpForceTimeRemaining;
	float JumpMaxHoldTime;
	int32 JumpMaxCount = 1;
	int32 JumpCurrentCount;
	int32 JumpCurrentCountPreJump;
	virtual void Jump()
	{
		bPressedJump = true;
		JumpKeyHoldTime = 0;
	}
	virtual void StopJumping()
	{
		bPressedJump = false;
		ResetJumpState();
	}
	bool CanJump() const { return CanJumpInternal(); }
	virtual float GetJumpMaxHoldTime() const { return JumpMaxHoldTime; }
	virtual bool IsJumpProvidingForce() const { return JumpForceTimeRemaining > 0; }
	virtual void ResetJumpState()
	{
		bPressedJump = bWasJumping = false;
		JumpKeyHoldTime = JumpForceTimeRemaining = 0;
		if (CharacterMovement->MovementMode != MOVE_Falling) JumpCurrentCount = JumpCurrentCountPreJump = 0;
	}
	virtual void CheckJumpInput(float DeltaTime)
	{
		JumpCurrentCountPreJump = JumpCurrentCount;
		if (!bPressedJump) return;
		// Walking off a ledge uses up the first jump.
		if (JumpCurrentCount == 0 && CharacterMovement->IsFalling()) ++JumpCurrentCount;
		const bool bDidJump = CanJump() && CharacterMovement->DoJump(bClientUpdating, DeltaTime);
		if (bDidJump && !bWasJumping)
		{
			++JumpCurrentCount;
			JumpForceTimeRemaining = GetJumpMaxHoldTime();
			OnJumped();
		}
		bWasJumping = bDidJump;
	}
	virtual void ClearJumpInput(float DeltaTime)
	{
		if (bPressedJump)
		{
			JumpKeyHoldTime += DeltaTime;
			if (JumpKeyHoldTime >= GetJumpMaxHoldTime()) bPressedJump = false;
			return;
		}
		JumpForceTimeRemaining = 0;
		bWasJumping = false;
	}
	void OnJumped() { OnJumped_Implementation(); }
	virtual void OnJumped_Implementation() {}

	// Falling and landing. Events that only a Blueprint can implement do nothing.
	UPROPERTY(__Lazy)
	FCharacterReachedApexSignature OnReachedJumpApex;
	UPROPERTY(__Lazy)
	FLandedSignature LandedDelegate;
	virtual void Falling() {}
	virtual void NotifyJumpApex() { OnReachedJumpApex.Broadcast(); }
	virtual bool ShouldNotifyLanded(const FHitResult& Hit) { return !bClientUpdating; }
	virtual void Landed(const FHitResult& Hit) { LandedDelegate.Broadcast(Hit); }
	void OnLanded(const FHitResult& Hit) {}
	void OnWalkingOffLedge(const FVector& ImpactNormal, const FVector& ContactNormal, const FVector& From, float Time)
	{
		OnWalkingOffLedge_Implementation(ImpactNormal, ContactNormal, From, Time);
	}
	virtual void OnWalkingOffLedge_Implementation(const FVector& PreviousFloorImpactNormal,
		const FVector& PreviousFloorContactNormal, const FVector& PreviousLocation, float TimeDelta)
	{
	}
	virtual void MoveBlockedBy(const FHitResult& Impact) {}

	// Crouching.
	UPROPERTY(ReplicatedUsing = OnRep_IsCrouched, __NumberedLast)
	bool bIsCrouched;
	float CrouchedEyeHeight = 32;
	bool IsCrouched() const { return bIsCrouched; }
	void SetIsCrouched(bool bCrouched) { bIsCrouched = bCrouched; }
	virtual bool CanCrouch() const
	{
		return !bIsCrouched && CharacterMovement->CanEverCrouch() && !CapsuleComponent->IsSimulatingPhysics();
	}
	virtual void Crouch(bool bClientSimulation = false)
	{
		if (CanCrouch())
			CharacterMovement->bWantsToCrouch = true;
		else if (!CharacterMovement->CanEverCrouch())
			UE_LOG(LogCharacter, Log,
				"%s is trying to crouch, but crouching is disabled on this character! (check CharacterMovement "
				"NavAgentSettings)",
				*GetName());
	}
	virtual void UnCrouch(bool bClientSimulation = false) { CharacterMovement->bWantsToCrouch = false; }
	UFUNCTION()
	virtual void OnRep_IsCrouched()
	{
		CharacterMovement->bWantsToCrouch = bIsCrouched;
		if (bIsCrouched)
			CharacterMovement->Crouch(true);
		else
			CharacterMovement->UnCrouch(true);
	}
	virtual void OnStartCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust) { __Stoop(HalfHeightAdjust); }
	virtual void OnEndCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust) { __Stoop(0); }
	virtual void RecalculateBaseEyeHeight()
	{
		BaseEyeHeight = bIsCrouched ? CrouchedEyeHeight : GetDefault<ACharacter>(GetClass())->BaseEyeHeight;
	}

	// Where the mesh rests, relative to the capsule.
	virtual void CacheInitialMeshOffset(FVector MeshRelativeLocation, FRotator MeshRelativeRotation)
	{
		BaseTranslationOffset = MeshRelativeLocation;
		BaseRotationOffset = FQuat(MeshRelativeRotation);
	}
	FVector GetBaseTranslationOffset() const { return BaseTranslationOffset; }
	virtual FQuat GetBaseRotationOffset() const { return BaseRotationOffset; }
	FRotator GetBaseRotationOffsetRotator() const { return GetBaseRotationOffset().Rotator(); }

	// What it stands on.
	UPrimitiveComponent* GetMovementBase() const { return __Base; }
	virtual void SetBase(UPrimitiveComponent* NewBase, const FName BoneName = NAME_None, bool bNotifyActor = true)
	{
		if (NewBase == __Base) return;
		__Base = NewBase;
		if (bNotifyActor) BaseChange();
	}

	UPROPERTY(__Lazy)
	FCharacterMovementUpdatedSignature OnCharacterMovementUpdated;
	UPROPERTY(__Lazy)
	FMovementModeChangedSignature MovementModeChangedDelegate;
	virtual void OnMovementModeChanged(EMovementMode PreviousMode, uint8 PreviousCustomMode = 0)
	{
		if (!bPressedJump || !CharacterMovement->IsFalling()) ResetJumpState();
		MovementModeChangedDelegate.Broadcast(this, PreviousMode, PreviousCustomMode);
	}

protected:
	FVector BaseTranslationOffset;
	FQuat BaseRotationOffset;
	virtual void BaseChange() {}
	bool CanJumpInternal() const { return CanJumpInternal_Implementation(); }
	virtual bool CanJumpInternal_Implementation() const { return !bIsCrouched && JumpIsAllowedInternal(); }
	bool JumpIsAllowedInternal() const
	{
		if (!CharacterMovement->CanAttemptJump()) return false;
		if (!bWasJumping || GetJumpMaxHoldTime() <= 0)
			return JumpCurrentCount + (JumpCurrentCount == 0 && CharacterMovement->IsFalling()) < JumpMaxCount;
		return bPressedJump && JumpKeyHoldTime < GetJumpMaxHoldTime() && JumpCurrentCount <= JumpMaxCount;
	}

private:
	UPrimitiveComponent* __Base;
	// The mesh rises within a shorter capsule, so that its feet stay on the floor.
	void __Stoop(float HalfHeightAdjust)
	{
		RecalculateBaseEyeHeight();
		const USkeletalMeshComponent* Standing = GetDefault<ACharacter>(GetClass())->Mesh;
		if (!Mesh || !Standing) return;
		BaseTranslationOffset.Z = Mesh->RelativeLocation.Z = Standing->RelativeLocation.Z + HalfHeightAdjust;
	}
};
