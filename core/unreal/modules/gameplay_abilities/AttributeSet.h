// Attributes, their sets, and the macros that a set is written with.

USTRUCT()
struct FGameplayAttributeData
{
	GENERATED_BODY()
	FGameplayAttributeData() {}
	FGameplayAttributeData(float Value) : BaseValue(Value), CurrentValue(Value) {}
	float GetBaseValue() const { return BaseValue; }
	float GetCurrentValue() const { return CurrentValue; }
	virtual void SetBaseValue(float NewValue) { BaseValue = NewValue; }
	virtual void SetCurrentValue(float NewValue) { CurrentValue = NewValue; }

protected:
	UPROPERTY()
	float BaseValue;
	UPROPERTY()
	float CurrentValue;
};

// The class that declares the member of this name, which may be a base of Class.
UClass* __DeclaringClass(UClass* Class, const FString& Name);
FGameplayAttributeData* __AttributeIn(const UAttributeSet* Set, const FString& Name, bool bMarksDirty = false);

USTRUCT()
struct FGameplayAttribute
{
	GENERATED_BODY()
	FGameplayAttribute() {}
	FGameplayAttribute(UClass* Class, const FString& Name) : AttributeName(Name), __Class(__DeclaringClass(Class, Name))
	{
	}
	UPROPERTY()
	FString AttributeName;
	bool IsValid() const { return __Class != nullptr; }
	FString GetName() const { return AttributeName; }
	UClass* GetAttributeSetClass() const { return __Class; }
	FGameplayAttributeData* GetGameplayAttributeData(UAttributeSet* Set) const
	{
		return __AttributeIn(Set, AttributeName, true);
	}
	FGameplayAttributeData* GetGameplayAttributeDataChecked(UAttributeSet* Set) const
	{
		return GetGameplayAttributeData(Set);
	}
	float GetNumericValue(const UAttributeSet* Set) const
	{
		return __AttributeIn(Set, AttributeName)->GetCurrentValue();
	}
	float GetNumericValueChecked(const UAttributeSet* Set) const { return GetNumericValue(Set); }
	void SetNumericValueChecked(float& NewValue, UAttributeSet* Set) const
	{
		const float OldValue = GetNumericValue(Set);
		Set->PreAttributeChange(*this, NewValue);
		GetGameplayAttributeData(Set)->SetCurrentValue(NewValue);
		Set->PostAttributeChange(*this, OldValue, NewValue);
	}
	__DEFAULT_EQUALITY(FGameplayAttribute)
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		__Unsupported("sending an FGameplayAttribute");
		return false;
	}
	UClass* __Class;
};
__NET_SERIALIZED_AND_COMPARED(FGameplayAttribute)

struct FOnAttributeChangeData
{
	FGameplayAttribute Attribute;
	float NewValue, OldValue;
	const FGameplayEffectModCallbackData* GEModData;
};
using FOnGameplayAttributeValueChange = TMulticastDelegate<void(const FOnAttributeChangeData&)>;

UCLASS()
class UAttributeSet : public UObject
{
	GENERATED_BODY()
public:
	virtual bool IsSupportedForNetworking() const override { return true; }
	virtual void PreAttributeBaseChange(const FGameplayAttribute& Attribute, float& NewValue) const {}
	virtual void PreAttributeChange(const FGameplayAttribute& Attribute, float& NewValue) {}
	virtual void PostAttributeChange(const FGameplayAttribute& Attribute, float OldValue, float NewValue) {}
	virtual void PostAttributeBaseChange(const FGameplayAttribute& Attribute, float OldValue, float NewValue) const {}
	AActor* GetOwningActor() const { return CastChecked<AActor>(GetOuter()); }
	UAbilitySystemComponent* GetOwningAbilitySystemComponent() const
	{
		return UAbilitySystemGlobals::GetAbilitySystemComponentFromActor(GetOwningActor());
	}
	UAbilitySystemComponent* GetOwningAbilitySystemComponentChecked() const
	{
		UAbilitySystemComponent* AbilitySystem = GetOwningAbilitySystemComponent();
		checkf(
			AbilitySystem, "%s, which owns %s, has no ability system component.", *GetOuter()->GetName(), *GetName());
		return AbilitySystem;
	}
	FGameplayAbilityActorInfo* GetActorInfo() const
	{
		UAbilitySystemComponent* AbilitySystem = GetOwningAbilitySystemComponent();
		return AbilitySystem ? AbilitySystem->AbilityActorInfo.Get() : nullptr;
	}
};

#define GAMEPLAYATTRIBUTE_PROPERTY_GETTER(Class, Property) \
	static FGameplayAttribute Get##Property##Attribute() { return FGameplayAttribute(Class::StaticClass(), #Property); }
#define GAMEPLAYATTRIBUTE_VALUE_GETTER(Property) \
	float Get##Property() const { return Property.GetCurrentValue(); }
#define GAMEPLAYATTRIBUTE_VALUE_SETTER(Property) \
	void Set##Property(float NewVal) \
	{ \
		UAbilitySystemComponent* AbilityComp = GetOwningAbilitySystemComponent(); \
		if (ensure(AbilityComp)) AbilityComp->SetNumericAttributeBase(Get##Property##Attribute(), NewVal); \
	}
#define GAMEPLAYATTRIBUTE_VALUE_INITTER(Property) \
	void Init##Property(float NewVal) \
	{ \
		Property.SetBaseValue(NewVal); \
		Property.SetCurrentValue(NewVal); \
	}
#define ATTRIBUTE_ACCESSORS_BASIC(Class, Property) \
	GAMEPLAYATTRIBUTE_PROPERTY_GETTER(Class, Property) \
	GAMEPLAYATTRIBUTE_VALUE_GETTER(Property) \
	GAMEPLAYATTRIBUTE_VALUE_SETTER(Property) \
	GAMEPLAYATTRIBUTE_VALUE_INITTER(Property)
// Early UE4 code gives no old value.
#define GAMEPLAYATTRIBUTE_REPNOTIFY(Class, Property, ...) \
	{ \
		GetOwningAbilitySystemComponentChecked()->SetBaseAttributeValueFromReplication( \
			FGameplayAttribute(Class::StaticClass(), #Property), Property __VA_OPT__(, ) __VA_ARGS__); \
	}
