// FSavedMove_Character: one step of input that a client has run, and keeps until the server answers it. The names are
// the engine's. The rules for combining and for importance are recalled.

using FSavedMovePtr = TSharedPtr<FSavedMove_Character>;

class FSavedMove_Character
{
public:
	FSavedMove_Character() {}
	virtual ~FSavedMove_Character() {}

	enum CompressedFlags
	{
		FLAG_JumpPressed = 0x01,
		FLAG_WantsToCrouch = 0x02,
		FLAG_Reserved_1 = 0x04,
		FLAG_Reserved_2 = 0x08,
		FLAG_Custom_0 = 0x10,
		FLAG_Custom_1 = 0x20,
		FLAG_Custom_2 = 0x40,
		FLAG_Custom_3 = 0x80
	};
	enum EPostUpdateMode
	{
		PostUpdate_Record,
		PostUpdate_Replay
	};

	ACharacter* CharacterOwner;
	bool bPressedJump, bWantsToCrouch, bForceMaxAccel, bForceNoCombine, bOldTimeStampBeforeReset, bWasJumping;
	float TimeStamp, DeltaTime, CustomTimeDilation = 1, JumpKeyHoldTime, JumpForceTimeRemaining;
	int32 JumpMaxCount, JumpCurrentCount;

	uint8 StartPackedMovementMode, EndPackedMovementMode;
	FVector StartLocation, StartVelocity, SavedLocation, SavedVelocity;
	FRotator StartRotation, StartControlRotation, SavedRotation, SavedControlRotation;
	float StartCapsuleRadius, StartCapsuleHalfHeight;
	// Nothing stands on a moving base here, so these stay empty.
	UPROPERTY(__Lazy)
	FVector StartRelativeLocation;
	UPROPERTY(__Lazy)
	FVector SavedRelativeLocation;
	UPROPERTY(__Lazy)
	FRotator StartAttachRelativeRotation;
	TWeakObjectPtr<UPrimitiveComponent> StartBase, EndBase;
	FName StartBoneName, EndBoneName;

	FVector Acceleration, AccelNormal;
	float MaxSpeed, AccelMag;
	float AccelDotThreshold = 0.9f, AccelMagThreshold = 1, AccelDotThresholdCombine = 0.996f,
		  MaxSpeedThresholdCombine = 10;

	// Moves are pooled, so a member that an override does not reset keeps the value of an earlier move.
	virtual void Clear()
	{
		bPressedJump = bWantsToCrouch = bForceMaxAccel = bForceNoCombine = bOldTimeStampBeforeReset = bWasJumping =
			false;
		TimeStamp = DeltaTime = JumpKeyHoldTime = JumpForceTimeRemaining = MaxSpeed = AccelMag = 0;
		JumpCurrentCount = 0;
		JumpMaxCount = 1;
		StartPackedMovementMode = EndPackedMovementMode = 0;
		StartLocation = StartVelocity = SavedLocation = SavedVelocity = Acceleration = AccelNormal =
			FVector::ZeroVector;
	}

	virtual void SetMoveFor(ACharacter* Character, float InDeltaTime, const FVector& NewAccel,
		FNetworkPredictionData_Client_Character& ClientData)
	{
		const UCharacterMovementComponent* Movement = Character->GetCharacterMovement();
		CharacterOwner = Character;
		DeltaTime = InDeltaTime;
		SetInitialPosition(Character);
		AccelMag = NewAccel.Size();
		AccelNormal = AccelMag > UE_SMALL_NUMBER ? NewAccel / AccelMag : FVector::ZeroVector;
		Acceleration = Movement->RoundAcceleration(NewAccel);
		MaxSpeed = Movement->GetMaxSpeed();
		// CheckJumpInput has run already, and will run again when this move is replayed.
		JumpCurrentCount = Character->JumpCurrentCountPreJump;
		JumpMaxCount = Character->JumpMaxCount;
		bPressedJump = Character->bPressedJump;
		bWantsToCrouch = Movement->bWantsToCrouch;
		bForceMaxAccel = Movement->bForceMaxAccel;
		TimeStamp = ClientData.CurrentTimeStamp;
	}

	// It runs a second time if the move is combined, once the character is back at the earlier move's start.
	virtual void SetInitialPosition(ACharacter* Character)
	{
		const UCharacterMovementComponent* Movement = Character->GetCharacterMovement();
		StartLocation = Character->GetActorLocation();
		StartRotation = Character->GetActorRotation();
		StartVelocity = Movement->Velocity;
		StartPackedMovementMode = Movement->PackNetworkMovementMode();
		StartControlRotation = Character->GetControlRotation();
		CustomTimeDilation = Character->CustomTimeDilation;
		StartCapsuleRadius = Character->GetCapsuleComponent()->GetScaledCapsuleRadius();
		StartCapsuleHalfHeight = Character->GetCapsuleComponent()->GetScaledCapsuleHalfHeight();
		bWasJumping = Character->bWasJumping;
		JumpKeyHoldTime = Character->JumpKeyHoldTime;
		JumpForceTimeRemaining = Character->JumpForceTimeRemaining;
	}

