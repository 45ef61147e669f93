// The owning client's side of movement: it runs each move at once, sends it, and replays what the server has not yet
// answered when a correction comes.

class UCharacterMovementComponent : __extension
{
public:
	float MinTimeBetweenTimeStampResets = 240;
	bool bClientIgnoreMovementCorrections;

	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const
	{
		if (!ClientPredictionData)
			const_cast<UCharacterMovementComponent*>(this)->ClientPredictionData =
				new FNetworkPredictionData_Client_Character(*this);
		return ClientPredictionData;
	}
	FNetworkPredictionData_Client_Character* GetPredictionData_Client_Character() const
	{
		if (ClientPredictionData) return ClientPredictionData;
		return static_cast<FNetworkPredictionData_Client_Character*>(GetPredictionData_Client());
	}
	virtual bool HasPredictionData_Client() const { return ClientPredictionData != nullptr; }
	// Unreal also starts the timestamps again. Here they go on, as the server does not wait for the client to
	// acknowledge a pawn, and so could take a late move for the newest.
	virtual void ResetPredictionData_Client()
	{
		if (!ClientPredictionData) return;
		ClientPredictionData->__FreeOldest(ClientPredictionData->SavedMoves.Num());
		ClientPredictionData->bUpdatePosition = false;
	}

	// Rounds as the wire does, so that the client moves with the acceleration that the server will get.
	virtual FVector RoundAcceleration(FVector InAccel) const
	{
		return FVector(__RoundToTenth(InAccel.X), __RoundToTenth(InAccel.Y), __RoundToTenth(InAccel.Z));
	}
	static double __RoundToTenth(double Value)
	{
		return (Value < 0 ? -FMath::FloorToDouble(0.5 - Value * 10) : FMath::FloorToDouble(Value * 10 + 0.5)) / 10;
	}
	const FSavedMove_Character* GetCurrentReplayedSavedMove() const { return CurrentReplayedSavedMove; }

	// Sends the move that is being held back, if there is one.
	void FlushServerMoves()
	{
		if (!ClientPredictionData || !ClientPredictionData->PendingMove.IsValid()) return;
		const FSavedMovePtr Held = ClientPredictionData->PendingMove;
		ClientPredictionData->PendingMove.Reset();
		ClientPredictionData->ClientUpdateRealTime = ::GetWorld()->GetRealTimeSeconds();
		CallServerMovePacked(Held.Get(), nullptr, nullptr);
	}

