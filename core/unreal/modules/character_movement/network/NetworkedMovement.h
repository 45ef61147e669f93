// What the owner's and the server's sides of movement share, and what they report for the trace.

// False until something first disturbs a remote player's character, on any machine. Unreal always sends moves.
bool __AreMovesSent();
void __StartSendingMoves();

class UCharacterMovementComponent : __extension
{
public:
	// The mode in one byte. Custom modes follow the engine's own.
	virtual uint8 PackNetworkMovementMode() const
	{
		return MovementMode == MOVE_Custom ? 16 + CustomMovementMode : MovementMode;
	}
	virtual void UnpackNetworkMovementMode(const uint8 ReceivedMode, TEnumAsByte<EMovementMode>& OutMode,
		uint8& OutCustomMode, TEnumAsByte<EMovementMode>& OutGroundMode) const
	{
		OutMode = ReceivedMode < 16 ? EMovementMode(ReceivedMode) : MOVE_Custom;
		OutCustomMode = ReceivedMode < 16 ? 0 : ReceivedMode - 16;
		OutGroundMode = MOVE_Walking;
	}
	virtual void ApplyNetworkMovementMode(const uint8 ReceivedMode)
	{
		TEnumAsByte<EMovementMode> Mode, GroundMode;
		uint8 CustomMode = 0;
		UnpackNetworkMovementMode(ReceivedMode, Mode, CustomMode, GroundMode);
		SetMovementMode(Mode, CustomMode);
	}

	virtual bool ShouldUsePackedMovementRPCs() const { return true; }
	void SetNetworkMoveDataContainer(FCharacterNetworkMoveDataContainer& Storage) { __MoveData = &Storage; }
	FCharacterNetworkMoveDataContainer& GetNetworkMoveDataContainer() const
	{
		if (!__MoveData) __MoveData = new FCharacterNetworkMoveDataContainer();
		return *__MoveData;
	}
	void SetMoveResponseDataContainer(FCharacterMoveResponseDataContainer& Storage) { __ResponseData = &Storage; }
	FCharacterMoveResponseDataContainer& GetMoveResponseDataContainer() const
	{
		if (!__ResponseData) __ResponseData = new FCharacterMoveResponseDataContainer();
		return *__ResponseData;
	}
	// The move that the server is running, or that the client is replaying. Otherwise it is null.
	FCharacterNetworkMoveData* GetCurrentNetworkMoveData() const { return __CurrentMoveData; }
	void SetCurrentNetworkMoveData(FCharacterNetworkMoveData* CurrentData) { __CurrentMoveData = CurrentData; }

	// Whether a sleeping character has moves to send: because others do, or to tell the server where its player looks.
	bool __HasMovesToSend()
	{
		if (!CharacterOwner || CharacterOwner->GetLocalRole() != ROLE_AutonomousProxy) return false;
		if (__AreMovesSent()) return true;
		if (!CharacterOwner->Controller) return false;
		const FRotator Look = CharacterOwner->GetControlRotation();
		const bool bHasTurned = __bKnowsLook && Look != __Look;
		__Look = Look;
		__bKnowsLook = true;
		return bHasTurned;
	}
	// What a machine does for an awake character in each tick, before it runs any input.
	void __TickNetwork(float DeltaTime)
	{
		const ENetRole Role = CharacterOwner->GetLocalRole();
		if (Role == ROLE_SimulatedProxy) return SimulatedTick(DeltaTime);
		if (Role == ROLE_AutonomousProxy) return __TickOwner();
		if (CharacterOwner->GetRemoteRole() != ROLE_AutonomousProxy || CharacterOwner->IsLocallyControlled()) return;
		__StartSendingMoves();
		if (::GetWorld()->IsNetMode(NM_ListenServer)) SmoothClientPosition(DeltaTime);
	}

private:
	mutable FCharacterNetworkMoveDataContainer* __MoveData;
	mutable FCharacterMoveResponseDataContainer* __ResponseData;
	FCharacterNetworkMoveData* __CurrentMoveData;
	UPROPERTY(__Lazy)
	FRotator __Look;
	bool __bKnowsLook;

	// Reports for the trace. Each reads the character as it is now, and changes nothing.
	void __NoteMoveSent(float TimeStamp, float DeltaTime, uint8 Flags, float MaxSpeed);
	void __NoteUnacknowledged(int32 Count);
	void __NoteError(double Distance);
	void __NoteMoveRefused(float TimeStamp, float DeltaTime, uint8 Flags, float MaxSpeed);
	void __NoteCorrectionSent();
	void __NoteCorrectionTaken(float TimeStamp);
	void __NoteReplayed(int32 Count);
};
