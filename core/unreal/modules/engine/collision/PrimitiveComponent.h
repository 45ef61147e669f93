// UPrimitiveComponent: collision settings, overlaps and hits. No setting here is replicated.

using FComponentBeginOverlapSignature = __TDynamicMulticastDelegate<void(
	UPrimitiveComponent*, AActor*, UPrimitiveComponent*, int32, bool, const FHitResult&)>;
using FComponentEndOverlapSignature =
	__TDynamicMulticastDelegate<void(UPrimitiveComponent*, AActor*, UPrimitiveComponent*, int32)>;
using FComponentHitSignature =
	__TDynamicMulticastDelegate<void(UPrimitiveComponent*, AActor*, UPrimitiveComponent*, FVector, const FHitResult&)>;

UCLASS()
class UPrimitiveComponent : public USceneComponent
{
	GENERATED_BODY()
public:
	FBodyInstance BodyInstance;
	virtual ECollisionEnabled::Type GetCollisionEnabled() const override
	{
		const bool bIsOff = GetOwner() && !GetOwner()->GetActorEnableCollision();
		return bIsOff ? ECollisionEnabled::NoCollision : BodyInstance.CollisionEnabled;
	}
	virtual void SetCollisionEnabled(ECollisionEnabled::Type Type)
	{
		if (BodyInstance.CollisionEnabled == Type) return;
		BodyInstance.CollisionEnabled = Type;
		__Customize();
	}
	FName GetCollisionProfileName() const { return BodyInstance.CollisionProfileName; }
	virtual void SetCollisionProfileName(FName Name, bool bUpdateOverlaps = true)
	{
		BodyInstance.SetCollisionProfileName(Name);
		__BodyChanged(bUpdateOverlaps);
	}
	virtual ECollisionChannel GetCollisionObjectType() const override { return BodyInstance.ObjectType; }
	virtual void SetCollisionObjectType(ECollisionChannel Channel)
	{
		BodyInstance.ObjectType = Channel;
		__Customize();
	}
	ECollisionResponse GetCollisionResponseToChannel(ECollisionChannel Channel) const
	{
		return BodyInstance.__Responses.GetResponse(Channel);
	}
	const FCollisionResponseContainer& GetCollisionResponseToChannels() const { return BodyInstance.__Responses; }
	virtual void SetCollisionResponseToChannel(ECollisionChannel Channel, ECollisionResponse Response)
	{
		BodyInstance.__Responses.SetResponse(Channel, Response);
		__Customize();
	}
	virtual void SetCollisionResponseToAllChannels(ECollisionResponse Response)
	{
		SetCollisionResponseToChannels(Response);
	}
	virtual void SetCollisionResponseToChannels(const FCollisionResponseContainer& Responses)
	{
		BodyInstance.__Responses = Responses;
		__Customize();
	}

	// Overlaps. Both components must generate the events.
	UPROPERTY(__Lazy)
	FComponentBeginOverlapSignature OnComponentBeginOverlap;
	UPROPERTY(__Lazy)
	FComponentEndOverlapSignature OnComponentEndOverlap;
	bool bGenerateOverlapEvents = true;
	bool GetGenerateOverlapEvents() const { return bGenerateOverlapEvents; }
	void SetGenerateOverlapEvents(bool bGenerate) { bGenerateOverlapEvents = bGenerate; }
	void UpdateOverlaps() { __BodyChanged(true); }
	bool IsOverlappingComponent(const UPrimitiveComponent* Other) const
	{
		return __Overlapping().Contains(const_cast<UPrimitiveComponent*>(Other));
	}
	bool IsOverlappingActor(const AActor* Other) const
	{
		for (UPrimitiveComponent* Component : __Overlapping())
			if (Component->GetOwner() == Other) return true;
		return false;
	}
	void GetOverlappingComponents(TArray<UPrimitiveComponent*>& Out) const { Out = __Overlapping(); }
	void GetOverlappingActors(TArray<AActor*>& Out, TSubclassOf<AActor> Filter = nullptr) const
	{
		Out.Reset();
		for (UPrimitiveComponent* Component : __Overlapping())
			if (!Filter || Component->GetOwner()->IsA(Filter)) Out.AddUnique(Component->GetOwner());
	}
	void GetOverlappingActors(TSet<AActor*>& Out, TSubclassOf<AActor> Filter = nullptr) const
	{
		Out.Reset();
		for (UPrimitiveComponent* Component : __Overlapping())
			if (!Filter || Component->GetOwner()->IsA(Filter)) Out.Add(Component->GetOwner());
	}

