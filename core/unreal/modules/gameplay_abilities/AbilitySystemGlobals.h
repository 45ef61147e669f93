// Finding an actor's ability system, and the project's choice of context and actor info.

__OBJECT_CLASS(UAbilitySystemInterface, UInterface)

class IAbilitySystemInterface
{
public:
	virtual UAbilitySystemComponent* GetAbilitySystemComponent() const = 0;
};

// The project's settings name its subclass. RepLab does not read them, and takes the one that the sources declare.
UClass* __AbilitySystemGlobalsClass();

UCLASS()
class UAbilitySystemGlobals : public UObject
{
	GENERATED_BODY()
public:
	static UAbilitySystemGlobals& Get()
	{
		static UAbilitySystemGlobals* Globals;
		if (!Globals)
		{
			Globals = NewObject<UAbilitySystemGlobals>(GetTransientPackage(), __AbilitySystemGlobalsClass());
			Globals->InitGlobalData();
		}
		return *Globals;
	}
	virtual void InitGlobalData() { __bInitialized = true; }
	bool IsAbilitySystemGlobalsInitialized() const { return __bInitialized; }
	virtual FGameplayAbilityActorInfo* AllocAbilityActorInfo() const { return new FGameplayAbilityActorInfo(); }
	virtual FGameplayEffectContext* AllocGameplayEffectContext() const { return new FGameplayEffectContext(); }
	static UAbilitySystemComponent* GetAbilitySystemComponentFromActor(
		const AActor* Actor, bool bLookForComponent = true)
	{
		if (const IAbilitySystemInterface* Interface = Cast<IAbilitySystemInterface>(Actor))
			return Interface->GetAbilitySystemComponent();
		return Actor && bLookForComponent ? Actor->FindComponentByClass<UAbilitySystemComponent>() : nullptr;
	}
	bool __bInitialized;
};

UCLASS()
class UAbilitySystemBlueprintLibrary : public UObject
{
	GENERATED_BODY()
public:
	static UAbilitySystemComponent* GetAbilitySystemComponent(const AActor* Actor)
	{
		return UAbilitySystemGlobals::GetAbilitySystemComponentFromActor(Actor);
	}
	static void SendGameplayEventToActor(AActor* Actor, FGameplayTag Tag, FGameplayEventData Payload)
	{
		if (auto* AbilitySystem = GetAbilitySystemComponent(Actor)) AbilitySystem->HandleGameplayEvent(Tag, &Payload);
	}
	static float GetFloatAttributeFromAbilitySystemComponent(
		const UAbilitySystemComponent* AbilitySystem, FGameplayAttribute Attribute, bool& bFound)
	{
		bFound = AbilitySystem && AbilitySystem->HasAttributeSetForAttribute(Attribute);
		return bFound ? AbilitySystem->GetNumericAttribute(Attribute) : 0;
	}
	static float GetFloatAttributeBaseFromAbilitySystemComponent(
		const UAbilitySystemComponent* AbilitySystem, FGameplayAttribute Attribute, bool& bFound)
	{
		bFound = AbilitySystem && AbilitySystem->HasAttributeSetForAttribute(Attribute);
		return bFound ? AbilitySystem->GetNumericAttributeBase(Attribute) : 0;
	}
	static float GetFloatAttribute(const AActor* Actor, FGameplayAttribute Attribute, bool& bFound)
	{
		return GetFloatAttributeFromAbilitySystemComponent(GetAbilitySystemComponent(Actor), Attribute, bFound);
	}
	static float GetFloatAttributeBase(const AActor* Actor, FGameplayAttribute Attribute, bool& bFound)
	{
		return GetFloatAttributeBaseFromAbilitySystemComponent(GetAbilitySystemComponent(Actor), Attribute, bFound);
	}
	static bool AddLooseGameplayTags(AActor* Actor, const FGameplayTagContainer& Tags, bool bShouldReplicate = false)
	{
		UAbilitySystemComponent* AbilitySystem = GetAbilitySystemComponent(Actor);
		if (!AbilitySystem) return false;
		AbilitySystem->AddLooseGameplayTags(Tags);
		if (bShouldReplicate) AbilitySystem->AddReplicatedLooseGameplayTags(Tags);
		return true;
	}
	static bool RemoveLooseGameplayTags(AActor* Actor, const FGameplayTagContainer& Tags, bool bShouldReplicate = false)
	{
		UAbilitySystemComponent* AbilitySystem = GetAbilitySystemComponent(Actor);
		if (!AbilitySystem) return false;
		AbilitySystem->RemoveLooseGameplayTags(Tags);
		if (bShouldReplicate) AbilitySystem->RemoveReplicatedLooseGameplayTags(Tags);
		return true;
	}
};
