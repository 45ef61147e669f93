// Another player's character on a client. It keeps moving on the last velocity that it was sent, and its mesh trails
// the capsule to hide each update's jump. The formulas and defaults are recalled.

UENUM()
enum class ENetworkSmoothingMode : uint8
{
	Disabled,
	Linear,
	Exponential
};

class UCharacterMovementComponent : __extension
{
public:
	ENetworkSmoothingMode NetworkSmoothingMode = ENetworkSmoothingMode::Exponential;
	float NetworkSimulatedSmoothLocationTime = 0.1f, NetworkSimulatedSmoothRotationTime = 0.05f;
	float ListenServerNetworkSimulatedSmoothLocationTime = 0.04f,
		  ListenServerNetworkSimulatedSmoothRotationTime = 0.033f;
	float NetworkMaxSmoothUpdateDistance = 256, NetworkNoSmoothUpdateDistance = 384;
	bool bNetworkUpdateReceived, bNetworkSmoothingComplete = true, bNetworkSkipProxyPredictionOnNetUpdate,
								 bNetworkAlwaysReplicateTransformUpdateTimestamp;

	// When the character last moved or turned, by the clock of whoever moves it.
	float GetServerLastTransformUpdateTimeStamp()
	{
		const FVector Location = UpdatedComponent->GetComponentLocation();
		const FRotator Rotation = UpdatedComponent->GetComponentRotation();
		if (Location != __StampedLocation || Rotation != __StampedRotation)
			ServerLastTransformUpdateTimeStamp = ServerPredictionData
				? ServerPredictionData->ServerAccumulatedClientTimeStamp
				: ::GetWorld()->GetTimeSeconds();
		__StampedLocation = Location;
		__StampedRotation = Rotation;
		return ServerLastTransformUpdateTimeStamp;
	}

	// Adds a jump of the capsule to the mesh's offset.
	virtual void SmoothCorrection(
		const FVector& OldLocation, const FQuat& OldRotation, const FVector& NewLocation, const FQuat& NewRotation)
	{
		if (!HasValidData()) return;
		if (NewLocation != UpdatedComponent->GetComponentLocation())
			UpdatedComponent->SetWorldLocationAndRotation(NewLocation, NewRotation);
		const bool bHasTurned = !OldRotation.Equals(NewRotation);
		const FVector Jump = OldLocation - NewLocation;
		if (NetworkSmoothingMode == ENetworkSmoothingMode::Disabled || (!bHasTurned && Jump.IsZero())) return;
		__Wake();
		bNetworkSmoothingComplete = false;
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		if (Jump.Size() > FMath::Max(Data->NoSmoothNetUpdateDist, Data->MaxSmoothNetUpdateDist))
			Data->MeshTranslationOffset = FVector::ZeroVector;
		else
			Data->MeshTranslationOffset += Jump.GetClampedToMaxSize(Data->MaxSmoothNetUpdateDist);
		if (bHasTurned) Data->MeshRotationOffset = NewRotation.Inverse() * OldRotation * Data->MeshRotationOffset;
		if (NetworkSmoothingMode == ENetworkSmoothingMode::Linear) __StartLinearSmoothing(*Data);
	}

protected:
	float ServerLastTransformUpdateTimeStamp;

	virtual void SimulatedTick(float DeltaSeconds)
	{
		if (CharacterOwner->IsReplicatingMovement() && !CharacterOwner->__IsAttached()) SimulateMovement(DeltaSeconds);
		if (HasValidData()) SmoothClientPosition(DeltaSeconds);
	}
	virtual void SimulateMovement(float DeltaSeconds)
	{
		const bool bIsFresh = bNetworkUpdateReceived;
		bNetworkUpdateReceived = bJustTeleported = false;
		// The proxy may have fallen or landed where the server's character did not.
		if (bIsFresh && PackNetworkMovementMode() != CharacterOwner->GetReplicatedMovementMode())
			ApplyNetworkMovementMode(CharacterOwner->GetReplicatedMovementMode());
		UpdateCharacterStateBeforeMovement(DeltaSeconds);
		if (MovementMode != MOVE_None) HandlePendingLaunch();
		ClearAccumulatedForces();
		if (MovementMode == MOVE_None) return;
		const FVector OldVelocity = Velocity, OldLocation = UpdatedComponent->GetComponentLocation();
		UpdateProxyAcceleration();
		const bool bIsAtRest = MovementMode == MOVE_Walking && Velocity.IsZero();
		if (!bIsAtRest && !(bIsFresh && bNetworkSkipProxyPredictionOnNetUpdate))
		{
			MoveSmooth(Velocity, DeltaSeconds);
			if (HasValidData() && (IsMovingOnGround() || IsFalling())) __FallOrLand(DeltaSeconds);
		}
		if (!HasValidData()) return;
		UpdateCharacterStateAfterMovement(DeltaSeconds);
		OnMovementUpdated(DeltaSeconds, OldLocation, OldVelocity);
		CallMovementUpdateDelegate(DeltaSeconds, OldLocation, OldVelocity);
		LastUpdateLocation = UpdatedComponent->GetComponentLocation();
		LastUpdateVelocity = Velocity;
	}
	// Input is not replicated, so animation gets only a direction.
	virtual void UpdateProxyAcceleration()
	{
		Acceleration = Velocity.GetSafeNormal();
		AnalogInputModifier = 1;
	}

