// ACharacter: a pawn with a capsule, a mesh and a movement component. The CharacterMovement module adds all that moves.

UCLASS()
class UCharacterMovementComponent : public UPawnMovementComponent
{
	GENERATED_BODY()
public:
	UCharacterMovementComponent() { NavAgentProps.bCanJump = NavAgentProps.bCanWalk = NavAgentProps.bCanSwim = true; }
};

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
	virtual UPawnMovementComponent* GetMovementComponent() const override { return CharacterMovement; }
	virtual FVector GetVelocity() const override { return CharacterMovement->Velocity; }
	float GetDefaultHalfHeight() const
	{
		return GetDefault<ACharacter>(GetClass())->CapsuleComponent->GetScaledCapsuleHalfHeight();
	}

private:
	TObjectPtr<UCapsuleComponent> CapsuleComponent;
	TObjectPtr<USkeletalMeshComponent> Mesh;
	TObjectPtr<UCharacterMovementComponent> CharacterMovement;
};

class AController : __extension
{
public:
	ACharacter* GetCharacter() const { return GetPawn<ACharacter>(); }
};
