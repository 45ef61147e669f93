// Boxes, spheres and capsules, and meshes, which have no asset and so no collision.

enum ECanBeCharacterBase : int32
{
	ECB_No,
	ECB_Yes,
	ECB_Owner
};

class UPrimitiveComponent : __extension
{
public:
	TEnumAsByte<ECanBeCharacterBase> CanCharacterStepUpOn = ECB_Yes;
	void __AddBody();
	void __RemoveBody();
};
// A component that has a shape is in its world's collision scene for as long as it is registered.
#define __HAS_BODY \
	virtual void OnRegister() override { __AddBody(); } \
	virtual void OnUnregister() override { __RemoveBody(); }

UCLASS()
class UShapeComponent : public UPrimitiveComponent
{
	GENERATED_BODY()
public:
	UShapeComponent()
	{
		BodyInstance.SetCollisionProfileName("OverlapAllDynamic");
		bHiddenInGame = true;
	}
	FColor ShapeColor;
};

UCLASS()
class UBoxComponent : public UShapeComponent
{
	GENERATED_BODY()
public:
	__HAS_BODY
	void InitBoxExtent(const FVector& Extent) { SetBoxExtent(Extent, false); }
	void SetBoxExtent(FVector Extent, bool bUpdateOverlaps = true)
	{
		BoxExtent = Extent;
		__BodyChanged(bUpdateOverlaps);
	}
	FVector GetUnscaledBoxExtent() const { return BoxExtent; }
	FVector GetScaledBoxExtent() const { return BoxExtent * GetComponentScale(); }

protected:
	FVector BoxExtent{32, 32, 32};
};

UCLASS()
class USphereComponent : public UShapeComponent
{
	GENERATED_BODY()
public:
	__HAS_BODY
	void InitSphereRadius(float Radius) { SetSphereRadius(Radius, false); }
	void SetSphereRadius(float Radius, bool bUpdateOverlaps = true)
	{
		SphereRadius = Radius;
		__BodyChanged(bUpdateOverlaps);
	}
	float GetShapeScale() const { return GetComponentScale().GetAbsMin(); }
	float GetUnscaledSphereRadius() const { return SphereRadius; }
	float GetScaledSphereRadius() const { return SphereRadius * GetShapeScale(); }

protected:
	float SphereRadius = 32;
};

UCLASS()
class UCapsuleComponent : public UShapeComponent
{
	GENERATED_BODY()
public:
	__HAS_BODY
	void InitCapsuleSize(float Radius, float HalfHeight) { SetCapsuleSize(Radius, HalfHeight, false); }
	void SetCapsuleSize(float Radius, float HalfHeight, bool bUpdateOverlaps = true)
	{
		CapsuleRadius = FMath::Max(Radius, 0.f);
		CapsuleHalfHeight = FMath::Max(HalfHeight, CapsuleRadius);
		__BodyChanged(bUpdateOverlaps);
	}
	void SetCapsuleRadius(float Radius, bool bUpdateOverlaps = true)
	{
		SetCapsuleSize(Radius, CapsuleHalfHeight, bUpdateOverlaps);
	}
	void SetCapsuleHalfHeight(float HalfHeight, bool bUpdateOverlaps = true)
	{
		SetCapsuleSize(CapsuleRadius, HalfHeight, bUpdateOverlaps);
	}
	float GetShapeScale() const { return GetComponentScale().GetAbsMin(); }
	float GetUnscaledCapsuleRadius() const { return CapsuleRadius; }
	float GetUnscaledCapsuleHalfHeight() const { return CapsuleHalfHeight; }
	float GetScaledCapsuleRadius() const
	{
		const FVector Scale = GetComponentScale().GetAbs();
		return CapsuleRadius * FMath::Min(Scale.X, Scale.Y);
	}
	float GetScaledCapsuleHalfHeight() const { return CapsuleHalfHeight * FMath::Abs(GetComponentScale().Z); }
	float GetScaledCapsuleHalfHeight_WithoutHemisphere() const
	{
		return GetScaledCapsuleHalfHeight() - GetScaledCapsuleRadius();
	}
	void GetUnscaledCapsuleSize(float& OutRadius, float& OutHalfHeight) const
	{
		OutRadius = CapsuleRadius;
		OutHalfHeight = CapsuleHalfHeight;
	}
	void GetScaledCapsuleSize(float& OutRadius, float& OutHalfHeight) const
	{
		OutRadius = GetScaledCapsuleRadius();
		OutHalfHeight = GetScaledCapsuleHalfHeight();
	}

protected:
	float CapsuleRadius = 22, CapsuleHalfHeight = 44;
};

