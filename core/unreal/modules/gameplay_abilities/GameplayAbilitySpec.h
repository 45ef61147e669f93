// Abilities as far as granting goes. None can be activated.

USTRUCT()
struct FGameplayAbilitySpecHandle
{
	GENERATED_BODY()
	bool IsValid() const { return Handle != INDEX_NONE; }
	void GenerateNewHandle()
	{
		static int32 Last;
		Handle = ++Last;
	}
	FString ToString() const { return IsValid() ? FString::FromInt(Handle) : FString("Invalid"); }
	__DEFAULT_EQUALITY(FGameplayAbilitySpecHandle)

private:
	UPROPERTY()
	int32 Handle = INDEX_NONE;
};

namespace EGameplayAbilityInstancingPolicy
{
	enum Type : int32
	{
		NonInstanced,
		InstancedPerActor,
		InstancedPerExecution
	};
}

namespace EGameplayAbilityReplicationPolicy
{
	enum Type : int32
	{
		ReplicateNo,
		ReplicateYes
	};
}
namespace EGameplayAbilityTriggerSource
{
	enum Type : int32
	{
		GameplayEvent,
		OwnedTagAdded,
		OwnedTagPresent
	};
}
struct FAbilityTriggerData
{
	FGameplayTag TriggerTag;
	TEnumAsByte<EGameplayAbilityTriggerSource::Type> TriggerSource;
};

UCLASS()
class UGameplayAbility : public UObject
{
	GENERATED_BODY()
public:
	FGameplayTagContainer AbilityTags;
	const FGameplayTagContainer& GetAssetTags() const { return AbilityTags; }
	void SetAssetTags(const FGameplayTagContainer& Tags) { AbilityTags = Tags; }
	EGameplayAbilityInstancingPolicy::Type GetInstancingPolicy() const { return InstancingPolicy; }
	EGameplayAbilityReplicationPolicy::Type GetReplicationPolicy() const { return ReplicationPolicy; }
	// A trigger on a tag answers to that tag's children too.
	void __RefuseTrigger(const FGameplayTag& Tag, bool bIsEvent) const
	{
		for (const FAbilityTriggerData& Trigger : AbilityTriggers)
		{
			const bool bWantsEvent = Trigger.TriggerSource == EGameplayAbilityTriggerSource::GameplayEvent;
			if (bWantsEvent == bIsEvent && Tag.MatchesTag(Trigger.TriggerTag))
				__Unsupported("activating an ability, which this triggers");
		}
	}
	bool IsInstantiated() const { return !HasAnyFlags(RF_ClassDefaultObject); }
	const FGameplayAbilityActorInfo* GetCurrentActorInfo() const { return CurrentActorInfo; }
	FGameplayAbilitySpecHandle GetCurrentAbilitySpecHandle() const { return CurrentSpecHandle; }
	AActor* GetOwningActorFromActorInfo() const
	{
		return CurrentActorInfo ? CurrentActorInfo->OwnerActor.Get() : nullptr;
	}
	AActor* GetAvatarActorFromActorInfo() const
	{
		return CurrentActorInfo ? CurrentActorInfo->AvatarActor.Get() : nullptr;
	}
	UAbilitySystemComponent* GetAbilitySystemComponentFromActorInfo() const
	{
		return CurrentActorInfo ? CurrentActorInfo->AbilitySystemComponent.Get() : nullptr;
	}
	virtual void OnGiveAbility(const FGameplayAbilityActorInfo* ActorInfo, const FGameplayAbilitySpec& Spec)
	{
		if (IsInstantiated())
		{
			CurrentActorInfo = ActorInfo;
			CurrentSpecHandle = Spec.Handle;
		}
		if (ActorInfo && ActorInfo->AvatarActor.IsValid()) OnAvatarSet(ActorInfo, Spec);
	}
	virtual void OnAvatarSet(const FGameplayAbilityActorInfo* ActorInfo, const FGameplayAbilitySpec& Spec) {}
	virtual void OnRemoveAbility(const FGameplayAbilityActorInfo* ActorInfo, const FGameplayAbilitySpec& Spec) {}

protected:
	TArray<FAbilityTriggerData> AbilityTriggers;
	TEnumAsByte<EGameplayAbilityReplicationPolicy::Type> ReplicationPolicy;
	TEnumAsByte<EGameplayAbilityInstancingPolicy::Type> InstancingPolicy =
		EGameplayAbilityInstancingPolicy::InstancedPerExecution;
	const FGameplayAbilityActorInfo* CurrentActorInfo;
	FGameplayAbilitySpecHandle CurrentSpecHandle;
};