	void ServerMovePacked_ClientSend(const FCharacterServerMovePackedBits& PackedBits)
	{
		CharacterOwner->ServerMovePacked(PackedBits);
	}
	void MoveResponsePacked_ClientReceive(const FCharacterMoveResponsePackedBits& PackedBits)
	{
		if (!HasValidData() || !IsActive()) return;
		if (PackedBits.__Read(*this))
			ClientHandleMoveResponse(GetMoveResponseDataContainer());
		else
			UE_LOG(LogNetPlayerMovement, Error, "MoveResponsePacked_ClientReceive: Failed to serialize response data!");
	}
	virtual void ClientHandleMoveResponse(const FCharacterMoveResponseDataContainer& MoveResponse)
	{
		const FClientAdjustment& Answer = MoveResponse.ClientAdjustment;
		if (MoveResponse.IsGoodMove()) return ClientAckGoodMove_Implementation(Answer.TimeStamp);
		ClientAdjustPosition_Implementation(Answer.TimeStamp, Answer.NewLoc, Answer.NewVel, Answer.NewBase,
			Answer.NewBaseBoneName, MoveResponse.bHasBase, Answer.bBaseRelativePosition, Answer.MovementMode,
			MoveResponse.bHasRotation ? TOptional<FRotator>(Answer.NewRot) : TOptional<FRotator>());
	}
	virtual void ClientAckGoodMove_Implementation(float TimeStamp)
	{
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		Data->AckMove(Data->GetSavedMoveIndex(TimeStamp), *this);
	}
	// The form with a rotation calls the older one, so a game may override either.
	virtual void ClientAdjustPosition_Implementation(float TimeStamp, FVector NewLoc, FVector NewVel,
		UPrimitiveComponent* NewBase, FName NewBaseBoneName, bool bHasBase, bool bBaseRelativePosition,
		uint8 ServerMovementMode, TOptional<FRotator> OptionalRotation)
	{
		const bool bIsQueued = GetPredictionData_Client_Character()->GetSavedMoveIndex(TimeStamp) != INDEX_NONE;
		ClientAdjustPosition_Implementation(
			TimeStamp, NewLoc, NewVel, NewBase, NewBaseBoneName, bHasBase, bBaseRelativePosition, ServerMovementMode);
		if (bIsQueued && OptionalRotation.IsSet() && !bClientIgnoreMovementCorrections)
			UpdatedComponent->SetWorldRotation(OptionalRotation.GetValue());
	}
	virtual void ClientAdjustPosition_Implementation(float TimeStamp, FVector NewLoc, FVector NewVel,
		UPrimitiveComponent* NewBase, FName NewBaseBoneName, bool bHasBase, bool bBaseRelativePosition,
		uint8 ServerMovementMode)
	{
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		const int32 Index = Data->GetSavedMoveIndex(TimeStamp);
		if (Index == INDEX_NONE) return;
		Data->AckMove(Index, *this);
		if (bClientIgnoreMovementCorrections) return;
		__NoteCorrectionTaken(TimeStamp);
		OnClientCorrectionReceived(*Data, TimeStamp, NewLoc, NewVel, NewBase, NewBaseBoneName, bHasBase,
			bBaseRelativePosition, ServerMovementMode, FVector(0, 0, -1));
		UpdatedComponent->SetWorldLocation(NewLoc);
		Velocity = NewVel;
		ApplyNetworkMovementMode(ServerMovementMode);
		bJustTeleported = bForceNextFloorCheck = true;
		UpdateComponentVelocity();
		Data->bUpdatePosition = true;
	}

protected:
	FNetworkPredictionData_Client_Character* ClientPredictionData;

	// The form with gravity, from 5.3, calls the older one.
	virtual void OnClientCorrectionReceived(FNetworkPredictionData_Client_Character& ClientData, float TimeStamp,
		FVector NewLocation, FVector NewVelocity, UPrimitiveComponent* NewBase, FName NewBaseBoneName, bool bHasBase,
		bool bBaseRelativePosition, uint8 ServerMovementMode, FVector ServerGravityDirection)
	{
		OnClientCorrectionReceived(ClientData, TimeStamp, NewLocation, NewVelocity, NewBase, NewBaseBoneName, bHasBase,
			bBaseRelativePosition, ServerMovementMode);
	}
	virtual void OnClientCorrectionReceived(FNetworkPredictionData_Client_Character& ClientData, float TimeStamp,
		FVector NewLocation, FVector NewVelocity, UPrimitiveComponent* NewBase, FName NewBaseBoneName, bool bHasBase,
		bool bBaseRelativePosition, uint8 ServerMovementMode)
	{
	}

