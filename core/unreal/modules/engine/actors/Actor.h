// AActor.

struct FActorTickFunction
{
	bool bCanEverTick = false;
	bool bStartWithTickEnabled = true;
};
struct FAttachmentTransformRules
{
	bool __bKeepsWorld, __bSnaps;
	static inline const FAttachmentTransformRules KeepRelativeTransform{false, false}, KeepWorldTransform{true, false},
		SnapToTargetNotIncludingScale{false, true}, SnapToTargetIncludingScale{false, true};
};
struct FDetachmentTransformRules
{
	static inline const FDetachmentTransformRules KeepWorldTransform{};
};

void __ListSubobject(const UObject* Holder, UObject* Object, ELifetimeCondition Condition);
void __UnlistSubobject(const UObject* Holder, UObject* Object, bool bDestroyOnClients);
#define __REPLICATES_SUBOBJECTS \
	bool bReplicateUsingRegisteredSubObjectList; \
	bool IsUsingRegisteredSubObjectList() const { return bReplicateUsingRegisteredSubObjectList; } \
	void AddReplicatedSubObject(UObject* Object, ELifetimeCondition Condition = COND_None) \
	{ \
		__ListSubobject(this, Object, Condition); \
	} \
	void RemoveReplicatedSubObject(UObject* Object) { __UnlistSubobject(this, Object, false); } \
	void DestroyReplicatedSubObjectOnRemotePeers(UObject* Object) { __UnlistSubobject(this, Object, true); } \
	virtual bool ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* Flags) \
	{ \
		return false; \
	}

