// The abilities that an ability system component has been granted. The list goes to the owning client.

class UAbilitySystemComponent : public __extension
{
public:
	FGameplayAbilitySpecHandle GiveAbility(const FGameplayAbilitySpec& Spec)
	{
		if (!IsValid(Spec.Ability))
		{
			UE_LOG(LogAbilitySystem, Error, "GiveAbility called with an invalid Ability Class.");
			return {};
		}
		if (!IsOwnerActorAuthoritative())
		{
			UE_LOG(LogAbilitySystem, Error, "GiveAbility called on ability %s on the client, not allowed!",
				*Spec.Ability->GetName());
			return {};
		}
		FGameplayAbilitySpec& Owned = ActivatableAbilities.Items.Add_GetRef(Spec);
		OnGiveAbility(Owned);
		MarkAbilitySpecDirty(Owned);
		return Owned.Handle;
	}
	FGameplayAbilitySpec BuildAbilitySpecFromClass(
		TSubclassOf<UGameplayAbility> Class, int32 Level = 0, int32 InputID = -1)
	{
		return FGameplayAbilitySpec(Class, Level, InputID);
	}
	FGameplayAbilitySpecHandle K2_GiveAbility(TSubclassOf<UGameplayAbility> Class, int32 Level = 0, int32 InputID = -1)
	{
		return GiveAbility(BuildAbilitySpecFromClass(Class, Level, InputID));
	}
	void ClearAbility(const FGameplayAbilitySpecHandle& Handle)
	{
		if (!IsOwnerActorAuthoritative())
		{
			UE_LOG(LogAbilitySystem, Error, "Attempted to call ClearAbility() on the client. This is not allowed!");
			return;
		}
		FGameplayAbilitySpec* Spec = FindAbilitySpecFromHandle(Handle);
		if (!Spec) return;
		OnRemoveAbility(*Spec);
		ActivatableAbilities.Items.RemoveAllSwap(
			[&](const FGameplayAbilitySpec& Held) { return Held.Handle == Handle; });
		ActivatableAbilities.MarkArrayDirty();
	}
	// No ability is ever running, so this clears it at once.
	void SetRemoveAbilityOnEnd(FGameplayAbilitySpecHandle Handle) { ClearAbility(Handle); }
	void ClearAllAbilities()
	{
		TArray<FGameplayAbilitySpecHandle> Handles;
		GetAllAbilities(Handles);
		for (const FGameplayAbilitySpecHandle& Handle : Handles)
			ClearAbility(Handle);
	}
	void MarkAbilitySpecDirty(FGameplayAbilitySpec& Spec, bool bWasAddOrRemove = false)
	{
		if (IsOwnerActorAuthoritative()) ActivatableAbilities.MarkItemDirty(Spec);
	}

	TArray<FGameplayAbilitySpec>& GetActivatableAbilities() { return ActivatableAbilities.Items; }
	const TArray<FGameplayAbilitySpec>& GetActivatableAbilities() const { return ActivatableAbilities.Items; }
	void GetAllAbilities(TArray<FGameplayAbilitySpecHandle>& Handles) const
	{
		Handles.Reset();
		for (const FGameplayAbilitySpec& Spec : ActivatableAbilities.Items)
			Handles.Add(Spec.Handle);
	}
	template<class P> FGameplayAbilitySpec* __FindSpec(P Matches) const
	{
		return const_cast<FGameplayAbilitySpec*>(ActivatableAbilities.Items.FindByPredicate(Matches));
	}
	FGameplayAbilitySpec* FindAbilitySpecFromHandle(FGameplayAbilitySpecHandle Handle) const
	{
		return __FindSpec([&](const FGameplayAbilitySpec& Spec) { return Spec.Handle == Handle; });
	}
	FGameplayAbilitySpec* FindAbilitySpecFromClass(TSubclassOf<UGameplayAbility> Class) const
	{
		return __FindSpec(
			[&](const FGameplayAbilitySpec& Spec) { return Spec.Ability && Spec.Ability->GetClass() == Class; });
	}
	FGameplayAbilitySpec* FindAbilitySpecFromInputID(int32 InputID) const
	{
		return __FindSpec(
			[&](const FGameplayAbilitySpec& Spec) { return InputID != INDEX_NONE && Spec.InputID == InputID; });
	}

	void __RefuseTriggers(const FGameplayTag& Tag, bool bIsEvent) const
	{
		for (const FGameplayAbilitySpec& Spec : ActivatableAbilities.Items)
			if (Spec.Ability) Spec.Ability->__RefuseTrigger(Tag, bIsEvent);
	}
	virtual void OnGiveAbility(FGameplayAbilitySpec& Spec)
	{
		if (!Spec.Ability) return;
		if (Spec.Ability->GetReplicationPolicy() == EGameplayAbilityReplicationPolicy::ReplicateYes)
			__Unsupported("granting an ability whose instances replicate");
		if (Spec.Ability->GetInstancingPolicy() == EGameplayAbilityInstancingPolicy::InstancedPerActor)
			Spec.NonReplicatedInstances = {NewObject<UGameplayAbility>(GetOwner(), Spec.Ability->GetClass())};
		Spec.__Receiver()->OnGiveAbility(AbilityActorInfo.Get(), Spec);
	}
	virtual void OnRemoveAbility(FGameplayAbilitySpec& Spec)
	{
		if (Spec.Ability) Spec.__Receiver()->OnRemoveAbility(AbilityActorInfo.Get(), Spec);
	}
	UFUNCTION()
	virtual void OnRep_ActivateAbilities() {}
	UPROPERTY(ReplicatedUsing = OnRep_ActivateAbilities)
	FGameplayAbilitySpecContainer ActivatableAbilities;
};
