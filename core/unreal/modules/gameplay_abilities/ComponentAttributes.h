// The ability system component's attribute sets. With no effects, a current value follows its base value.

class UAbilitySystemComponent : public __extension
{
public:
	UPROPERTY(Replicated)
	TArray<UAttributeSet*> SpawnedAttributes;
	const TArray<UAttributeSet*>& GetSpawnedAttributes() const { return SpawnedAttributes; }
	TArray<UAttributeSet*>& GetSpawnedAttributes_Mutable() { return SpawnedAttributes; }
	void AddSpawnedAttribute(UAttributeSet* Set)
	{
		if (!IsValid(Set) || SpawnedAttributes.Contains(Set)) return;
		SpawnedAttributes.Add(Set);
		if (IsUsingRegisteredSubObjectList()) AddReplicatedSubObject(Set);
	}
	void RemoveSpawnedAttribute(UAttributeSet* Set)
	{
		if (SpawnedAttributes.Remove(Set) > 0) RemoveReplicatedSubObject(Set);
	}
	void RemoveAllSpawnedAttributes()
	{
		while (!SpawnedAttributes.IsEmpty())
			RemoveSpawnedAttribute(SpawnedAttributes.Last());
	}
	template<class T> const T* AddAttributeSetSubobject(T* Set)
	{
		AddSpawnedAttribute(Set);
		return Set;
	}
	const UAttributeSet* GetAttributeSubobject(TSubclassOf<UAttributeSet> Class) const
	{
		for (const UAttributeSet* Set : SpawnedAttributes)
			if (Set && Set->IsA(Class)) return Set;
		return nullptr;
	}
	const UAttributeSet* GetAttributeSet(TSubclassOf<UAttributeSet> Class) const
	{
		return GetAttributeSubobject(Class);
	}
	const UAttributeSet* GetOrCreateAttributeSubobject(TSubclassOf<UAttributeSet> Class)
	{
		if (Class && !GetAttributeSubobject(Class)) AddSpawnedAttribute(NewObject<UAttributeSet>(GetOwner(), Class));
		return GetAttributeSubobject(Class);
	}
	const UAttributeSet* InitStats(TSubclassOf<UAttributeSet> Class, const UObject* DataTable)
	{
		if (DataTable) __Unsupported("setting attributes from a data table");
		return GetOrCreateAttributeSubobject(Class);
	}
	template<class T> const T* GetSet() const { return Cast<T>(GetAttributeSubobject(T::StaticClass())); }
	template<class T> const T* GetSetChecked() const { return CastChecked<T>(GetAttributeSubobject(T::StaticClass())); }
	template<class T> const T* AddSet() { return Cast<T>(GetOrCreateAttributeSubobject(T::StaticClass())); }

	UAttributeSet* __SetOf(const FGameplayAttribute& Attribute) const
	{
		return const_cast<UAttributeSet*>(GetAttributeSubobject(Attribute.GetAttributeSetClass()));
	}
	bool HasAttributeSetForAttribute(FGameplayAttribute Attribute) const { return __SetOf(Attribute) != nullptr; }
	float GetNumericAttribute(const FGameplayAttribute& Attribute) const
	{
		return __SetOf(Attribute) ? Attribute.GetNumericValue(__SetOf(Attribute)) : 0;
	}
	float GetNumericAttributeChecked(const FGameplayAttribute& Attribute) const
	{
		check(HasAttributeSetForAttribute(Attribute));
		return GetNumericAttribute(Attribute);
	}
	float GetGameplayAttributeValue(FGameplayAttribute Attribute, bool& bFound) const
	{
		bFound = HasAttributeSetForAttribute(Attribute);
		return GetNumericAttribute(Attribute);
	}
	float GetNumericAttributeBase(const FGameplayAttribute& Attribute) const
	{
		return __SetOf(Attribute) ? __AttributeIn(__SetOf(Attribute), Attribute.AttributeName)->GetBaseValue() : 0;
	}
	void SetNumericAttributeBase(const FGameplayAttribute& Attribute, float NewBase)
	{
		UAttributeSet* Set = __SetOf(Attribute);
		if (!ensureMsgf(Set, "Unable to get attribute set for attribute %s", *Attribute.AttributeName)) return;
		Set->PreAttributeBaseChange(Attribute, NewBase);
		const float OldBase = GetNumericAttributeBase(Attribute), OldValue = GetNumericAttribute(Attribute);
		Attribute.GetGameplayAttributeData(Set)->SetBaseValue(NewBase);
		float NewValue = NewBase;
		Attribute.SetNumericValueChecked(NewValue, Set);
		__Announce(Attribute, NewValue, OldValue);
		Set->PostAttributeBaseChange(Attribute, OldBase, NewBase);
	}
	void ApplyModToAttribute(const FGameplayAttribute& Attribute, TEnumAsByte<EGameplayModOp::Type> Op, float Magnitude)
	{
		if (IsOwnerActorAuthoritative()) ApplyModToAttributeUnsafe(Attribute, Op, Magnitude);
	}
	void ApplyModToAttributeUnsafe(
		const FGameplayAttribute& Attribute, TEnumAsByte<EGameplayModOp::Type> Op, float Magnitude)
	{
		float Base = GetNumericAttributeBase(Attribute);
		if (Op == EGameplayModOp::Additive) Base += Magnitude;
		if (Op == EGameplayModOp::Multiplicitive) Base *= Magnitude;
		if (Op == EGameplayModOp::Division && !FMath::IsNearlyZero(Magnitude)) Base /= Magnitude;
		if (Op == EGameplayModOp::Override) Base = Magnitude;
		SetNumericAttributeBase(Attribute, Base);
	}
	void SetBaseAttributeValueFromReplication(
		const FGameplayAttribute& Attribute, const FGameplayAttributeData& New, const FGameplayAttributeData& Old)
	{
		__Announce(Attribute, New.GetCurrentValue(), Old.GetCurrentValue());
	}
	void SetBaseAttributeValueFromReplication(const FGameplayAttribute& Attribute, const FGameplayAttributeData& New)
	{
		SetBaseAttributeValueFromReplication(Attribute, New, New);
	}
	FOnGameplayAttributeValueChange& GetGameplayAttributeValueChangeDelegate(FGameplayAttribute Attribute)
	{
		return __AttributeListeners.FindOrAdd(Attribute);
	}
	void __Announce(const FGameplayAttribute& Attribute, float NewValue, float OldValue)
	{
		if (auto* Listeners = __AttributeListeners.Find(Attribute))
			Listeners->Broadcast(FOnAttributeChangeData{Attribute, NewValue, OldValue, nullptr});
	}
	TMap<FGameplayAttribute, FOnGameplayAttributeValueChange> __AttributeListeners;
};
