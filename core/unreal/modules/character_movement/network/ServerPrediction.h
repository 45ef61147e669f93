// The server's side of a remote player's movement: it runs each move as it arrives, from its own position, and answers
// the latest with an ack or a correction. The defaults are recalled.

class UCharacterMovementComponent : __extension
{
public:
	float NetworkMinTimeBetweenClientAckGoodMoves = 0.1f, NetworkMinTimeBetweenClientAdjustments = 0.1f,
		  NetworkMinTimeBetweenClientAdjustmentsLargeCorrection = 0.05f, NetworkLargeClientCorrectionDistance = 15;
	bool bIgnoreClientMovementErrorChecksAndCorrection, bServerAcceptClientAuthoritativePosition;

	virtual FNetworkPredictionData_Server* GetPredictionData_Server() const
	{
		if (!ServerPredictionData)
			const_cast<UCharacterMovementComponent*>(this)->ServerPredictionData =
				new FNetworkPredictionData_Server_Character(*this);
		return ServerPredictionData;
	}
	FNetworkPredictionData_Server_Character* GetPredictionData_Server_Character() const
	{
		if (ServerPredictionData) return ServerPredictionData;
		return static_cast<FNetworkPredictionData_Server_Character*>(GetPredictionData_Server());
	}
	virtual bool HasPredictionData_Server() const { return ServerPredictionData != nullptr; }
	virtual void ResetPredictionData_Server() { ServerPredictionData = nullptr; }

	void ServerMovePacked_ServerReceive(const FCharacterServerMovePackedBits& PackedBits)
	{
		if (!HasValidData() || !IsActive()) return;
		__Wake();
		if (PackedBits.__Read(*this))
			ServerMove_HandleMoveData(GetNetworkMoveDataContainer());
		else
			UE_LOG(LogNetPlayerMovement, Error, "ServerMovePacked_ServerReceive: Failed to serialize movement data!");
	}
	virtual void ServerMove_HandleMoveData(const FCharacterNetworkMoveDataContainer& MoveDataContainer)
	{
		if (MoveDataContainer.bHasOldMove) __PerformReceived(MoveDataContainer.GetOldMoveData());
		if (MoveDataContainer.bHasPendingMove) __PerformReceived(MoveDataContainer.GetPendingMoveData());
		__PerformReceived(MoveDataContainer.GetNewMoveData());
		SetCurrentNetworkMoveData(nullptr);
	}
	// The step is the time since the last move that ran, so a lost move's time is spent on the next one's input.
	virtual void ServerMove_PerformMovement(const FCharacterNetworkMoveData& MoveData)
	{
		if (!HasValidData() || !IsActive()) return;
		FNetworkPredictionData_Server_Character* Data = GetPredictionData_Server_Character();
		const float TimeStamp = MoveData.TimeStamp;
		Data->ServerTimeStamp = ::GetWorld()->GetTimeSeconds();
		Data->LastReceivedClientTimeStamp = TimeStamp;
		if (!VerifyClientTimeStamp(TimeStamp, *Data)) return;
		const float DeltaTime = Data->GetServerMoveDeltaTime(TimeStamp, CharacterOwner->CustomTimeDilation);
		if (DeltaTime > 0)
		{
			Data->CurrentClientTimeStamp = TimeStamp;
			Data->ServerAccumulatedClientTimeStamp += DeltaTime;
			Data->ServerTimeStampLastServerMove = Data->ServerTimeStamp;
			if (APlayerController* PC = CharacterOwner->GetController<APlayerController>())
			{
				PC->SetControlRotation(MoveData.ControlRotation);
				PC->UpdateRotation(DeltaTime);
			}
			MoveAutonomous(TimeStamp, DeltaTime, MoveData.CompressedMoveFlags, MoveData.Acceleration);
		}
		if (MoveData.NetworkMoveType != FCharacterNetworkMoveData::ENetworkMoveType::NewMove || !HasValidData()) return;
		const double Error = FVector::Dist(UpdatedComponent->GetComponentLocation(), MoveData.Location);
		ServerMoveHandleClientError(TimeStamp, DeltaTime, MoveData.Acceleration, MoveData.Location,
			MoveData.MovementBase, MoveData.MovementBaseBoneName, MoveData.MovementMode);
		__NoteError(Error);
		if (Data->PendingAdjustment.TimeStamp == TimeStamp && !Data->PendingAdjustment.bAckGoodMove)
			__NoteMoveRefused(TimeStamp, DeltaTime, MoveData.CompressedMoveFlags, GetMaxSpeed());
	}

