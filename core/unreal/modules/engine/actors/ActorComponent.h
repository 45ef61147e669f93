// UActorComponent: registration, the hooks of its life, activation and ticking, and what it replicates.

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
		if (Channel && IsA<AActor>()) Channel->__ReachedEngineFor = this; \
		return false; \
	}

enum class EComponentCreationMethod : uint8
{
	Native,
	SimpleConstructionScript,
	UserConstructionScript,
	Instance
};
using FActorComponentActivatedSignature = __TDynamicMulticastDelegate<void(UActorComponent*, bool)>;
using FActorComponentDeactivateSignature = __TDynamicMulticastDelegate<void(UActorComponent*)>;

UCLASS()
class UActorComponent : public UObject
{
	GENERATED_BODY()
public:
	UActorComponent() { __JoinOwner(); }
	template<class T = AActor> T* GetOwner() const { return Cast<T>(__FindOwner()); }
	UPROPERTY(__Lazy)
	TArray<FName> ComponentTags;
	bool ComponentHasTag(FName Tag) const { return !Tag.IsNone() && ComponentTags.Contains(Tag); }
	FString GetReadableName() const { return GetNameSafe(GetOwner()) + "." + GetName(); }
	EComponentCreationMethod CreationMethod;

	// Replication.
	__REPLICATES_SUBOBJECTS
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		DOREPLIFETIME(UActorComponent, bIsActive);
		DOREPLIFETIME(UActorComponent, bReplicates);
	}
	ENetRole GetOwnerRole() const { return GetOwner() ? GetOwner()->GetLocalRole() : ROLE_None; }
	bool IsNetSimulating() const { return GetIsReplicated() && GetOwnerRole() != ROLE_Authority; }
	ENetMode GetNetMode() const { return ::GetWorld()->GetNetMode(); }
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	bool GetIsReplicated() const { return bReplicates; }
	void SetIsReplicated(bool bReplicate) { bReplicates = bReplicate; }
	void SetIsReplicatedByDefault(bool bReplicate) { bReplicates = bReplicate; }
	// A default subobject can be found by its name already.
	void SetNetAddressable()
	{
		if (!HasAnyFlags(RF_DefaultSubObject)) __Unsupported("SetNetAddressable on a component made at run time");
	}
	virtual bool IsSupportedForNetworking() const override { return bReplicates; }
	virtual ELifetimeCondition GetReplicationCondition() const { return COND_None; }
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) {}
	virtual void ReadyForReplication() {}
	bool IsReadyForReplication() const { return __bReady; }

	// The hooks, in the order in which they run.
	virtual void OnComponentCreated() {}
	virtual void OnRegister() {}
	virtual void InitializeComponent() {}
	virtual void BeginPlay() {}
	// The component is in play, and so is its actor.
	virtual void __Arrive() {}
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) {}
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) {}
	virtual void UninitializeComponent() {}
	virtual void OnUnregister() {}
	virtual void OnComponentDestroyed(bool bDestroyingHierarchy) {}

	bool bAutoRegister = true, bWantsInitializeComponent;
	bool HasBeenCreated() const { return __bCreated; }
	bool IsRegistered() const { return __bRegistered; }
	bool HasBeenInitialized() const { return __bInitialized; }
	bool HasBegunPlay() const { return __bBegunPlay; }
	bool IsBeingDestroyed() const { return __bBeingDestroyed || (GetOwner() && GetOwner()->IsActorBeingDestroyed()); }
	void RegisterComponent();
	void RegisterComponentWithWorld(UWorld* World) { RegisterComponent(); }
	void UnregisterComponent();
	virtual void DestroyComponent(bool bPromoteChildren = false)
	{
		if (__bBeingDestroyed) return;
		__bBeingDestroyed = true;
		__Destroy();
		if (AActor* Owner = GetOwner())
		{
			Owner->__Components.Remove(this);
			if (Owner->GetRootComponent() == this) Owner->SetRootComponent(nullptr);
		}
		MarkAsGarbage();
	}

	// Activation.
	bool bAutoActivate;
	UPROPERTY(__Lazy)
	FActorComponentActivatedSignature OnComponentActivated;
	UPROPERTY(__Lazy)
	FActorComponentDeactivateSignature OnComponentDeactivated;
	bool IsActive() const { return bIsActive; }
	void SetActiveFlag(bool bNewIsActive) { bIsActive = bNewIsActive; }
	virtual bool ShouldActivate() const { return !IsActive(); }
	virtual void Activate(bool bReset = false)
	{
		if (!bReset && !ShouldActivate()) return;
		SetComponentTickEnabled(true);
		bIsActive = true;
		OnComponentActivated.Broadcast(this, bReset);
	}
	virtual void Deactivate()
	{
		if (ShouldActivate()) return;
		SetComponentTickEnabled(false);
		bIsActive = false;
		OnComponentDeactivated.Broadcast(this);
	}
	virtual void SetActive(bool bNewActive, bool bReset = false)
	{
		if (bNewActive)
			Activate(bReset);
		else
			Deactivate();
	}
	virtual void ToggleActive() { SetActive(!IsActive()); }
	virtual void SetAutoActivate(bool bNewAutoActivate)
	{
		if (!__bRegistered || (GetOwner() && !GetOwner()->IsActorInitialized()))
			bAutoActivate = bNewAutoActivate;
		else
			UE_LOG(
				LogActorComponent, Warning, "SetAutoActivate called on component %s after construction!", *GetName());
	}
	UFUNCTION()
	virtual void OnRep_IsActive() { SetComponentTickEnabled(IsActive()); }

	// Ticking.
	UPROPERTY(__Lazy)
	FActorComponentTickFunction PrimaryComponentTick;
	virtual void SetComponentTickEnabled(bool bEnabled)
	{
		if (PrimaryComponentTick.bCanEverTick) PrimaryComponentTick.SetTickFunctionEnable(bEnabled);
	}
	virtual bool IsComponentTickEnabled() const { return PrimaryComponentTick.IsTickFunctionEnabled(); }
	void SetComponentTickInterval(float Interval) { PrimaryComponentTick.TickInterval = Interval; }
	void SetComponentTickIntervalAndCooldown(float Interval)
	{
		PrimaryComponentTick.UpdateTickIntervalAndCoolDown(Interval);
	}
	float GetComponentTickInterval() const { return PrimaryComponentTick.TickInterval; }
	void SetTickGroup(ETickingGroup Group) { PrimaryComponentTick.TickGroup = Group; }
	__TICK_PREREQUISITES

	bool __bCreated, __bRegistered, __bInitialized, __bReady, __bBegunPlay, __bBeingDestroyed;
	AActor* __FindOwner() const;
	void __JoinOwner();
	void __Destroy();

private:
	UPROPERTY(ReplicatedUsing = OnRep_IsActive, __NumberedLast)
	bool bIsActive;
	UPROPERTY(Replicated, __NumberedLast)
	bool bReplicates;
};