	virtual void ReplicateMoveToServer(float DeltaTime, const FVector& NewAcceleration)
	{
		APlayerController* PC = CharacterOwner->GetController<APlayerController>();
		if (PC && PC->AcknowledgedPawn != CharacterOwner) return;
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		DeltaTime = Data->UpdateTimeStampAndDeltaTime(DeltaTime, *CharacterOwner, *this);
		const FSavedMovePtr NewMove = Data->CreateSavedMove();
		const FSavedMove_Character* OldMove = __OldestImportantMove(*Data);
		NewMove->SetMoveFor(CharacterOwner, DeltaTime, NewAcceleration, *Data);
		if (Data->PendingMove.IsValid()) __CombineWithPendingMove(*Data, NewMove, PC);

		Acceleration = NewMove->Acceleration.GetClampedToMaxSize(GetMaxAcceleration());
		AnalogInputModifier = ComputeAnalogInputModifier();
		PerformMovement(NewMove->DeltaTime);
		NewMove->PostUpdate(CharacterOwner, FSavedMove_Character::PostUpdate_Record);
		if (!CharacterOwner->IsReplicatingMovement()) return Data->FreeMove(NewMove);

		Data->SavedMoves.Push(NewMove);
		__NoteUnacknowledged(Data->SavedMoves.Num());
		const double Now = ::GetWorld()->GetRealTimeSeconds();
		if (!Data->PendingMove.IsValid() && CanDelaySendingMove(NewMove) &&
			Now - Data->ClientUpdateRealTime <
				FMath::Clamp(GetClientNetSendDeltaTime(PC, Data, NewMove), 1.f / 120, 0.2f))
		{
			Data->PendingMove = NewMove;
			return;
		}
		Data->ClientUpdateRealTime = Now;
		CallServerMovePacked(NewMove.Get(), Data->PendingMove.Get(), OldMove);
		Data->PendingMove.Reset();
	}
	virtual bool CanDelaySendingMove(const FSavedMovePtr& NewMove) { return !NewMove->bForceNoCombine; }
	virtual float GetClientNetSendDeltaTime(const APlayerController* PC,
		const FNetworkPredictionData_Client_Character* ClientData, const FSavedMovePtr& NewMove) const
	{
		const AGameNetworkManager& Settings = AGameNetworkManager::__Get();
		const AGameStateBase* State = __FGame::Get().State;
		const bool bIsCrowded = State && State->PlayerArray.Num() > Settings.ClientNetSendMoveThrottleOverPlayerCount;
		const float Gap =
			bIsCrowded ? Settings.ClientNetSendMoveDeltaTimeThrottled : Settings.ClientNetSendMoveDeltaTime;
		const bool bIsStill = Settings.ClientNetSendMoveDeltaTimeStationary > Gap && Acceleration.IsZero() &&
			Velocity.IsZero() && ClientData->LastAckedMove.IsValid() &&
			ClientData->LastAckedMove->IsMatchingStartControlRotation(PC);
		return bIsStill ? Settings.ClientNetSendMoveDeltaTimeStationary : Gap;
	}
	virtual void CallServerMovePacked(const FSavedMove_Character* NewMove, const FSavedMove_Character* PendingMove,
		const FSavedMove_Character* OldMove)
	{
		GetNetworkMoveDataContainer().ClientFillNetworkMoveData(NewMove, PendingMove, OldMove);
		FCharacterServerMovePackedBits PackedBits;
		if (!PackedBits.__Write(*this))
		{
			UE_LOG(LogNetPlayerMovement, Error, "CallServerMovePacked: Failed to serialize out movement data!");
			return;
		}
		ServerMovePacked_ClientSend(PackedBits);
		__NoteMoveSent(NewMove->TimeStamp, NewMove->DeltaTime, NewMove->GetCompressedFlags(), GetMaxSpeed());
	}