	virtual bool VerifyClientTimeStamp(float TimeStamp, FNetworkPredictionData_Server_Character& ServerData)
	{
		bool bWasReset = false;
		if (!IsClientTimeStampValid(TimeStamp, ServerData, bWasReset)) return false;
		if (!bWasReset) return true;
		ServerData.CurrentClientTimeStamp -= MinTimeBetweenTimeStampResets;
		OnClientTimeStampResetDetected();
		return true;
	}
	// A great leap back is the client's reset, and a great leap ahead is a move from before that reset.
	bool IsClientTimeStampValid(
		float TimeStamp, const FNetworkPredictionData_Server_Character& ServerData, bool& bTimeStampResetDetected) const
	{
		if (TimeStamp <= 0 || !FMath::IsFinite(TimeStamp)) return false;
		const float Gap = TimeStamp - ServerData.CurrentClientTimeStamp;
		if (ServerData.CurrentClientTimeStamp == 0 || FMath::Abs(Gap) <= MinTimeBetweenTimeStampResets / 2)
			return Gap > 0;
		bTimeStampResetDetected = true;
		return Gap < 0;
	}
	virtual void OnClientTimeStampResetDetected() {}

	// Moves the character on with its last input, while its client is silent.
	virtual bool ForcePositionUpdate(float DeltaTime)
	{
		if (!HasValidData() || MovementMode == MOVE_None) return false;
		FNetworkPredictionData_Server_Character* Data = GetPredictionData_Server_Character();
		Data->CurrentClientTimeStamp += DeltaTime;
		Data->ServerAccumulatedClientTimeStamp += DeltaTime;
		__MoveForClient(DeltaTime);
		return true;
	}

	// Lifts the throttle for the next correction.
	void ForceClientAdjustment() { ServerLastClientAdjustmentTime = -1; }
	virtual void ForceReplicationUpdate() {}
	virtual bool ShouldCorrectRotation() const { return false; }
	virtual void SendClientAdjustment()
	{
		if (!HasValidData()) return;
		FNetworkPredictionData_Server_Character* Data = GetPredictionData_Server_Character();
		FClientAdjustment& Answer = Data->PendingAdjustment;
		if (Answer.TimeStamp <= 0) return;
		const float Now = ::GetWorld()->GetTimeSeconds();
		const float Usual = NetworkMinTimeBetweenClientAdjustments,
					Large = NetworkMinTimeBetweenClientAdjustmentsLargeCorrection;
		const float Wait = Answer.bAckGoodMove ? NetworkMinTimeBetweenClientAckGoodMoves
			: bNetworkLargeClientCorrection    ? FMath::Min(Usual, Large)
											   : FMath::Max(Usual, Large);
		float& LastSent = Answer.bAckGoodMove ? ServerLastClientGoodMoveAckTime : ServerLastClientAdjustmentTime;
		if (Now - LastSent > Wait)
		{
			LastSent = Now;
			ServerSendMoveResponse(Answer);
		}
		Answer.TimeStamp = 0;
		Answer.bAckGoodMove = Data->bForceClientUpdate = false;
	}
	void ServerSendMoveResponse(const FClientAdjustment& PendingAdjustment)
	{
		GetMoveResponseDataContainer().ServerFillResponseData(*this, PendingAdjustment);
		FCharacterMoveResponsePackedBits PackedBits;
		if (!PackedBits.__Write(*this))
		{
			UE_LOG(LogNetPlayerMovement, Error, "ServerSendMoveResponse: Failed to serialize out response data!");
			return;
		}
		CharacterOwner->ClientMoveResponsePacked(PackedBits);
		if (!PendingAdjustment.bAckGoodMove) __NoteCorrectionSent();
	}