	virtual void PostUpdate(ACharacter* Character, EPostUpdateMode PostUpdateMode)
	{
		const UCharacterMovementComponent* Movement = Character->GetCharacterMovement();
		EndPackedMovementMode = Movement->PackNetworkMovementMode();
		SavedLocation = Character->GetActorLocation();
		SavedRotation = Character->GetActorRotation();
		SavedVelocity = Movement->Velocity;
		SavedControlRotation = Character->GetControlRotation();
		if (PostUpdateMode != PostUpdate_Record) return;
		if (StartPackedMovementMode != EndPackedMovementMode || bPressedJump != Character->bPressedJump ||
			StartVelocity.IsZero() != SavedVelocity.IsZero())
			bForceNoCombine = true;
	}

	// The oldest important move is sent again with every later move, until it is acknowledged.
	virtual bool IsImportantMove(const FSavedMovePtr& LastAckedMove) const
	{
		const FSavedMove_Character* Acked = LastAckedMove.Get();
		if (GetCompressedFlags() != Acked->GetCompressedFlags()) return true;
		if (StartPackedMovementMode != Acked->EndPackedMovementMode) return true;
		if (EndPackedMovementMode != Acked->EndPackedMovementMode) return true;
		return Acceleration != Acked->Acceleration &&
			(FMath::Abs(AccelMag - Acked->AccelMag) > AccelMagThreshold ||
				(AccelNormal | Acked->AccelNormal) < AccelDotThreshold);
	}

	virtual FVector GetRevertedLocation() const { return StartLocation; }

	virtual bool CanCombineWith(const FSavedMovePtr& NewMovePtr, ACharacter* InCharacter, float MaxDelta) const
	{
		const FSavedMove_Character* New = NewMovePtr.Get();
		if (bForceNoCombine || New->bForceNoCombine || bOldTimeStampBeforeReset) return false;
		if (New->DeltaTime + DeltaTime >= MaxDelta) return false;
		if (New->Acceleration.IsZero() ? !Acceleration.IsZero()
									   : (AccelNormal | New->AccelNormal) < AccelDotThresholdCombine)
			return false;
		if (StartVelocity.IsZero() != New->StartVelocity.IsZero()) return false;
		if (FMath::Abs(MaxSpeed - New->MaxSpeed) > MaxSpeedThresholdCombine || (MaxSpeed == 0) != (New->MaxSpeed == 0))
			return false;
		const bool bJumpsAlike = bWasJumping == New->bWasJumping && JumpCurrentCount == New->JumpCurrentCount &&
			JumpMaxCount == New->JumpMaxCount && (JumpKeyHoldTime == 0) == (New->JumpKeyHoldTime == 0) &&
			(JumpForceTimeRemaining == 0) == (New->JumpForceTimeRemaining == 0);
		return bJumpsAlike && GetCompressedFlags() == New->GetCompressedFlags() &&
			StartPackedMovementMode == New->StartPackedMovementMode &&
			EndPackedMovementMode == New->StartPackedMovementMode && StartCapsuleRadius == New->StartCapsuleRadius &&
			StartCapsuleHalfHeight == New->StartCapsuleHalfHeight && CustomTimeDilation == New->CustomTimeDilation;
	}

	// Takes the character back to the start of OldMove, so that both are run as one longer step.
	virtual void CombineWith(const FSavedMove_Character* OldMove, ACharacter* InCharacter, APlayerController* PC,
		const FVector& OldStartLocation)
	{
		UCharacterMovementComponent* Movement = InCharacter->GetCharacterMovement();
		Movement->UpdatedComponent->SetWorldLocationAndRotation(OldStartLocation, OldMove->StartRotation);
		Movement->Velocity = OldMove->StartVelocity;
		Movement->bForceNextFloorCheck = true;
		DeltaTime += OldMove->DeltaTime;
		InCharacter->JumpForceTimeRemaining = OldMove->JumpForceTimeRemaining;
		InCharacter->JumpKeyHoldTime = OldMove->JumpKeyHoldTime;
	}

	// Restores what the move started from, before it is replayed.
	virtual void PrepMoveFor(ACharacter* Character)
	{
		Character->GetCharacterMovement()->bForceMaxAccel = bForceMaxAccel;
		Character->bWasJumping = bWasJumping;
		Character->JumpKeyHoldTime = JumpKeyHoldTime;
		Character->JumpForceTimeRemaining = JumpForceTimeRemaining;
		Character->JumpMaxCount = JumpMaxCount;
		Character->JumpCurrentCount = JumpCurrentCount;
		StartPackedMovementMode = Character->GetCharacterMovement()->PackNetworkMovementMode();
	}

	virtual uint8 GetCompressedFlags() const
	{
		return (bPressedJump ? FLAG_JumpPressed : 0) | (bWantsToCrouch ? FLAG_WantsToCrouch : 0);
	}
	virtual bool IsMatchingStartControlRotation(const APlayerController* PC) const
	{
		return PC && StartControlRotation.Equals(PC->GetControlRotation(), 0.02f);
	}
	virtual void GetPackedAngles(uint32& YawAndPitchPack, uint8& RollPack) const
	{
		YawAndPitchPack = uint32(FRotator::CompressAxisToShort(SavedControlRotation.Yaw)) << 16 |
			FRotator::CompressAxisToShort(SavedControlRotation.Pitch);
		RollPack = FRotator::CompressAxisToByte(SavedControlRotation.Roll);
	}
};
