// USceneComponent: a place in the world, relative to a parent.

enum class EAttachmentRule : uint8
{
	KeepRelative,
	KeepWorld,
	SnapToTarget
};
enum class EDetachmentRule : uint8
{
	KeepRelative,
	KeepWorld
};
struct FAttachmentTransformRules
{
	EAttachmentRule LocationRule, RotationRule, ScaleRule;
	bool bWeldSimulatedBodies;
	FAttachmentTransformRules(EAttachmentRule Rule, bool bWeld) : FAttachmentTransformRules(Rule, Rule, Rule, bWeld) {}
	FAttachmentTransformRules(EAttachmentRule Location, EAttachmentRule Rotation, EAttachmentRule Scale, bool bWeld)
		: LocationRule(Location), RotationRule(Rotation), ScaleRule(Scale), bWeldSimulatedBodies(bWeld)
	{
	}
	static inline const FAttachmentTransformRules KeepRelativeTransform{EAttachmentRule::KeepRelative, false},
		KeepWorldTransform{EAttachmentRule::KeepWorld, false},
		SnapToTargetIncludingScale{EAttachmentRule::SnapToTarget, false},
		SnapToTargetNotIncludingScale{
			EAttachmentRule::SnapToTarget, EAttachmentRule::SnapToTarget, EAttachmentRule::KeepWorld, false};
};
struct FDetachmentTransformRules
{
	EDetachmentRule LocationRule, RotationRule, ScaleRule;
	bool bCallModify;
	FDetachmentTransformRules(EDetachmentRule Rule, bool bModify) : FDetachmentTransformRules(Rule, Rule, Rule, bModify)
	{
	}
	FDetachmentTransformRules(EDetachmentRule Location, EDetachmentRule Rotation, EDetachmentRule Scale, bool bModify)
		: LocationRule(Location), RotationRule(Rotation), ScaleRule(Scale), bCallModify(bModify)
	{
	}
	static inline const FDetachmentTransformRules KeepRelativeTransform{EDetachmentRule::KeepRelative, true},
		KeepWorldTransform{EDetachmentRule::KeepWorld, true};
};
enum class ETeleportType : uint8
{
	None,
	TeleportPhysics,
	ResetPhysics
};
enum ERelativeTransformSpace : int32
{
	RTS_World,
	RTS_Actor,
	RTS_Component
};
namespace EComponentMobility
{
	enum Type : int32
	{
		Static,
		Stationary,
		Movable
	};
}

// Where the children of a spring arm hang, relative to the arm.
struct __FArmEnd
{
	FVector Location;
	FRotator Rotation;
};

#define __SWEEP_PARAMETERS \
	bool bSweep = false, FHitResult *OutHit = nullptr, ETeleportType Teleport = ETeleportType::None