UCLASS()
class UMeshComponent : public UPrimitiveComponent
{
	GENERATED_BODY()
public:
	__HAS_BODY
	virtual bool DoesSocketExist(FName Socket) const override
	{
		if (!Socket.IsNone()) __GuessSocket();
		return !Socket.IsNone();
	}
	virtual FTransform GetSocketTransform(FName Socket, ERelativeTransformSpace Space = RTS_World) const override
	{
		if (!Socket.IsNone()) __GuessSocket();
		return Super::GetSocketTransform(Socket, Space);
	}
	static void __GuessSocket()
	{
		__Simplified("RepLab has no assets, so this socket is taken to exist, at its mesh's origin.");
	}
};

UCLASS()
class UStaticMeshComponent : public UMeshComponent
{
	GENERATED_BODY()
public:
	UStaticMeshComponent() { BodyInstance.SetCollisionProfileName("BlockAllDynamic"); }
};

UCLASS()
class USkeletalMeshSocket : public UObject
{
	GENERATED_BODY()
public:
	FName SocketName;
	FTransform GetSocketTransform(const USkeletalMeshComponent* Mesh) const { return Mesh->GetComponentTransform(); }
	FVector GetSocketLocation(const USkeletalMeshComponent* Mesh) const { return Mesh->GetComponentLocation(); }
	bool AttachActor(AActor* Actor, USkeletalMeshComponent* Mesh) const
	{
		return Actor != Mesh->GetOwner() &&
			Actor->AttachToComponent(Mesh, FAttachmentTransformRules::SnapToTargetNotIncludingScale, SocketName);
	}
};

UCLASS()
class USkinnedMeshComponent : public UMeshComponent
{
	GENERATED_BODY()
public:
	USkinnedMeshComponent()
	{
		BodyInstance.SetCollisionProfileName("NoCollision");
		bGenerateOverlapEvents = false;
		bAutoActivate = true;
	}
	const USkeletalMeshSocket* GetSocketByName(FName Name) const
	{
		if (!DoesSocketExist(Name)) return nullptr;
		USkeletalMeshSocket* Socket = NewObject<USkeletalMeshSocket>();
		Socket->SocketName = Name;
		return Socket;
	}
};

UCLASS()
class USkeletalMeshComponent : public USkinnedMeshComponent
{
	GENERATED_BODY()
public:
	void SetAllBodiesSimulatePhysics(bool bSimulate) { SetSimulatePhysics(bSimulate); }
};

UCLASS()
class AStaticMeshActor : public AActor
{
	GENERATED_BODY()
public:
	AStaticMeshActor()
	{
		RootComponent = StaticMeshComponent = CreateDefaultSubobject<UStaticMeshComponent>("StaticMeshComponent0");
		StaticMeshComponent->SetCollisionProfileName("BlockAll");
		StaticMeshComponent->SetGenerateOverlapEvents(false);
		StaticMeshComponent->Mobility = EComponentMobility::Static;
		SetCanBeDamaged(false);
	}
	UStaticMeshComponent* GetStaticMeshComponent() const { return StaticMeshComponent; }
	void SetMobility(EComponentMobility::Type Mobility) { StaticMeshComponent->SetMobility(Mobility); }

private:
	UStaticMeshComponent* StaticMeshComponent;
};

UCLASS()
class ATriggerBase : public AActor
{
	GENERATED_BODY()
public:
	UShapeComponent* GetCollisionComponent() const { return Cast<UShapeComponent>(GetRootComponent()); }

protected:
	template<class T> T* __MakeShape()
	{
		T* Shape = CreateDefaultSubobject<T>("CollisionComp");
		Shape->SetCollisionProfileName("Trigger");
		RootComponent = Shape;
		SetHidden(true);
		SetCanBeDamaged(false);
		return Shape;
	}
};

UCLASS()
class ATriggerBox : public ATriggerBase
{
	GENERATED_BODY()
public:
	ATriggerBox() { __MakeShape<UBoxComponent>()->InitBoxExtent(FVector(40)); }
};

UCLASS()
class ATriggerSphere : public ATriggerBase
{
	GENERATED_BODY()
public:
	ATriggerSphere() { __MakeShape<USphereComponent>()->InitSphereRadius(40); }
};

UCLASS()
class ATriggerCapsule : public ATriggerBase
{
	GENERATED_BODY()
public:
	ATriggerCapsule() { __MakeShape<UCapsuleComponent>()->InitCapsuleSize(40, 80); }
};