	// Once a frame, after every actor has ticked and before any is replicated.
	static void __AnswerClients(float DeltaSeconds)
	{
		if (!__AreMovesSent() || ::GetWorld()->IsNetMode(NM_Client)) return;
		const TArray<AController*>& Controllers = __FGame::Get().Controllers;
		for (int32 Index = 0; Index < Controllers.Num(); ++Index)
		{
			const ACharacter* Character = Controllers[Index]->GetPawn<ACharacter>();
			UCharacterMovementComponent* Movement = Character ? Character->GetCharacterMovement() : nullptr;
			if (!Movement || !Movement->ServerPredictionData || Controllers[Index]->IsLocalController()) continue;
			Movement->__EndSilence(DeltaSeconds);
			Movement->SendClientAdjustment();
		}
	}

protected:
	FNetworkPredictionData_Server_Character* ServerPredictionData;
	float ServerLastClientGoodMoveAckTime = -1, ServerLastClientAdjustmentTime = -1;
	bool bNetworkLargeClientCorrection;

	// Runs one move from its flags and acceleration: on the server, and on the client in a replay.
	virtual void MoveAutonomous(float ClientTimeStamp, float DeltaTime, uint8 CompressedFlags, const FVector& NewAccel)
	{
		if (!HasValidData()) return;
		UpdateFromCompressedFlags(CompressedFlags);
		CharacterOwner->CheckJumpInput(DeltaTime);
		Acceleration = ConstrainInputAcceleration(NewAccel).GetClampedToMaxSize(GetMaxAcceleration());
		AnalogInputModifier = ComputeAnalogInputModifier();
		__MoveForClient(DeltaTime);
	}
	virtual void UpdateFromCompressedFlags(uint8 Flags)
	{
		if (!CharacterOwner) return;
		const bool bWasPressed = CharacterOwner->bPressedJump;
		const bool bIsPressed = CharacterOwner->bPressedJump = (Flags & FSavedMove_Character::FLAG_JumpPressed) != 0;
		bWantsToCrouch = (Flags & FSavedMove_Character::FLAG_WantsToCrouch) != 0;
		if (!CharacterOwner->HasAuthority() || bIsPressed == bWasPressed) return;
		if (bIsPressed)
			CharacterOwner->Jump();
		else
			CharacterOwner->StopJumping();
	}

