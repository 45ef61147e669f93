// The ability system component's tags. A loose tag stays on its machine. A replicated one is held by clients alone.

class UAbilitySystemComponent : public __extension
{
public:
	int32 GetTagCount(FGameplayTag Tag) const { return GameplayTagCountContainer.GetTagCount(Tag); }
	int32 GetGameplayTagCount(FGameplayTag Tag) const { return GetTagCount(Tag); }
	const FGameplayTagContainer& GetOwnedGameplayTags() const
	{
		return GameplayTagCountContainer.GetExplicitGameplayTags();
	}
	virtual void GetOwnedGameplayTags(FGameplayTagContainer& Tags) const override { Tags = GetOwnedGameplayTags(); }
	virtual bool HasMatchingGameplayTag(FGameplayTag Tag) const override { return GetTagCount(Tag) > 0; }

	void UpdateTagMap(const FGameplayTag& Tag, int32 Delta)
	{
		if (Delta > 0) __RefuseTriggers(Tag, false);
		if (GameplayTagCountContainer.UpdateTagCount(Tag, Delta)) OnTagUpdated(Tag, Delta > 0);
	}
	void UpdateTagMap(const FGameplayTagContainer& Tags, int32 Delta)
	{
		for (const FGameplayTag& Tag : FGameplayTagContainer(Tags))
			UpdateTagMap(Tag, Delta);
	}
	void SetTagMapCount(const FGameplayTag& Tag, int32 Count)
	{
		if (Count > 0) __RefuseTriggers(Tag, false);
		GameplayTagCountContainer.SetTagCount(Tag, Count);
	}
	virtual void OnTagUpdated(const FGameplayTag& Tag, bool bTagExists) {}

	// The last parameter is UE 5.7's, which takes the place of the Replicated functions below.
	using __EState = EGameplayTagReplicationState;
	void AddLooseGameplayTag(const FGameplayTag& Tag, int32 Count = 1, __EState State = __EState::None)
	{
		UpdateTagMap(Tag, Count);
		__ReplicateLooseTag(Tag, ReplicatedLooseTags.TagMap.FindRef(Tag) + Count, State);
	}
	void AddLooseGameplayTags(const FGameplayTagContainer& Tags, int32 Count = 1, __EState State = __EState::None)
	{
		for (const FGameplayTag& Tag : FGameplayTagContainer(Tags))
			AddLooseGameplayTag(Tag, Count, State);
	}
	void RemoveLooseGameplayTag(const FGameplayTag& Tag, int32 Count = 1, __EState State = __EState::None)
	{
		AddLooseGameplayTag(Tag, -Count, State);
	}
	void RemoveLooseGameplayTags(const FGameplayTagContainer& Tags, int32 Count = 1, __EState State = __EState::None)
	{
		AddLooseGameplayTags(Tags, -Count, State);
	}
	void SetLooseGameplayTagCount(const FGameplayTag& Tag, int32 Count, __EState State = __EState::None)
	{
		SetTagMapCount(Tag, Count);
		__ReplicateLooseTag(Tag, Count, State);
	}
	void __ReplicateLooseTag(const FGameplayTag& Tag, int32 Count, __EState State)
	{
		if (State == __EState::None || !IsOwnerActorAuthoritative()) return;
		if (State == __EState::SimulatedTagOnly) __Unsupported("replicating a tag to simulated proxies alone");
		if (State != __EState::TagOnly && Count > 1)
			__Unsupported("replicating a tag's count, which came after " __ENGINE_VERSION_NAME);
		ReplicatedLooseTags.SetTagCount(Tag, Count);
	}

	void AddReplicatedLooseGameplayTag(const FGameplayTag& Tag) { ReplicatedLooseTags.AddTag(Tag); }
	void AddReplicatedLooseGameplayTags(const FGameplayTagContainer& Tags) { ReplicatedLooseTags.AddTags(Tags); }
	void RemoveReplicatedLooseGameplayTag(const FGameplayTag& Tag) { ReplicatedLooseTags.RemoveTag(Tag); }
	void RemoveReplicatedLooseGameplayTags(const FGameplayTagContainer& Tags) { ReplicatedLooseTags.RemoveTags(Tags); }
	void SetReplicatedLooseGameplayTagCount(const FGameplayTag& Tag, int32 Count)
	{
		ReplicatedLooseTags.SetTagCount(Tag, Count);
	}
	const FMinimalReplicationTagCountMap& GetReplicatedLooseTags() const { return ReplicatedLooseTags; }
	FMinimalReplicationTagCountMap& GetReplicatedLooseTags_Mutable() { return ReplicatedLooseTags; }

	FOnGameplayEffectTagCountChanged& RegisterGenericGameplayTagEvent()
	{
		return GameplayTagCountContainer.RegisterGenericGameplayEvent();
	}
	FOnGameplayEffectTagCountChanged& RegisterGameplayTagEvent(
		FGameplayTag Tag, EGameplayTagEventType::Type Type = EGameplayTagEventType::NewOrRemoved)
	{
		return GameplayTagCountContainer.RegisterGameplayTagEvent(Tag, Type);
	}
	bool UnregisterGameplayTagEvent(FDelegateHandle Handle, FGameplayTag Tag,
		EGameplayTagEventType::Type Type = EGameplayTagEventType::NewOrRemoved)
	{
		return RegisterGameplayTagEvent(Tag, Type).Remove(Handle);
	}
	FDelegateHandle RegisterAndCallGameplayTagEvent(FGameplayTag Tag,
		FOnGameplayEffectTagCountChanged::FDelegate Delegate,
		EGameplayTagEventType::Type Type = EGameplayTagEventType::NewOrRemoved)
	{
		const FDelegateHandle Handle = RegisterGameplayTagEvent(Tag, Type).Add(Delegate);
		if (GetTagCount(Tag) > 0) Delegate.Execute(Tag, GetTagCount(Tag));
		return Handle;
	}

	FGameplayTagCountContainer GameplayTagCountContainer;
	UPROPERTY(Replicated)
	FMinimalReplicationTagCountMap ReplicatedLooseTags;
};