USTRUCT()
struct FGameplayAbilitySpec : FFastArraySerializerItem
{
	GENERATED_BODY()
	FGameplayAbilitySpec() {}
	FGameplayAbilitySpec(
		UGameplayAbility* InAbility, int32 InLevel = 1, int32 InInputID = INDEX_NONE, UObject* InSourceObject = nullptr)
		: Ability(InAbility), Level(InLevel), InputID(InInputID), SourceObject(InSourceObject)
	{
		Handle.GenerateNewHandle();
	}
	FGameplayAbilitySpec(TSubclassOf<UGameplayAbility> Class, int32 InLevel = 1, int32 InInputID = INDEX_NONE,
		UObject* InSourceObject = nullptr)
		: FGameplayAbilitySpec(
			  Class ? Class->GetDefaultObject<UGameplayAbility>() : nullptr, InLevel, InInputID, InSourceObject)
	{
	}
	UPROPERTY()
	FGameplayAbilitySpecHandle Handle;
	UPROPERTY()
	TObjectPtr<UGameplayAbility> Ability;
	UPROPERTY()
	int32 Level = 1;
	UPROPERTY()
	int32 InputID = INDEX_NONE;
	UPROPERTY()
	TWeakObjectPtr<UObject> SourceObject;
	UPROPERTY()
	FGameplayTagContainer DynamicAbilityTags;
	// Always empty, as an ability that replicates is refused.
	UPROPERTY()
	TArray<TObjectPtr<UGameplayAbility>> ReplicatedInstances;
	TArray<TObjectPtr<UGameplayAbility>> NonReplicatedInstances;
	bool InputPressed;

	FGameplayTagContainer& GetDynamicSpecSourceTags() { return DynamicAbilityTags; }
	const FGameplayTagContainer& GetDynamicSpecSourceTags() const { return DynamicAbilityTags; }
	bool IsActive() const { return false; }
	UGameplayAbility* GetPrimaryInstance() const
	{
		return NonReplicatedInstances.IsEmpty() ? nullptr : NonReplicatedInstances[0].Get();
	}
	UGameplayAbility* __Receiver() const { return GetPrimaryInstance() ? GetPrimaryInstance() : Ability.Get(); }
	void PostReplicatedAdd(const FGameplayAbilitySpecContainer& Array) { Array.Owner->OnGiveAbility(*this); }
	void PreReplicatedRemove(const FGameplayAbilitySpecContainer& Array) { Array.Owner->OnRemoveAbility(*this); }
};

USTRUCT()
struct FGameplayAbilitySpecContainer : FFastArraySerializer
{
	GENERATED_BODY()
	UPROPERTY()
	TArray<FGameplayAbilitySpec> Items;
	UAbilitySystemComponent* Owner;
	bool NetDeltaSerialize(FNetDeltaSerializeInfo& Info) { return FastArrayDeltaSerialize(Items, Info, *this); }
};
template<>
struct TStructOpsTypeTraits<FGameplayAbilitySpecContainer> : TStructOpsTypeTraitsBase2<FGameplayAbilitySpecContainer>
{
	enum
	{
		WithNetDeltaSerializer = true
	};
};

// The engine's lock puts off changes to the list. Here a change under a range-for is a fault instead.
#define ABILITYLIST_SCOPE_LOCK()
