// ACharacter: a pawn with a capsule, a mesh and a movement component.

UCLASS()
class ACharacter : public APawn
{
	GENERATED_BODY()
public:
	static inline const FName CapsuleComponentName{"CollisionCylinder"}, CharacterMovementComponentName{"CharMoveComp"},
		MeshComponentName{"CharacterMesh0"};
	ACharacter()
	{
		bUseControllerRotationYaw = true;
		RootComponent = CapsuleComponent = CreateDefaultSubobject<UCapsuleComponent>("CollisionCylinder");
		CapsuleComponent->InitCapsuleSize(34, 88);
		CapsuleComponent->SetCollisionProfileName("Pawn");
		CharacterMovement = CreateDefaultSubobject<UCharacterMovementComponent>("CharMoveComp");
		Mesh = CreateOptionalDefaultSubobject<USkeletalMeshComponent>("CharacterMesh0");
		if (!Mesh) return;
		Mesh->SetupAttachment(CapsuleComponent);
		Mesh->SetCollisionProfileName("CharacterMesh");
	}
	UCapsuleComponent* GetCapsuleComponent() const { return CapsuleComponent; }
	USkeletalMeshComponent* GetMesh() const { return Mesh; }
	UCharacterMovementComponent* GetCharacterMovement() const { return CharacterMovement; }
	template<class T> T* GetCharacterMovement() const { return Cast<T>(GetCharacterMovement()); }
	virtual UPawnMovementComponent* GetMovementComponent() const override { return CharacterMovement; }
	virtual FVector GetVelocity() const override { return CharacterMovement->Velocity; }
	float GetDefaultHalfHeight() const
	{
		return GetDefault<ACharacter>(GetClass())->CapsuleComponent->GetScaledCapsuleHalfHeight();
	}
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME_CONDITION(ACharacter, ReplicatedMovementMode, COND_SimulatedOnly);
	}

	virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1, bool bForce = false) override
	{
		CharacterMovement->AddInputVector(WorldDirection * ScaleValue, bForce);
	}
	virtual void LaunchCharacter(FVector LaunchVelocity, bool bXYOverride, bool bZOverride)
	{
		CharacterMovement->Launch(LaunchVelocity);
	}

	bool bPressedJump;
	float JumpMaxHoldTime;
	int32 JumpMaxCount = 1, JumpCurrentCount;
	bool CanJump() const { return CanJumpInternal_Implementation(); }
	virtual void Jump()
	{
		bPressedJump = true;
		if (CanJump()) CharacterMovement->__CannotMove();
	}
	virtual void StopJumping() { bPressedJump = false; }

	bool bIsCrouched;
	float CrouchedEyeHeight = 32;
	bool IsCrouched() const { return bIsCrouched; }
	virtual bool CanCrouch() const { return !bIsCrouched && CharacterMovement->CanEverCrouch(); }
	virtual void Crouch(bool bClientSimulation = false)
	{
		if (!CanCrouch()) return;
		CharacterMovement->bWantsToCrouch = true;
		CharacterMovement->__CannotMove();
	}
	virtual void UnCrouch(bool bClientSimulation = false) { CharacterMovement->bWantsToCrouch = false; }

	UPROPERTY(__Lazy)
	__TDynamicMulticastDelegate<void(ACharacter*, EMovementMode, uint8)> MovementModeChangedDelegate;
	virtual void OnMovementModeChanged(EMovementMode PreviousMode, uint8 PreviousCustomMode = 0)
	{
		MovementModeChangedDelegate.Broadcast(this, PreviousMode, PreviousCustomMode);
	}
	void __SetReplicatedMovementMode(uint8 Packed) { ReplicatedMovementMode = Packed; }
	uint8 GetReplicatedMovementMode() const { return ReplicatedMovementMode; }

protected:
	virtual bool CanJumpInternal_Implementation() const
	{
		return !bIsCrouched && CharacterMovement->CanEverJump() && CharacterMovement->IsMovingOnGround();
	}

private:
	TObjectPtr<UCapsuleComponent> CapsuleComponent;
	TObjectPtr<USkeletalMeshComponent> Mesh;
	TObjectPtr<UCharacterMovementComponent> CharacterMovement;
	UPROPERTY(ReplicatedUsing = __OnRep_MovementMode, __IfNamed = "SetMovementMode DisableMovement MovementMode")
	uint8 ReplicatedMovementMode = MOVE_Walking;
	UFUNCTION()
	void __OnRep_MovementMode() { CharacterMovement->ApplyNetworkMovementMode(ReplicatedMovementMode); }
};

class AController : __extension
{
public:
	ACharacter* GetCharacter() const { return GetPawn<ACharacter>(); }
};