	// Hits, which come from moves that sweep.
	UPROPERTY(__Lazy)
	FComponentHitSignature OnComponentHit;
	UPROPERTY(__Lazy)
	TArray<AActor*> MoveIgnoreActors;
	UPROPERTY(__Lazy)
	TArray<UPrimitiveComponent*> MoveIgnoreComponents;
	void IgnoreActorWhenMoving(AActor* Actor, bool bShouldIgnore)
	{
		MoveIgnoreActors.Remove(Actor);
		if (bShouldIgnore && Actor) MoveIgnoreActors.Add(Actor);
	}
	void IgnoreComponentWhenMoving(UPrimitiveComponent* Component, bool bShouldIgnore)
	{
		MoveIgnoreComponents.Remove(Component);
		if (bShouldIgnore && Component) MoveIgnoreComponents.Add(Component);
	}
	const TArray<AActor*>& GetMoveIgnoreActors() const { return MoveIgnoreActors; }
	void ClearMoveIgnoreActors() { MoveIgnoreActors.Reset(); }

	// There is no physics, so these only keep their settings, or say what would have happened.
	virtual void SetSimulatePhysics(bool bSimulate)
	{
		__bSimulates = bSimulate;
		if (bSimulate)
			__Simplified(
				"RepLab has no physics, so this component stays where it is. In Unreal it would fall and be pushed.");
	}
	virtual bool IsSimulatingPhysics(FName Bone = NAME_None) const override { return __bSimulates; }
	virtual void SetEnableGravity(bool bEnable) { BodyInstance.bEnableGravity = bEnable; }
	virtual bool IsGravityEnabled() const { return BodyInstance.bEnableGravity; }
	virtual void SetNotifyRigidBodyCollision(bool bNotify) { BodyInstance.bNotifyRigidBodyCollision = bNotify; }

	// Actors that came with the level get no events for the overlaps that they start with.
	virtual void __Arrive() override
	{
		__BodyChanged(true, !GetOwner()->IsNetStartupActor() || CreationMethod != EComponentCreationMethod::Native);
	}
	void __BodyChanged(bool bUpdateOverlaps, bool bNotify = true);
	TArray<UPrimitiveComponent*> __Overlapping() const;
	void __Customize()
	{
		BodyInstance.CollisionProfileName = "Custom";
		__BodyChanged(true);
	}
	// A handler may destroy either actor, and a destroyed actor gets no further events.
	void __BeginOverlap(UPrimitiveComponent* Other, bool bIsFirstOfActors, const FHitResult* SweepHit)
	{
		AActor *Actor = GetOwner(), *OtherActor = Other->GetOwner();
		const FHitResult Hit = SweepHit ? *SweepHit : FHitResult();
		OnComponentBeginOverlap.Broadcast(this, OtherActor, Other, 0, SweepHit != nullptr, Hit);
		if (IsValid(Other))
			Other->OnComponentBeginOverlap.Broadcast(
				Other, Actor, this, 0, SweepHit != nullptr, SweepHit ? __Reversed(Hit) : Hit);
		if (!bIsFirstOfActors) return;
		Actor->__BeginOverlap(OtherActor);
		OtherActor->__BeginOverlap(Actor);
	}
	void __EndOverlap(UPrimitiveComponent* Other, bool bIsLastOfActors)
	{
		AActor *Actor = GetOwner(), *OtherActor = Other->GetOwner();
		if (IsValid(this)) OnComponentEndOverlap.Broadcast(this, OtherActor, Other, 0);
		if (IsValid(Other)) Other->OnComponentEndOverlap.Broadcast(Other, Actor, this, 0);
		if (!bIsLastOfActors) return;
		Actor->__EndOverlap(OtherActor);
		OtherActor->__EndOverlap(Actor);
	}
	void __Hit(const FHitResult& Hit)
	{
		UPrimitiveComponent* Other = Hit.GetComponent();
		if (!Other || !GetOwner()) return;
		GetOwner()->__Hit(this, Other, true, Hit);
		if (IsValid(Other) && Other->GetOwner()) Other->GetOwner()->__Hit(Other, this, false, __Reversed(Hit));
	}
	// The same hit, as the other component sees it.
	FHitResult __Reversed(FHitResult Hit)
	{
		Hit.Normal = -Hit.Normal;
		Hit.ImpactNormal = -Hit.ImpactNormal;
		Hit.HitObjectHandle = FActorInstanceHandle(GetOwner());
		Hit.Component = this;
		return Hit;
	}
	bool __bSimulates;
};

class USceneComponent : __extension
{
public:
	virtual ECollisionEnabled::Type GetCollisionEnabled() const { return ECollisionEnabled::NoCollision; }
	virtual ECollisionChannel GetCollisionObjectType() const { return ECC_WorldDynamic; }
	bool IsCollisionEnabled() const { return GetCollisionEnabled() != ECollisionEnabled::NoCollision; }
	bool IsQueryCollisionEnabled() const
	{
		const ECollisionEnabled::Type Type = GetCollisionEnabled();
		return Type == ECollisionEnabled::QueryOnly || Type == ECollisionEnabled::QueryAndPhysics ||
			Type == ECollisionEnabled::QueryAndProbe;
	}
};
