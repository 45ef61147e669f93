// UActorComponent.

enum ELevelTick
{
	LEVELTICK_All = 2
};
using FActorComponentTickFunction = FActorTickFunction;

UCLASS()
class UActorComponent : public UObject
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(UActorComponent)
	{
		if (AActor* Owner = GetOwner()) Owner->__Components.Add(this);
	}
	__REPLICATES_SUBOBJECTS
	FActorComponentTickFunction PrimaryComponentTick;
	template<class T = AActor> T* GetOwner() const { return Cast<T>(GetTypedOuter<AActor>()); }
	ENetRole GetOwnerRole() const { return GetOwner() ? GetOwner()->GetLocalRole() : ROLE_None; }
	ENetMode GetNetMode() const { return ::GetWorld()->GetNetMode(); }
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	bool GetIsReplicated() const { return __bReplicates; }
	void SetIsReplicated(bool bReplicate) { __bReplicates = bReplicate; }
	void SetIsReplicatedByDefault(bool bReplicate) { __bReplicates = bReplicate; }
	virtual bool IsSupportedForNetworking() const override { return __bReplicates; }
	virtual ELifetimeCondition GetReplicationCondition() const { return COND_None; }
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) {}
	void SetComponentTickEnabled(bool bEnabled) { PrimaryComponentTick.bStartWithTickEnabled = bEnabled; }
	bool HasBegunPlay() const { return __bBegunPlay; }
	void RegisterComponent()
	{
		__bRegistered = true;
		if (GetOwner() && GetOwner()->__bComponentsPlay) __Begin();
	}
	void DestroyComponent()
	{
		__End();
		if (AActor* Owner = GetOwner()) Owner->__Components.Remove(this);
		MarkAsGarbage();
	}
	virtual void ReadyForReplication() { __bReady = true; }
	bool IsReadyForReplication() const { return __bReady; }
	virtual void BeginPlay() {}
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) {}
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) {}

	void __Begin()
	{
		if (!__bRegistered || __bBegunPlay) return;
		if (__bReplicates && !__bReady) ReadyForReplication();
		__bBegunPlay = true;
		BeginPlay();
	}
	void __End()
	{
		if (__bBegunPlay)
		{
			__bBegunPlay = false;
			EndPlay(EEndPlayReason::Destroyed);
		}
	}
	void __Tick(float DeltaTime)
	{
		if (__bBegunPlay && PrimaryComponentTick.bCanEverTick && PrimaryComponentTick.bStartWithTickEnabled)
			TickComponent(DeltaTime, LEVELTICK_All, &PrimaryComponentTick);
	}
	bool __bReplicates, __bRegistered, __bReady, __bBegunPlay;
};