	virtual void SmoothClientPosition(float DeltaSeconds)
	{
		// Crouching moves the mesh within the capsule by as much as the capsule's jump, so the two cancel.
		const double MeshHeight = CharacterOwner->GetBaseTranslationOffset().Z, Rise = MeshHeight - __MeshHeight;
		const bool bHasStooped = __bKnowsMeshHeight && Rise != 0;
		__MeshHeight = MeshHeight;
		__bKnowsMeshHeight = true;
		if (bNetworkSmoothingComplete) return;
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		if (bHasStooped) Data->OriginalMeshTranslationOffset.Z = Data->MeshTranslationOffset.Z -= Rise;
		SmoothClientPosition_Interpolate(DeltaSeconds);
		SmoothClientPosition_UpdateVisuals();
	}
	void SmoothClientPosition_Interpolate(float DeltaSeconds)
	{
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		FQuat& Turn = Data->MeshRotationOffset;
		if (NetworkSmoothingMode == ENetworkSmoothingMode::Linear)
		{
			Data->SmoothingClientTimeStamp += DeltaSeconds;
			const double Left = Data->SmoothingServerTimeStamp - Data->SmoothingClientTimeStamp;
			const double Share = Left > 0 && Data->LastCorrectionDelta > 0 ? Left / Data->LastCorrectionDelta : 0;
			Data->MeshTranslationOffset = Data->OriginalMeshTranslationOffset * Share;
			Turn = FQuat::FastLerp(FQuat::Identity, Data->OriginalMeshRotationOffset, Share).GetNormalized();
		}
		else
		{
			const float Time = Velocity.IsZero() ? Data->SmoothNetUpdateTime / 2 : Data->SmoothNetUpdateTime;
			Data->MeshTranslationOffset *= __ShareLeft(DeltaSeconds, Time);
			if (Turn.W != 1)
				Turn =
					FQuat::FastLerp(FQuat::Identity, Turn, __ShareLeft(DeltaSeconds, Data->SmoothNetUpdateRotationTime))
						.GetNormalized();
		}
		if (Turn.W != 1 && Turn.Equals(FQuat::Identity, 1e-5)) Turn = FQuat::Identity;
		bNetworkSmoothingComplete = Turn.W == 1 && Data->MeshTranslationOffset.IsNearlyZero(0.01);
		if (bNetworkSmoothingComplete) Data->MeshTranslationOffset = FVector::ZeroVector;
	}
	void SmoothClientPosition_UpdateVisuals()
	{
		USkeletalMeshComponent* Mesh = CharacterOwner->GetMesh();
		if (!Mesh || Mesh->IsSimulatingPhysics()) return;
		const FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		const FVector Offset =
			UpdatedComponent->GetComponentTransform().InverseTransformVector(Data->MeshTranslationOffset);
		Mesh->SetRelativeLocation(Offset + CharacterOwner->GetBaseTranslationOffset());
		const bool bIsTurned = Data->MeshRotationOffset.W != 1;
		if ((bIsTurned || __bWasMeshTurned) && !Mesh->IsUsingAbsoluteRotation())
			Mesh->SetRelativeRotation(Data->MeshRotationOffset * CharacterOwner->GetBaseRotationOffset());
		__bWasMeshTurned = bIsTurned;
	}

private:
	UPROPERTY(__Lazy)
	FVector __StampedLocation;
	UPROPERTY(__Lazy)
	FRotator __StampedRotation;
	double __MeshHeight;
	bool __bKnowsMeshHeight, __bWasMeshTurned;

	float __ShareLeft(float DeltaSeconds, float Time) const
	{
		return NetworkSmoothingMode == ENetworkSmoothingMode::Disabled || DeltaSeconds >= Time
			? 0.f
			: 1 - DeltaSeconds / Time;
	}
	// The offset is spread over the time between the server's last two updates.
	void __StartLinearSmoothing(FNetworkPredictionData_Client_Character& Data)
	{
		Data.OriginalMeshTranslationOffset = Data.MeshTranslationOffset;
		Data.OriginalMeshRotationOffset = Data.MeshRotationOffset;
		const double Stamp = CharacterOwner->HasAuthority()
			? GetServerLastTransformUpdateTimeStamp()
			: CharacterOwner->GetReplicatedServerLastTransformUpdateTimeStamp();
		const double Gap = Stamp - Data.SmoothingServerTimeStamp;
		const double Longest =
			FMath::Clamp<double>(Gap * 1.25, Data.SmoothNetUpdateTime, Data.MaxClientSmoothingDeltaTime);
		Data.SmoothingServerTimeStamp = Stamp;
		Data.SmoothingClientTimeStamp = FMath::Clamp(Data.SmoothingClientTimeStamp, Stamp - Longest, Stamp);
		Data.LastCorrectionDelta = Stamp - Data.SmoothingClientTimeStamp;
	}
	void __FallOrLand(float DeltaSeconds)
	{
		if (Velocity.Z <= 0)
			FindFloor(UpdatedComponent->GetComponentLocation(), CurrentFloor, false);
		else
			CurrentFloor.Clear();
		if (CurrentFloor.IsWalkableFloor() && IsMovingOnGround()) return AdjustFloorHeight();
		if (CurrentFloor.IsWalkableFloor() && CurrentFloor.FloorDist <= MIN_FLOOR_DIST)
			return SetMovementMode(MOVE_Walking);
		SetMovementMode(MOVE_Falling);
		if (bApplyGravityWhileJumping || !CharacterOwner->bProxyIsJumpForceApplied)
			Velocity.Z += GetGravityZ() * DeltaSeconds;
	}
};