	virtual void ServerMoveHandleClientError(float ClientTimeStamp, float DeltaTime, const FVector& Accel,
		const FVector& RelativeClientLocation, UPrimitiveComponent* ClientMovementBase, FName ClientBaseBoneName,
		uint8 ClientMovementMode)
	{
		FNetworkPredictionData_Server_Character* Data = GetPredictionData_Server_Character();
		FClientAdjustment& Answer = Data->PendingAdjustment;
		const FVector& ClientLocation = RelativeClientLocation;
		bNetworkLargeClientCorrection = Data->bForceClientUpdate;
		Answer.TimeStamp = ClientTimeStamp;
		Answer.bAckGoodMove = !Data->bForceClientUpdate &&
			!ServerCheckClientError(ClientTimeStamp, DeltaTime, Accel, ClientLocation, RelativeClientLocation,
				ClientMovementBase, ClientBaseBoneName, ClientMovementMode);
		Data->bForceClientUpdate = false;
		if (!Answer.bAckGoodMove)
		{
			Answer.DeltaTime = DeltaTime;
			Answer.NewLoc = UpdatedComponent->GetComponentLocation();
			Answer.NewRot = UpdatedComponent->GetComponentRotation();
			Answer.NewVel = Velocity;
			Answer.MovementMode = PackNetworkMovementMode();
			Data->LastUpdateTime = ::GetWorld()->GetTimeSeconds();
		}
		else if (ServerShouldUseAuthoritativePosition(ClientTimeStamp, DeltaTime, Accel, ClientLocation,
					 RelativeClientLocation, ClientMovementBase, ClientBaseBoneName, ClientMovementMode))
		{
			UpdatedComponent->SetWorldLocation(ClientLocation);
			ApplyNetworkMovementMode(ClientMovementMode);
			bForceNextFloorCheck = true;
		}
	}
	virtual bool ServerCheckClientError(float ClientTimeStamp, float DeltaTime, const FVector& Accel,
		const FVector& ClientWorldLocation, const FVector& RelativeClientLocation,
		UPrimitiveComponent* ClientMovementBase, FName ClientBaseBoneName, uint8 ClientMovementMode)
	{
		return !bIgnoreClientMovementErrorChecksAndCorrection &&
			ServerExceedsAllowablePositionError(ClientTimeStamp, DeltaTime, Accel, ClientWorldLocation,
				RelativeClientLocation, ClientMovementBase, ClientBaseBoneName, ClientMovementMode);
	}
	virtual bool ServerExceedsAllowablePositionError(float ClientTimeStamp, float DeltaTime, const FVector& Accel,
		const FVector& ClientWorldLocation, const FVector& RelativeClientLocation,
		UPrimitiveComponent* ClientMovementBase, FName ClientBaseBoneName, uint8 ClientMovementMode)
	{
		const FVector Error = UpdatedComponent->GetComponentLocation() - ClientWorldLocation;
		if (PackNetworkMovementMode() != ClientMovementMode) return bNetworkLargeClientCorrection = true;
		if (!AGameNetworkManager::__Get().ExceedsAllowablePositionError(Error)) return false;
		if (Error.Size() > NetworkLargeClientCorrectionDistance) bNetworkLargeClientCorrection = true;
		return true;
	}
	virtual bool ServerShouldUseAuthoritativePosition(float ClientTimeStamp, float DeltaTime, const FVector& Accel,
		const FVector& ClientWorldLocation, const FVector& RelativeClientLocation,
		UPrimitiveComponent* ClientMovementBase, FName ClientBaseBoneName, uint8 ClientMovementMode)
	{
		return bServerAcceptClientAuthoritativePosition || AGameNetworkManager::__Get().ClientAuthorativePosition;
	}

private:
	void __PerformReceived(FCharacterNetworkMoveData* MoveData)
	{
		SetCurrentNetworkMoveData(MoveData);
		ServerMove_PerformMovement(*MoveData);
	}
	// A listen server's player watches this character, so its mesh is smoothed as a proxy's is.
	void __MoveForClient(float DeltaTime)
	{
		if (!::GetWorld()->IsNetMode(NM_ListenServer)) return PerformMovement(DeltaTime);
		const FVector From = UpdatedComponent->GetComponentLocation();
		const FQuat Facing = UpdatedComponent->GetComponentQuat();
		PerformMovement(DeltaTime);
		if (HasValidData())
			SmoothCorrection(
				From, Facing, UpdatedComponent->GetComponentLocation(), UpdatedComponent->GetComponentQuat());
	}
	void __EndSilence(float DeltaSeconds)
	{
		const float Now = ::GetWorld()->GetTimeSeconds(), Heard = ServerPredictionData->ServerTimeStamp;
		const float Longest = FMath::Max(DeltaSeconds + 0.06f, AGameNetworkManager::__Get().MAXCLIENTUPDATEINTERVAL);
		if (Heard == 0 || Now - Heard <= Longest) return;
		ServerPredictionData->ServerTimeStamp = Now;
		ForcePositionUpdate((Now - Heard) * CharacterOwner->CustomTimeDilation);
	}
};