UCLASS()
class USceneComponent : public UActorComponent
{
	GENERATED_BODY()
public:
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(USceneComponent, AttachParent);
		DOREPLIFETIME(USceneComponent, AttachSocketName);
		DOREPLIFETIME(USceneComponent, RelativeLocation);
		DOREPLIFETIME(USceneComponent, RelativeRotation);
		DOREPLIFETIME(USceneComponent, RelativeScale3D);
		DOREPLIFETIME(USceneComponent, bAbsoluteLocation);
		DOREPLIFETIME(USceneComponent, bAbsoluteRotation);
		DOREPLIFETIME(USceneComponent, bAbsoluteScale);
		DOREPLIFETIME(USceneComponent, bVisible);
	}

	// Attachment.
	USceneComponent* GetAttachParent() const { return AttachParent; }
	FName GetAttachSocketName() const { return AttachSocketName; }
	const TArray<USceneComponent*>& GetAttachChildren() const { return AttachChildren; }
	int32 GetNumChildrenComponents() const { return AttachChildren.Num(); }
	USceneComponent* GetChildComponent(int32 Index) const
	{
		return AttachChildren.IsValidIndex(Index) ? AttachChildren[Index] : nullptr;
	}
	void GetChildrenComponents(bool bIncludeAllDescendants, TArray<USceneComponent*>& Out) const
	{
		Out = AttachChildren;
		for (int32 Index = 0; bIncludeAllDescendants && Index < Out.Num(); ++Index)
			Out.Append(Out[Index]->AttachChildren);
	}
	USceneComponent* GetAttachmentRoot() const
	{
		return AttachParent ? AttachParent->GetAttachmentRoot() : const_cast<USceneComponent*>(this);
	}
	AActor* GetAttachmentRootActor() const { return GetAttachmentRoot()->GetOwner(); }
	AActor* GetAttachParentActor() const { return AttachParent ? AttachParent->GetOwner() : nullptr; }
	bool IsAttachedTo(const USceneComponent* Other) const
	{
		return AttachParent && (AttachParent == Other || AttachParent->IsAttachedTo(Other));
	}
	void SetupAttachment(USceneComponent* Parent, FName Socket = NAME_None)
	{
		if (Parent == AttachParent && Socket == AttachSocketName) return;
		if (ensureMsgf(
				!IsRegistered(), "SetupAttachment is for a component that is not registered. Use AttachToComponent."))
			__Link(Parent, Socket);
	}
	bool AttachToComponent(USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName Socket = NAME_None)
	{
		if (!Parent) return false;
		if (Parent == AttachParent && Socket == AttachSocketName && IsRegistered()) return true;
		const FTransform World = GetComponentTransform();
		if (!__Link(Parent, Socket)) return false;
		if (Rules.LocationRule == EAttachmentRule::SnapToTarget) RelativeLocation = FVector();
		if (Rules.RotationRule == EAttachmentRule::SnapToTarget) RelativeRotation = FRotator();
		if (Rules.ScaleRule == EAttachmentRule::SnapToTarget) RelativeScale3D = FVector(1);
		__Keep(World, Rules.LocationRule == EAttachmentRule::KeepWorld,
			Rules.RotationRule == EAttachmentRule::KeepWorld, Rules.ScaleRule == EAttachmentRule::KeepWorld);
		return true;
	}
	virtual void DetachFromComponent(const FDetachmentTransformRules& Rules)
	{
		if (!AttachParent) return;
		const FTransform World = GetComponentTransform();
		__Link(nullptr, NAME_None);
		__Keep(World, Rules.LocationRule == EDetachmentRule::KeepWorld,
			Rules.RotationRule == EDetachmentRule::KeepWorld, Rules.ScaleRule == EDetachmentRule::KeepWorld);
	}
	// The children go to this component's parent, and stay where they are.
	virtual void DestroyComponent(bool bPromoteChildren = false) override
	{
		for (USceneComponent* Child : TArray<USceneComponent*>(AttachChildren))
		{
			if (!Child->AttachToComponent(AttachParent, FAttachmentTransformRules::KeepWorldTransform))
				Child->DetachFromComponent(FDetachmentTransformRules::KeepWorldTransform);
		}
		DetachFromComponent(FDetachmentTransformRules::KeepWorldTransform);
		Super::DestroyComponent(bPromoteChildren);
	}

	// A socket that does not exist is at the component's own origin.
	virtual bool DoesSocketExist(FName Socket) const { return false; }
	virtual FTransform GetSocketTransform(FName Socket, ERelativeTransformSpace Space = RTS_World) const
	{
		const FTransform Local = __End ? FTransform(__End->Rotation, __End->Location) : FTransform();
		if (Space == RTS_Component) return Local;
		const FTransform World = Local * GetComponentTransform();
		return Space == RTS_Actor && GetOwner() ? World.GetRelativeTransform(GetOwner()->GetActorTransform()) : World;
	}
	virtual FVector GetSocketLocation(FName Socket) const { return GetSocketTransform(Socket).GetLocation(); }
	virtual FRotator GetSocketRotation(FName Socket) const { return GetSocketTransform(Socket).Rotator(); }
	virtual FQuat GetSocketQuaternion(FName Socket) const { return GetSocketTransform(Socket).GetRotation(); }

	// Visibility.
	bool bHiddenInGame;
	virtual bool IsVisible() const { return bVisible && !bHiddenInGame; }
	bool GetVisibleFlag() const { return bVisible; }
	void SetVisibleFlag(bool bInVisible) { bVisible = bInVisible; }
	void SetVisibility(bool bNewVisibility, bool bPropagateToChildren = false)
	{
		if (bVisible != bNewVisibility)
		{
			bVisible = bNewVisibility;
			OnVisibilityChanged();
		}
		if (!bPropagateToChildren) return;
		for (USceneComponent* Child : AttachChildren)
			Child->SetVisibility(bNewVisibility, true);
	}
	void ToggleVisibility(bool bPropagateToChildren = false) { SetVisibility(!bVisible, bPropagateToChildren); }
	void SetHiddenInGame(bool bNewHidden, bool bPropagateToChildren = false)
	{
		bHiddenInGame = bNewHidden;
		if (!bPropagateToChildren) return;
		for (USceneComponent* Child : AttachChildren)
			Child->SetHiddenInGame(bNewHidden, true);
	}

	EComponentMobility::Type Mobility = EComponentMobility::Movable;
	virtual void SetMobility(EComponentMobility::Type NewMobility) { Mobility = NewMobility; }
	EComponentMobility::Type GetMobility() const { return Mobility; }
	UPROPERTY(__Lazy)
	FVector ComponentVelocity;
	virtual FVector GetComponentVelocity() const { return ComponentVelocity; }
	virtual bool IsSimulatingPhysics(FName Bone = NAME_None) const { return false; }

	// These are private from UE 4.24, and older code writes them.
	UPROPERTY(ReplicatedUsing = OnRep_AttachParent, __NumberedLast)
	USceneComponent* AttachParent;
	UPROPERTY(Replicated, __NumberedLast, __Lazy)
	FName AttachSocketName;
	UPROPERTY(ReplicatedUsing = OnRep_Transform, __NumberedLast)
	FVector RelativeLocation;
	UPROPERTY(ReplicatedUsing = OnRep_Transform, __NumberedLast)
	FRotator RelativeRotation;
	UPROPERTY(ReplicatedUsing = OnRep_Transform, __NumberedLast)
	FVector RelativeScale3D{1, 1, 1};
	UPROPERTY(ReplicatedUsing = OnRep_Transform, __NumberedLast)
	bool bAbsoluteLocation;
	UPROPERTY(ReplicatedUsing = OnRep_Transform, __NumberedLast)
	bool bAbsoluteRotation;
	UPROPERTY(ReplicatedUsing = OnRep_Transform, __NumberedLast)
	bool bAbsoluteScale;
	UPROPERTY(ReplicatedUsing = OnRep_Visibility, __NumberedLast)
	bool bVisible = true;
	UPROPERTY(__Lazy)
	TArray<USceneComponent*> AttachChildren;

	__FArmEnd* __End;
	// Changes the parent, and nothing else. It refuses to make a loop.
	bool __Link(USceneComponent* Parent, FName Socket)
	{
		if (Parent && (Parent == this || Parent->IsAttachedTo(this)))
		{
			UE_LOG(LogSceneComponent, Warning, "AttachTo: '%s' cannot be attached to '%s', as that would form a cycle.",
				*GetReadableName(), *Parent->GetReadableName());
			return false;
		}
		AttachSocketName = Socket;
		if (Parent == AttachParent) return true;
		if (AttachParent) AttachParent->AttachChildren.Remove(this);
		AttachParent = Parent;
		if (Parent) Parent->AttachChildren.Add(this);
		return true;
	}
	// After a change of parent, restores the chosen parts of the world transform to what they were.
	void __Keep(const FTransform& World, bool bLocation, bool bRotation, bool bScale);

protected:
	virtual void OnVisibilityChanged() {}

private:
	UFUNCTION()
	void OnRep_AttachParent(USceneComponent* OldParent)
	{
		USceneComponent* Parent = AttachParent;
		AttachParent = OldParent;
		__Link(Parent, AttachSocketName);
		UpdateComponentToWorld();
	}
	UFUNCTION()
	void OnRep_Transform() { UpdateComponentToWorld(); }
	UFUNCTION()
	void OnRep_Visibility() { OnVisibilityChanged(); }
};
