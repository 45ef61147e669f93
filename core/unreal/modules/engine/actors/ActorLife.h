// An actor's life: its hooks, its components, its ticking and its end.

using FActorDestroyedSignature = __TDynamicMulticastDelegate<void(AActor*)>;
using FActorEndPlaySignature = __TDynamicMulticastDelegate<void(AActor*, EEndPlayReason::Type)>;

class AActor : __extension
{
public:
	// The hooks, in the order in which they run.
	virtual void PreRegisterAllComponents() {}
	virtual void PostRegisterAllComponents() {}
	virtual void PostActorCreated() {}
	virtual void OnConstruction(const FTransform& Transform) {}
	virtual void PreInitializeComponents()
	{
		if (AutoReceiveInput != EAutoReceiveInput::Disabled) __FGame::Get().GiveToPlayer(this, AutoReceiveInput - 1);
	}
	virtual void PostInitializeComponents() {}
	virtual void PostNetInit() {}
	// Starts the life span and the tick, and begins play for the components.
	virtual void BeginPlay();
	virtual void Tick(float DeltaSeconds) {}
	virtual void Destroyed()
	{
		RouteEndPlay(EEndPlayReason::Destroyed);
		OnDestroyed.Broadcast(this);
	}
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason)
	{
		if (!__bBegunPlay) return;
		__bBegunPlay = false;
		OnEndPlay.Broadcast(this, EndPlayReason);
		__EndComponents();
	}
	virtual void Reset() {}
	UPROPERTY(__Lazy)
	FActorDestroyedSignature OnDestroyed;
	UPROPERTY(__Lazy)
	FActorEndPlaySignature OnEndPlay;

	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	void FinishSpawning(const FTransform& Transform, bool bIsDefaultTransform = false);
	void DispatchBeginPlay(bool bFromLevelStreaming = false);
	void RouteEndPlay(const EEndPlayReason::Type EndPlayReason);
	bool Destroy(bool bNetForce = false, bool bShouldModifyLevel = true);
	void K2_DestroyActor() { Destroy(); }
	bool IsActorInitialized() const { return __bInitialized; }
	bool IsActorBeginningPlay() const { return __bBeginningPlay && !__bBegunPlay && !__bBeingDestroyed; }
	bool HasActorBegunPlay() const { return __bBegunPlay; }
	bool IsActorBeingDestroyed() const { return __bBeingDestroyed; }
	bool IsPendingKillPending() const { return __bBeingDestroyed; }
	float CreationTime;
	float GetGameTimeSinceCreation() const { return ::GetWorld()->GetTimeSeconds() - CreationTime; }

	float InitialLifeSpan;
	virtual void SetLifeSpan(float Seconds)
	{
		InitialLifeSpan = Seconds;
		if (!__bInitialized || !(HasAuthority() || GetTearOff())) return;
		GetWorldTimerManager().SetTimer(TimerHandle_LifeSpanExpired, this, &AActor::LifeSpanExpired, Seconds);
	}
	virtual float GetLifeSpan() const
	{
		return FMath::Max(GetWorldTimerManager().GetTimerRemaining(TimerHandle_LifeSpanExpired), 0.f);
	}
	virtual void LifeSpanExpired() { Destroy(); }

	FActorTickFunction PrimaryActorTick;
	float CustomTimeDilation = 1;
	float GetActorTimeDilation() const { return CustomTimeDilation; }
	bool CanEverTick() const { return PrimaryActorTick.bCanEverTick; }
	virtual void SetActorTickEnabled(bool bEnabled)
	{
		if (CanEverTick()) PrimaryActorTick.SetTickFunctionEnable(bEnabled);
	}
	bool IsActorTickEnabled() const { return PrimaryActorTick.IsTickFunctionEnabled(); }
	void SetActorTickInterval(float Interval) { PrimaryActorTick.TickInterval = Interval; }
	float GetActorTickInterval() const { return PrimaryActorTick.TickInterval; }
	void SetTickGroup(ETickingGroup Group) { PrimaryActorTick.TickGroup = Group; }
	__TICK_PREREQUISITES

	template<class T> T* FindComponentByClass() const
	{
		for (UActorComponent* Component : __Components)
			if (T* Found = Cast<T>(Component)) return Found;
		return nullptr;
	}
	UActorComponent* FindComponentByClass(const UClass* Class) const
	{
		for (UActorComponent* Component : __Components)
			if (Class && Component->IsA(Class)) return Component;
		return nullptr;
	}
	template<class T> T* GetComponentByClass() const { return FindComponentByClass<T>(); }
	UActorComponent* GetComponentByClass(const UClass* Class) const { return FindComponentByClass(Class); }
	template<class T> T* FindComponentByTag(FName Tag) const
	{
		return Cast<T>(FindComponentByTag(T::StaticClass(), Tag));
	}
	UActorComponent* FindComponentByTag(const UClass* Class, FName Tag) const
	{
		const TArray<UActorComponent*> Found = GetComponentsByTag(Class, Tag);
		return Found.IsEmpty() ? nullptr : Found[0];
	}
	UActorComponent* FindComponentByInterface(const UClass* Interface) const
	{
		const TArray<UActorComponent*> Found = GetComponentsByInterface(Interface);
		return Found.IsEmpty() ? nullptr : Found[0];
	}
	TSet<UActorComponent*> GetComponents() const
	{
		TSet<UActorComponent*> All;
		for (UActorComponent* Component : __Components)
			All.Add(Component);
		return All;
	}
	template<class T> void GetComponents(TArray<T*>& Out, bool bIncludeFromChildActors = false) const
	{
		GetComponents<T>(T::StaticClass(), Out);
	}
	template<class T>
	void GetComponents(const UClass* Class, TArray<T*>& Out, bool bIncludeFromChildActors = false) const
	{
		Out.Reset();
		for (UActorComponent* Component : __Components)
			if (Class && Component->IsA(Class) && Cast<T>(Component)) Out.Add(Cast<T>(Component));
	}
	template<class T> void GetComponents(TArray<TObjectPtr<T>>& Out, bool bIncludeFromChildActors = false) const
	{
		Out.Reset();
		for (T* Component : TInlineComponentArray<T*>(this))
			Out.Add(Component);
	}
	template<class T = UActorComponent, class F> void ForEachComponent(bool bIncludeFromChildActors, F Visit) const
	{
		for (T* Component : TInlineComponentArray<T*>(this))
			Visit(Component);
	}
	TArray<UActorComponent*> GetComponentsByClass(const UClass* Class) const
	{
		TArray<UActorComponent*> Found;
		GetComponents(Class, Found);
		return Found;
	}
	TArray<UActorComponent*> K2_GetComponentsByClass(const UClass* Class) const { return GetComponentsByClass(Class); }
	TArray<UActorComponent*> GetComponentsByTag(const UClass* Class, FName Tag) const
	{
		return GetComponentsByClass(Class).FilterByPredicate(
			[Tag](const UActorComponent* Component) { return Component->ComponentHasTag(Tag); });
	}
	TArray<UActorComponent*> GetComponentsByInterface(const UClass* Interface) const
	{
		return __Components.FilterByPredicate([Interface](const UActorComponent* Component) {
			return Component->GetClass()->ImplementsInterface(Interface);
		});
	}
	void AddOwnedComponent(UActorComponent* Component) { __Components.AddUnique(Component); }
	void AddInstanceComponent(UActorComponent* Component)
	{
		Component->CreationMethod = EComponentCreationMethod::Instance;
	}
	UActorComponent* AddComponentByClass(
		TSubclassOf<UActorComponent> Class, bool bManualAttachment, const FTransform& Relative, bool bDeferredFinish)
	{
		if (!Class) return nullptr;
		UActorComponent* Component = NewObject<UActorComponent>(this, Class);
		if (!bDeferredFinish) FinishAddComponent(Component, bManualAttachment, Relative);
		return Component;
	}
	void FinishAddComponent(UActorComponent* Component, bool bManualAttachment, const FTransform& Relative)
	{
		if (USceneComponent* Scene = Cast<USceneComponent>(Component))
		{
			if (!bManualAttachment) Scene->SetupAttachment(RootComponent);
			Scene->SetRelativeTransform(Relative);
		}
		if (Component->bAutoRegister) Component->RegisterComponent();
	}

	TArray<UActorComponent*> __Components;
	bool __bInitialized, __bBeginningPlay, __bBegunPlay, __bBeingDestroyed;
	void __FinishConstruction();
	void __AddDefaultRoot() { RootComponent = CreateDefaultSubobject<USceneComponent>("DefaultSceneRoot"); }
	void __EndComponents();
	// What UWorld::DestroyActor does before it unregisters the components.
	void __Leave()
	{
		Destroyed();
		TArray<AActor*> Attached;
		GetAttachedActors(Attached);
		for (AActor* Child : Attached)
			Child->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
		if (__IsAttached()) DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
		UpdateOverlaps();
		SetOwner(nullptr);
	}

protected:
	UPROPERTY(__Lazy)
	FTimerHandle TimerHandle_LifeSpanExpired;
};

template<class T, int32 NumElements = 24> struct TInlineComponentArray : TArray<T>
{
	TInlineComponentArray() {}
	TInlineComponentArray(const AActor* Actor, bool bIncludeFromChildActors = false)
	{
		if (Actor) Actor->GetComponents(static_cast<TArray<T>&>(*this));
	}
};
