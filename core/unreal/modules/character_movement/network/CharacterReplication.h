// What a character replicates to simulated proxies.

class ACharacter : __extension
{
public:
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME_CONDITION(ACharacter, ReplicatedMovementMode, COND_SimulatedOnly);
	}
	void __SetReplicatedMovementMode(uint8 Packed) { ReplicatedMovementMode = Packed; }
	uint8 GetReplicatedMovementMode() const { return ReplicatedMovementMode; }

private:
	UPROPERTY(ReplicatedUsing = __OnRep_MovementMode, __IfNamed = "SetMovementMode DisableMovement MovementMode")
	uint8 ReplicatedMovementMode = MOVE_Walking;
	UFUNCTION()
	void __OnRep_MovementMode() { CharacterMovement->ApplyNetworkMovementMode(ReplicatedMovementMode); }
};

class UCharacterMovementComponent : __extension
{
public:
	// The mode in one byte. Custom modes follow the engine's own.
	virtual uint8 PackNetworkMovementMode() const
	{
		return MovementMode == MOVE_Custom ? 16 + CustomMovementMode : MovementMode;
	}
	virtual void ApplyNetworkMovementMode(const uint8 Packed)
	{
		SetMovementMode(Packed < 16 ? EMovementMode(Packed) : MOVE_Custom, Packed - 16);
	}
};
