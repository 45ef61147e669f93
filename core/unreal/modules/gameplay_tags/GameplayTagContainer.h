// Gameplay tags.

USTRUCT()
struct FGameplayTag
{
	GENERATED_BODY()
	UPROPERTY()
	FName TagName;
	static inline const FGameplayTag EmptyTag{};
	static FGameplayTag RequestGameplayTag(FName Name, bool bMustExist = true)
	{
		FGameplayTag Tag;
		Tag.TagName = Name;
		return Tag;
	}
	bool IsValid() const { return !TagName.IsNone(); }
	FName GetTagName() const { return TagName; }
	FString ToString() const { return TagName.ToString(); }
	bool MatchesTagExact(const FGameplayTag& Other) const { return Other.IsValid() && *this == Other; }
	bool MatchesTag(const FGameplayTag& Other) const
	{
		return MatchesTagExact(Other) || ToString().StartsWith(Other.ToString() + ".");
	}
	__DEFAULT_EQUALITY(FGameplayTag)
	friend FArchive& operator<<(FArchive& Ar, FGameplayTag& Tag)
	{
		Ar.__Recalled("<< on a gameplay tag");
		return Ar << Tag.TagName;
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a gameplay tag, with fast replication off,");
		__FLAG(IsFast, false)
		if (IsFast) __Unsupported("fast gameplay tag replication, which needs the project's tag list");
		__FLAG(IsDynamic, false)
		if (IsDynamic) __Unsupported("dynamic gameplay tag replication");
		Ar << TagName;
		bOutSuccess = true;
		return true;
	}
};
__NET_SERIALIZED(FGameplayTag)

USTRUCT()
struct FGameplayTagContainer
{
	GENERATED_BODY()
	UPROPERTY()
	TArray<FGameplayTag> GameplayTags;
	FGameplayTagContainer() {}
	explicit FGameplayTagContainer(const FGameplayTag& Tag) { AddTag(Tag); }
	static inline const FGameplayTagContainer EmptyContainer{};
	int32 Num() const { return GameplayTags.Num(); }
	bool IsEmpty() const { return Num() == 0; }
	bool IsValid() const { return Num() > 0; }
	void Reset(int32 Slack = 0) { GameplayTags.Reset(); }
	void AddTag(const FGameplayTag& Tag)
	{
		if (Tag.IsValid()) GameplayTags.AddUnique(Tag);
	}
	void AppendTags(const FGameplayTagContainer& Other)
	{
		for (const FGameplayTag& Tag : Other.GameplayTags)
			AddTag(Tag);
	}
	bool RemoveTag(const FGameplayTag& Tag) { return GameplayTags.Remove(Tag) > 0; }
	bool HasTagExact(const FGameplayTag& Tag) const { return Tag.IsValid() && GameplayTags.Contains(Tag); }
	bool HasTag(const FGameplayTag& Tag) const
	{
		return GameplayTags.ContainsByPredicate([&](const FGameplayTag& Held) { return Held.MatchesTag(Tag); });
	}
	const __list<FGameplayTag>& __Items() const { return GameplayTags.__Items(); }
	bool operator==(const FGameplayTagContainer& Other) const
	{
		return Num() == Other.Num() && !GameplayTags.ContainsByPredicate([&](const FGameplayTag& Held) {
			return !Other.GameplayTags.Contains(Held);
		});
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		__FLAG(IsEmpty, GameplayTags.IsEmpty())
		uint8 Num = IsEmpty ? 0 : FMath::Min(GameplayTags.Num(), 63);
		Ar.__Recalled("a tag container's 6-bit count, which is a project setting,");
		if (!IsEmpty) Ar.SerializeBits(&Num, 6);
		if (Ar.IsLoading()) GameplayTags.SetNum(Num);
		bOutSuccess = true;
		for (int32 Index = 0; Index < Num; ++Index)
			GameplayTags[Index].NetSerialize(Ar, Map, bOutSuccess);
		return true;
	}
};
__NET_SERIALIZED(FGameplayTagContainer)