UCLASS()
class AActor : public UObject
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AActor) {}
	FActorTickFunction PrimaryActorTick;
	bool bAlwaysRelevant, bOnlyRelevantToOwner, bNetUseOwnerRelevancy;
	__REPLICATES_SUBOBJECTS
	TEnumAsByte<ENetDormancy> NetDormancy = DORM_Awake;
	float NetPriority = 1, NetUpdateFrequency = 100, MinNetUpdateFrequency = 2, NetCullDistanceSquared = 225000000;
	UPROPERTY(ReplicatedUsing = OnRep_Owner)
	TObjectPtr<AActor> Owner;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		DOREPLIFETIME(AActor, RemoteRole);
		DOREPLIFETIME(AActor, Owner);
		DOREPLIFETIME(AActor, Role);
		DOREPLIFETIME(AActor, Instigator);
		DOREPLIFETIME_CONDITION_NOTIFY(AActor, ReplicatedMovement, COND_SimulatedOrPhysics, REPNOTIFY_Always);
		DOREPLIFETIME(AActor, AttachParent);
		DOREPLIFETIME(AActor, AttachOffset);
		DOREPLIFETIME(AActor, bHidden);
	}
	virtual bool IsSupportedForNetworking() const override { return true; }
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
	{
		if (!bReplicateMovement || AttachParent) return;
		ReplicatedMovement.Location = __Location;
		ReplicatedMovement.Rotation = __Rotation;
		ReplicatedMovement.LinearVelocity = __Velocity;
	}
	virtual ELifetimeCondition AllowActorComponentToReplicate(const UActorComponent* Component) const
	{
		return Component->GetReplicationCondition();
	}
	void SetReplicatedComponentNetCondition(const UActorComponent* Component, ELifetimeCondition Condition)
	{
		__ListSubobject(this, const_cast<UActorComponent*>(Component), Condition);
	}
	template<class T> T* FindComponentByClass() const
	{
		for (UActorComponent* Component : __Components)
			if (T* Found = Cast<T>(Component)) return Found;
		return nullptr;
	}
	template<class T> void GetComponents(TArray<T*>& Out) const
	{
		Out.Reset();
		for (UActorComponent* Component : __Components)
			if (T* Found = Cast<T>(Component)) Out.Add(Found);
	}
	template<class T> T* GetComponentByClass() const { return FindComponentByClass<T>(); }
	UNetConnection* GetNetConnection() const;
	FTimerManager& GetWorldTimerManager() const { return GetWorld()->GetTimerManager(); }
	ENetRole GetLocalRole() const { return Role; }
	ENetRole GetRemoteRole() const { return RemoteRole; }
	bool HasAuthority() const { return Role == ROLE_Authority; }
	ENetMode GetNetMode() const { return ::GetWorld()->GetNetMode(); }
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	bool GetIsReplicated() const { return bReplicates; }
	void SetReplicates(bool bInReplicates)
	{
		if (!__bInitialized)
			UE_LOG(LogActor, Warning,
				"SetReplicates called on non-initialized actor %s. Directly setting bReplicates is the correct "
				"procedure for pre-init actors.",
				*GetName());
		if (HasAuthority() && bReplicates != bInReplicates)
		{
			bReplicates = bInReplicates;
			RemoteRole = bReplicates ? ROLE_SimulatedProxy : ROLE_None;
		}
	}
	void SetAutonomousProxy(bool bAutonomous)
	{
		if (bReplicates) RemoteRole = bAutonomous ? ROLE_AutonomousProxy : ROLE_SimulatedProxy;
	}
	void SetNetUpdateFrequency(float Frequency) { NetUpdateFrequency = Frequency; }
	float GetNetUpdateFrequency() const { return NetUpdateFrequency; }
	void SetMinNetUpdateFrequency(float Frequency) { MinNetUpdateFrequency = Frequency; }
	float GetNetCullDistanceSquared() const { return NetCullDistanceSquared; }
	void SetNetCullDistanceSquared(float DistanceSquared) { NetCullDistanceSquared = DistanceSquared; }
	void __Hurry(bool bWake);
	void ForceNetUpdate()
	{
		FlushNetDormancy();
		__Hurry(false);
	}
	void FlushNetDormancy()
	{
		if (!HasAuthority() || NetDormancy <= DORM_Awake) return;
		__Hurry(true);
		if (NetDormancy == DORM_Initial) NetDormancy = DORM_DormantAll;
	}
	void SetNetDormancy(ENetDormancy Dormancy)
	{
		if (!HasAuthority()) return;
		if (Dormancy <= DORM_Awake) FlushNetDormancy();
		NetDormancy = Dormancy;
	}

	AActor* GetOwner() const { return Owner; }
	template<class T> T* GetOwner() const { return Cast<T>(GetOwner()); }
	bool IsOwnedBy(const AActor* Other) const
	{
		for (const AActor* Link = this; Link; Link = Link->Owner)
			if (Link == Other) return true;
		return false;
	}
	virtual void SetOwner(AActor* NewOwner)
	{
		if (NewOwner && NewOwner->IsOwnedBy(this))
		{
			UE_LOG(LogSpawn, Error, "SetOwner(): Failed to set '%s' owner of '%s' because it would cause an Owner loop",
				*NewOwner->GetName(), *GetName());
			return;
		}
		Owner = NewOwner;
	}
	bool HasLocalNetOwner() const
	{
		const AActor* Top = this;
		while (Top->Owner)
			Top = Top->Owner;
		auto* Controller = Cast<AController>(Top);
		return Controller && Controller->IsLocalController();
	}
	APawn* GetInstigator() const { return Instigator ? Instigator.Get() : Cast<APawn>(const_cast<AActor*>(this)); }
	void SetInstigator(APawn* NewInstigator) { Instigator = NewInstigator; }
	UFUNCTION()
	virtual void OnRep_Owner() {}

	FVector GetActorLocation() const
	{
		return AttachParent ? AttachParent->GetActorLocation() + AttachOffset : __Location;
	}
	bool SetActorLocation(const FVector& Location, bool bSweep = false)
	{
		__Location = Location;
		if (AttachParent) AttachOffset = Location - AttachParent->GetActorLocation();
		return true;
	}
	void AddActorWorldOffset(const FVector& Offset, bool bSweep = false)
	{
		SetActorLocation(GetActorLocation() + Offset);
	}
	FRotator GetActorRotation() const { return __Rotation; }
	bool SetActorRotation(const FRotator& Rotation)
	{
		__Rotation = Rotation;
		return true;
	}
	FVector GetActorForwardVector() const { return __Rotation.Vector(); }
	FTransform GetActorTransform() const { return FTransform(__Rotation, GetActorLocation()); }
	FVector GetVelocity() const { return __Velocity; }
	double GetDistanceTo(const AActor* Other) const { return FMath::Sqrt(GetSquaredDistanceTo(Other)); }
	double GetSquaredDistanceTo(const AActor* Other) const
	{
		return Other ? FVector::DistSquared(GetActorLocation(), Other->GetActorLocation()) : 0;
	}
	USceneComponent* GetRootComponent() const { return RootComponent; }
	bool SetRootComponent(USceneComponent* Component)
	{
		RootComponent = Component;
		return true;
	}
	void __FinishConstruction()
	{
		if (!RootComponent) RootComponent = FindComponentByClass<USceneComponent>();
		if (!RootComponent) RootComponent = CreateDefaultSubobject<USceneComponent>("DefaultSceneRoot");
		for (UActorComponent* Component : __Components)
			Component->__bRegistered = true;
	}

	bool IsHidden() const { return bHidden; }
	void SetHidden(bool bInHidden) { bHidden = bInHidden; }
	virtual void SetActorHiddenInGame(bool bNewHidden) { bHidden = bNewHidden; }
	bool GetActorEnableCollision() const { return bActorEnableCollision; }
	void SetActorEnableCollision(bool bEnable) { bActorEnableCollision = bEnable; }

	AActor* GetAttachParentActor() const { return AttachParent; }
	bool AttachToActor(AActor* Parent, const FAttachmentTransformRules& Rules, FName Socket = NAME_None)
	{
		for (AActor* Link = Parent; Link; Link = Link->AttachParent)
			if (Link == this) return false;
		if (!Parent) return false;
		AttachOffset = Rules.__bSnaps
			? FVector::ZeroVector
			: GetActorLocation() - (Rules.__bKeepsWorld ? Parent->GetActorLocation() : FVector::ZeroVector);
		AttachParent = Parent;
		return true;
	}
	bool AttachToComponent(USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName Socket = NAME_None)
	{
		return Parent && AttachToActor(Parent->GetOwner(), Rules);
	}
	void DetachFromActor(const FDetachmentTransformRules& Rules)
	{
		__Location = GetActorLocation();
		AttachParent = nullptr;
	}
	UFUNCTION()
	void __OnRep_AttachParent(AActor* Old)
	{
		if (Old && !AttachParent) __Location = Old->GetActorLocation() + AttachOffset;
	}

	void SetReplicateMovement(bool bReplicate) { bReplicateMovement = bReplicate; }
	void SetReplicatingMovement(bool bReplicate) { bReplicateMovement = bReplicate; }
	bool IsReplicatingMovement() const { return bReplicateMovement; }
	const FRepMovement& GetReplicatedMovement() const { return ReplicatedMovement; }
	FRepMovement& GetReplicatedMovement_Mutable() { return ReplicatedMovement; }
	virtual void PostNetReceiveLocationAndRotation()
	{
		__Location = ReplicatedMovement.Location;
		__Rotation = ReplicatedMovement.Rotation;
	}
	virtual void PostNetReceiveVelocity(const FVector& Velocity) { __Velocity = Velocity; }
	UFUNCTION()
	virtual void OnRep_ReplicatedMovement()
	{
		PostNetReceiveVelocity(ReplicatedMovement.LinearVelocity);
		PostNetReceiveLocationAndRotation();
	}

	void FinishSpawning(const FTransform& Transform)
	{
		__Location = Transform.GetLocation();
		__Rotation = Transform.Rotator();
		__Finish();
	}
	void __Finish();
	void SetLifeSpan(float Seconds)
	{
		if (HasAuthority())
			GetWorldTimerManager().SetTimer(
				__LifeSpan, FTimerDelegate::CreateWeakLambda(this, [this] { Destroy(); }), Seconds);
	}
	bool Destroy();
	bool IsNetStartupActor() const;
	bool HasActorBegunPlay() const { return __bBegunPlay; }
	void SetActorTickEnabled(bool bEnabled) { PrimaryActorTick.bStartWithTickEnabled = bEnabled; }
	virtual void PreInitializeComponents() {}
	virtual void PostInitializeComponents() {}
	virtual void PostNetInit() {}
	virtual void Tick(float DeltaSeconds) {}
	virtual void Destroyed() {}
	FVector __Location, __Velocity;
	FRotator __Rotation;
	FTimerHandle __LifeSpan;
	TArray<UActorComponent*> __Components;
	bool __bInitialized, __bBegunPlay, __bComponentsPlay;
	void __BeginPlay()
	{
		__bComponentsPlay = true;
		for (UActorComponent* Component : TArray<UActorComponent*>(__Components))
			Component->__Begin();
		BeginPlay();
		__bBegunPlay = true;
	}
	void __EndPlay()
	{
		Destroyed();
		if (__bBegunPlay) EndPlay(EEndPlayReason::Destroyed);
		for (UActorComponent* Component : TArray<UActorComponent*>(__Components))
			Component->__End();
	}

protected:
	virtual void BeginPlay() {}
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) {}
	bool bReplicates, bReplicateMovement;
	TObjectPtr<USceneComponent> RootComponent;

private:
	UPROPERTY(Replicated)
	TEnumAsByte<ENetRole> RemoteRole;
	UPROPERTY(Replicated)
	TEnumAsByte<ENetRole> Role = ROLE_Authority;
	UPROPERTY(Replicated)
	TObjectPtr<APawn> Instigator;
	UPROPERTY(ReplicatedUsing = OnRep_ReplicatedMovement)
	FRepMovement ReplicatedMovement;
	UPROPERTY(ReplicatedUsing = __OnRep_AttachParent)
	TObjectPtr<AActor> AttachParent;
	UPROPERTY(Replicated)
	FVector_NetQuantize100 AttachOffset;
	UPROPERTY(Replicated)
	bool bHidden;
	bool bActorEnableCollision = true;
};