	// The replay. Jump and crouch input are put back afterwards, and a game's own input is not.
	virtual bool ClientUpdatePositionAfterServerUpdate()
	{
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		if (!HasValidData() || !Data->bUpdatePosition) return false;
		Data->bUpdatePosition = false;
		const bool bRealJump = CharacterOwner->bPressedJump, bRealCrouch = bWantsToCrouch,
				   bRealMaxAccel = bForceMaxAccel;
		const int32 RealJumpMaxCount = CharacterOwner->JumpMaxCount;
		const float RealAnalogInput = AnalogInputModifier;
		CharacterOwner->bClientWasFalling = MovementMode == MOVE_Falling;
		CharacterOwner->bClientUpdating = true;
		FCharacterNetworkMoveData* MoveData = GetNetworkMoveDataContainer().GetNewMoveData();
		for (int32 Index = 0; Index < Data->SavedMoves.Num(); ++Index)
		{
			FSavedMove_Character* Move = CurrentReplayedSavedMove = Data->SavedMoves[Index].Get();
			Move->PrepMoveFor(CharacterOwner);
			SetCurrentNetworkMoveData(MoveData);
			MoveData->ClientFillNetworkMoveData(*Move, FCharacterNetworkMoveData::ENetworkMoveType::NewMove);
			MoveAutonomous(Move->TimeStamp, Move->DeltaTime, Move->GetCompressedFlags(), Move->Acceleration);
			Move->PostUpdate(CharacterOwner, FSavedMove_Character::PostUpdate_Replay);
			SetCurrentNetworkMoveData(nullptr);
		}
		CurrentReplayedSavedMove = nullptr;
		// Its start is from before the correction, so combining would undo that.
		if (Data->PendingMove.IsValid()) Data->PendingMove->bForceNoCombine = true;
		CharacterOwner->bClientUpdating = false;
		CharacterOwner->bPressedJump = bRealJump;
		CharacterOwner->JumpMaxCount = RealJumpMaxCount;
		bWantsToCrouch = bRealCrouch;
		bForceMaxAccel = bRealMaxAccel;
		AnalogInputModifier = RealAnalogInput;
		return !Data->SavedMoves.IsEmpty();
	}

private:
	FSavedMove_Character* CurrentReplayedSavedMove;

	void __TickOwner()
	{
		__StartSendingMoves();
		const bool bIsFirst = !ClientPredictionData || ClientPredictionData->CurrentTimeStamp == 0;
		FNetworkPredictionData_Client_Character* Data = GetPredictionData_Client_Character();
		if (bIsFirst && !ShouldUsePackedMovementRPCs())
			__Simplified("RepLab sends packed moves all the same. It does not have the older movement RPCs.");
		// In Unreal the server would have acknowledged the idle moves that a sleeping character did not send.
		if (bIsFirst && __bKnowsLook && !Data->LastAckedMove.IsValid())
		{
			Data->LastAckedMove = Data->CreateSavedMove();
			Data->LastAckedMove->EndPackedMovementMode = PackNetworkMovementMode();
		}
		// This copy may have been a simulated proxy until it was possessed.
		if (!bNetworkSmoothingComplete) SmoothClientPosition(::GetWorld()->GetDeltaSeconds());
		if (!Data->bUpdatePosition) return;
		ClientUpdatePositionAfterServerUpdate();
		__NoteReplayed(Data->SavedMoves.Num());
	}
	// The pending move is passed over, since it goes anyway.
	static const FSavedMove_Character* __OldestImportantMove(const FNetworkPredictionData_Client_Character& Data)
	{
		if (!Data.LastAckedMove.IsValid()) return nullptr;
		for (int32 Index = 0, Count = Data.SavedMoves.Num() - Data.PendingMove.IsValid(); Index < Count; ++Index)
		{
			const FSavedMove_Character* Move = Data.SavedMoves[Index].Get();
			if (Move->IsImportantMove(Data.LastAckedMove)) return Move;
		}
		return nullptr;
	}
	void __CombineWithPendingMove(
		FNetworkPredictionData_Client_Character& Data, const FSavedMovePtr& NewMove, APlayerController* PC)
	{
		const FSavedMovePtr Pending = Data.PendingMove;
		if (!Pending->CanCombineWith(
				NewMove, CharacterOwner, Data.MaxMoveDeltaTime * CharacterOwner->CustomTimeDilation))
			return;
		NewMove->CombineWith(Pending.Get(), CharacterOwner, PC, Pending->GetRevertedLocation());
		if (PC) CharacterOwner->FaceRotation(PC->GetControlRotation(), NewMove->DeltaTime);
		NewMove->SetInitialPosition(CharacterOwner);
		if (!Data.SavedMoves.IsEmpty() && Data.SavedMoves.Last() == Pending) Data.SavedMoves.Pop();
		Data.FreeMove(Pending);
	}
};
