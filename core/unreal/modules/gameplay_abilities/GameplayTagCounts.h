// The tags that an ability system holds, and those that it replicates.

namespace EGameplayTagEventType
{
	enum Type
	{
		NewOrRemoved,
		AnyCountChange
	};
}
enum class EGameplayTagReplicationState : uint8
{
	None,
	SimulatedTagOnly,
	TagOnly,
	CountToOwner,
	TagAndCountToAll
};
using FOnGameplayEffectTagCountChanged = TMulticastDelegate<void(const FGameplayTag, int32)>;

// Counts the tags that an owner holds. A tag counts towards each of its parents too.
struct FGameplayTagCountContainer
{
	int32 GetTagCount(const FGameplayTag& Tag) const { return __Counts.FindRef(Tag); }
	int32 GetExplicitTagCount(const FGameplayTag& Tag) const { return __ExplicitCounts.FindRef(Tag); }
	const FGameplayTagContainer& GetExplicitGameplayTags() const { return __Explicit; }
	bool HasMatchingGameplayTag(FGameplayTag Tag) const { return GetTagCount(Tag) > 0; }
	bool HasAllMatchingGameplayTags(const FGameplayTagContainer& Tags) const
	{
		for (const FGameplayTag& Tag : Tags)
			if (!HasMatchingGameplayTag(Tag)) return false;
		return true;
	}
	bool HasAnyMatchingGameplayTags(const FGameplayTagContainer& Tags) const
	{
		for (const FGameplayTag& Tag : Tags)
			if (HasMatchingGameplayTag(Tag)) return true;
		return false;
	}
	FOnGameplayEffectTagCountChanged& RegisterGenericGameplayEvent() { return __OnAnyTag; }
	FOnGameplayEffectTagCountChanged& RegisterGameplayTagEvent(
		const FGameplayTag& Tag, EGameplayTagEventType::Type Type = EGameplayTagEventType::NewOrRemoved)
	{
		return (Type == EGameplayTagEventType::NewOrRemoved ? __OnNewOrRemoved : __OnAnyChange).FindOrAdd(Tag);
	}
	bool SetTagCount(const FGameplayTag& Tag, int32 Count)
	{
		return UpdateTagCount(Tag, Count - GetExplicitTagCount(Tag));
	}
	void UpdateTagCount(const FGameplayTagContainer& Tags, int32 Delta)
	{
		for (const FGameplayTag& Tag : Tags)
			UpdateTagCount(Tag, Delta);
	}
	// Returns whether the tag or a parent came or went.
	bool UpdateTagCount(const FGameplayTag& Tag, int32 Delta)
	{
		if (Delta == 0 || (Delta < 0 && !__Explicit.HasTagExact(Tag))) return false;
		if (__ExplicitCounts.Add(Tag, FMath::Max(GetExplicitTagCount(Tag) + Delta, 0)) > 0)
			__Explicit.AddTag(Tag);
		else
			__Explicit.RemoveTag(Tag);

		const FGameplayTagContainer Changed = Tag.GetGameplayTagParents();
		FGameplayTagContainer CameOrWent;
		TMap<FGameplayTag, int32> NewCounts;
		for (const FGameplayTag& Each : Changed)
		{
			const int32 Old = GetTagCount(Each), New = FMath::Max(Old + Delta, 0);
			NewCounts.Add(Each, __Counts.Add(Each, New));
			if (Old == 0 || New == 0) CameOrWent.AddTag(Each);
		}
		for (const FGameplayTag& Each : Changed)
		{
			if (CameOrWent.HasTagExact(Each)) __OnAnyTag.Broadcast(Each, NewCounts[Each]);
			if (auto* Listeners = __OnAnyChange.Find(Each)) Listeners->Broadcast(Each, NewCounts[Each]);
			auto* Listeners = __OnNewOrRemoved.Find(Each);
			if (Listeners && CameOrWent.HasTagExact(Each)) Listeners->Broadcast(Each, NewCounts[Each]);
		}
		return !CameOrWent.IsEmpty();
	}

	FGameplayTagContainer __Explicit;
	TMap<FGameplayTag, int32> __Counts, __ExplicitCounts;
	TMap<FGameplayTag, FOnGameplayEffectTagCountChanged> __OnNewOrRemoved, __OnAnyChange;
	FOnGameplayEffectTagCountChanged __OnAnyTag;
};

// Only the tags are sent. The receiver sets its owner's count of each to 1, and of each that has gone to 0.
USTRUCT()
struct FMinimalReplicationTagCountMap
{
	GENERATED_BODY()
	TMap<FGameplayTag, int32> TagMap;
	UPROPERTY()
	TObjectPtr<UAbilitySystemComponent> Owner;
	int32 MapID;
	void SetTagCount(const FGameplayTag& Tag, int32 Count)
	{
		++MapID;
		if (Count > 0)
			TagMap.Add(Tag, Count);
		else
			TagMap.Remove(Tag);
	}
	void AddTag(const FGameplayTag& Tag) { SetTagCount(Tag, TagMap.FindRef(Tag) + 1); }
	void RemoveTag(const FGameplayTag& Tag)
	{
		if (TagMap.Contains(Tag)) SetTagCount(Tag, TagMap[Tag] - 1);
	}
	void AddTags(const FGameplayTagContainer& Tags)
	{
		for (const FGameplayTag& Tag : Tags)
			AddTag(Tag);
	}
	void RemoveTags(const FGameplayTagContainer& Tags)
	{
		for (const FGameplayTag& Tag : Tags)
			RemoveTag(Tag);
	}
	bool operator==(const FMinimalReplicationTagCountMap& Other) const { return MapID == Other.MapID; }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("replicated loose tags, whose 5-bit count is a project setting,");
		TArray<FGameplayTag> Tags;
		TagMap.GetKeys(Tags);
		uint8 Num = FMath::Min(Tags.Num(), 31);
		Ar.SerializeBits(&Num, 5);
		Tags.SetNum(Num);
		for (int32 Index = 0; Index < Num; ++Index)
			Tags[Index].NetSerialize(Ar, Map, bOutSuccess);
		if (Ar.IsSaving()) return true;

		TMap<FGameplayTag, int32> Counts;
		for (const auto& Held : TagMap)
			Counts.Add(Held.Key, 0);
		for (const FGameplayTag& Tag : Tags)
			Counts.Add(Tag, 1);
		for (const auto& Count : Counts)
		{
			SetTagCount(Count.Key, Count.Value);
			if (Owner) Owner->SetTagMapCount(Count.Key, Count.Value);
		}
		return true;
	}
};
__NET_SERIALIZED_AND_COMPARED(FMinimalReplicationTagCountMap)
