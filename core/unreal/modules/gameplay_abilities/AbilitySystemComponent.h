// UAbilitySystemComponent as a home for state: actor info, attributes, tags and granted abilities.

enum class EGameplayEffectReplicationMode : uint8
{
	Minimal,
	Mixed,
	Full
};

TArray<UAttributeSet*> __AttributeSetsIn(const UObject* Outer);

UCLASS()
class UAbilitySystemComponent : public UActorComponent, public IGameplayTagAssetInterface
{
	GENERATED_BODY()
public:
	UAbilitySystemComponent()
	{
		SetIsReplicatedByDefault(true);
		bWantsInitializeComponent = bAutoActivate = PrimaryComponentTick.bCanEverTick = true;
		ActivatableAbilities.Owner = ReplicatedLooseTags.Owner = this;
	}
	virtual void OnRegister() override
	{
		Super::OnRegister();
		if (AbilityActorInfo) return;
		AbilityActorInfo = TSharedPtr<FGameplayAbilityActorInfo>(UAbilitySystemGlobals::Get().AllocAbilityActorInfo());
	}
	virtual void InitializeComponent() override
	{
		Super::InitializeComponent();
		InitAbilityActorInfo(GetOwner(), GetOwner());
		for (UAttributeSet* Set : __AttributeSetsIn(GetOwner()))
			AddSpawnedAttribute(Set);
	}
	// The component stops ticking after its first tick, unless a subclass has something to tick for.
	virtual bool GetShouldTick() const { return false; }
	void UpdateShouldTick() { SetActive(GetShouldTick()); }
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override
	{
		UpdateShouldTick();
	}

	// Replication. The mode decides only who gets effects.
	EGameplayEffectReplicationMode ReplicationMode = EGameplayEffectReplicationMode::Full;
	virtual void SetReplicationMode(EGameplayEffectReplicationMode Mode) { ReplicationMode = Mode; }
	virtual void ForceReplication() { GetOwner()->ForceNetUpdate(); }
	virtual void ForceAvatarReplication()
	{
		if (AvatarActor) AvatarActor->ForceNetUpdate();
	}
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(UAbilitySystemComponent, OwnerActor);
		DOREPLIFETIME(UAbilitySystemComponent, AvatarActor);
		DOREPLIFETIME(UAbilitySystemComponent, SpawnedAttributes);
		DOREPLIFETIME(UAbilitySystemComponent, ReplicatedLooseTags);
		DOREPLIFETIME_CONDITION(UAbilitySystemComponent, ActivatableAbilities, COND_ReplayOrOwner);
	}
	virtual bool ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* Flags) override
	{
		return Channel->ReplicateSubobjectList(SpawnedAttributes, *Bunch, *Flags);
	}

	// The actor info.
	TSharedPtr<FGameplayAbilityActorInfo> AbilityActorInfo;
	virtual bool IsOwnerActorAuthoritative() const { return !IsNetSimulating(); }
	AActor* GetOwnerActor() const { return OwnerActor; }
	AActor* GetAvatarActor_Direct() const { return AvatarActor; }
	AActor* GetAvatarActor() const { return __ActorInfo().AvatarActor.Get(); }
	void SetOwnerActor(AActor* Actor) { OwnerActor = Actor; }
	void SetAvatarActor_Direct(AActor* Actor) { AvatarActor = Actor; }
	void SetAvatarActor(AActor* Actor) { InitAbilityActorInfo(OwnerActor, Actor); }
	virtual void InitAbilityActorInfo(AActor* InOwnerActor, AActor* InAvatarActor)
	{
		const bool bAvatarChanged = InAvatarActor != GetAvatarActor();
		AbilityActorInfo->InitFromActor(InOwnerActor, InAvatarActor, this);
		OwnerActor = InOwnerActor;
		AvatarActor = InAvatarActor;
		if (!bAvatarChanged) return;
		for (const FGameplayAbilitySpec& Spec : ActivatableAbilities.Items)
			if (Spec.Ability) Spec.__Receiver()->OnAvatarSet(AbilityActorInfo.Get(), Spec);
	}
	void RefreshAbilityActorInfo()
	{
		__ActorInfo().InitFromActor(__ActorInfo().OwnerActor.Get(), GetAvatarActor(), this);
	}
	virtual void ClearActorInfo()
	{
		__ActorInfo().ClearActorInfo();
		OwnerActor = AvatarActor = nullptr;
	}
	virtual void OnPlayerControllerSet() {}
	UFUNCTION()
	void OnRep_OwningActor()
	{
		if (OwnerActor == __ActorInfo().OwnerActor.Get() && AvatarActor == GetAvatarActor()) return;
		if (OwnerActor)
			InitAbilityActorInfo(OwnerActor, AvatarActor);
		else
			ClearActorInfo();
	}
	FGameplayAbilityActorInfo& __ActorInfo() const
	{
		checkf(AbilityActorInfo.IsValid(), "%s has no actor info until it is registered.", *GetName());
		return *AbilityActorInfo;
	}

	// Effects. Without a Blueprint an effect's class is usually null, and the engine then does nothing.
	virtual FGameplayEffectContextHandle MakeEffectContext() const
	{
		FGameplayEffectContextHandle Context(UAbilitySystemGlobals::Get().AllocGameplayEffectContext());
		if (AbilityActorInfo) Context.AddInstigator(AbilityActorInfo->OwnerActor.Get(), GetAvatarActor());
		return Context;
	}
	virtual FGameplayEffectSpecHandle MakeOutgoingSpec(
		TSubclassOf<UGameplayEffect> Class, float Level, FGameplayEffectContextHandle Context) const
	{
		if (Class) __Unsupported("gameplay effects");
		return {};
	}

	// Events.
	TMap<FGameplayTag, FGameplayEventMulticastDelegate> GenericGameplayEventCallbacks;
	virtual int32 HandleGameplayEvent(FGameplayTag Tag, const FGameplayEventData* Payload)
	{
		__RefuseTriggers(Tag, true);
		if (auto* Listeners = GenericGameplayEventCallbacks.Find(Tag)) Listeners->Broadcast(Payload);
		return 0;
	}

	UPROPERTY(ReplicatedUsing = OnRep_OwningActor)
	TObjectPtr<AActor> OwnerActor;
	UPROPERTY(ReplicatedUsing = OnRep_OwningActor)
	TObjectPtr<AActor> AvatarActor;
};
