// What a character sends: two RPCs between its owner and the server, and properties for simulated proxies.

class ACharacter : __extension
{
public:
	bool bClientWasFalling;
	UFUNCTION(Server, Unreliable)
	void ServerMovePacked(const FCharacterServerMovePackedBits& PackedBits);
	void ServerMovePacked_Implementation(const FCharacterServerMovePackedBits& PackedBits)
	{
		CharacterMovement->ServerMovePacked_ServerReceive(PackedBits);
	}
	UFUNCTION(Client, Unreliable)
	void ClientMoveResponsePacked(const FCharacterMoveResponsePackedBits& PackedBits);
	void ClientMoveResponsePacked_Implementation(const FCharacterMoveResponsePackedBits& PackedBits)
	{
		CharacterMovement->MoveResponsePacked_ClientReceive(PackedBits);
	}
	virtual void PossessedBy(AController* NewController) override
	{
		CharacterMovement->ResetPredictionData_Server();
		Super::PossessedBy(NewController);
	}
	virtual void UnPossessed() override
	{
		Super::UnPossessed();
		CharacterMovement->ResetPredictionData_Client();
		CharacterMovement->ResetPredictionData_Server();
	}

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME_CONDITION(ACharacter, ReplicatedMovementMode, COND_SimulatedOnly);
		DOREPLIFETIME_CONDITION(ACharacter, bIsCrouched, COND_SimulatedOnly);
		DOREPLIFETIME_CONDITION(ACharacter, bProxyIsJumpForceApplied, COND_SimulatedOnly);
		DOREPLIFETIME_CONDITION(ACharacter, ReplicatedServerLastTransformUpdateTimeStamp, COND_SimulatedOnlyNoReplay);
	}
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override
	{
		Super::PreReplication(ChangedPropertyTracker);
		if (!CharacterMovement->__bAwake) return;
		bProxyIsJumpForceApplied = JumpForceTimeRemaining > 0;
		if (CharacterMovement->NetworkSmoothingMode == ENetworkSmoothingMode::Linear ||
			CharacterMovement->bNetworkAlwaysReplicateTransformUpdateTimestamp)
			ReplicatedServerLastTransformUpdateTimeStamp = CharacterMovement->GetServerLastTransformUpdateTimeStamp();
	}
	void __SetReplicatedMovementMode(uint8 Packed)
	{
		if (HasAuthority()) ReplicatedMovementMode = Packed;
	}
	uint8 GetReplicatedMovementMode() const { return ReplicatedMovementMode; }
	float GetReplicatedServerLastTransformUpdateTimeStamp() const
	{
		return ReplicatedServerLastTransformUpdateTimeStamp;
	}
	UPROPERTY(Replicated, __NumberedLast)
	bool bProxyIsJumpForceApplied;

	// The capsule jumps to each update, and the mesh follows.
	virtual void PostNetReceiveLocationAndRotation() override
	{
		if (GetLocalRole() != ROLE_SimulatedProxy) return;
		const FVector OldLocation = GetActorLocation();
		const FQuat OldRotation = GetActorQuat();
		Super::PostNetReceiveLocationAndRotation();
		CharacterMovement->SmoothCorrection(OldLocation, OldRotation, GetActorLocation(), GetActorQuat());
		OnUpdateSimulatedPosition(OldLocation, OldRotation);
	}
	virtual void OnUpdateSimulatedPosition(const FVector& OldLocation, const FQuat& OldRotation)
	{
		CharacterMovement->bJustTeleported = CharacterMovement->bNetworkUpdateReceived = true;
	}

private:
	UPROPERTY(ReplicatedUsing = __OnRep_MovementMode, __NumberedLast)
	uint8 ReplicatedMovementMode = MOVE_Walking;
	UFUNCTION()
	void __OnRep_MovementMode() { CharacterMovement->ApplyNetworkMovementMode(ReplicatedMovementMode); }
	UPROPERTY(Replicated, __NumberedLast)
	float ReplicatedServerLastTransformUpdateTimeStamp;
};
