// FGameplayTag and FGameplayTagContainer: matching tags by their hierarchy, and sending them.

USTRUCT()
struct FGameplayTag
{
	GENERATED_BODY()
	UPROPERTY()
	FName TagName;
	static inline const FGameplayTag EmptyTag{};
	// The project's list of tags is in its settings, which RepLab does not read, so every name is taken to be on it.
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
	bool MatchesAny(const FGameplayTagContainer& Others) const { return GetSingleTagContainer().HasAny(Others); }
	bool MatchesAnyExact(const FGameplayTagContainer& Others) const { return Others.HasTagExact(*this); }
	int32 MatchesTagDepth(const FGameplayTag& Other) const
	{
		return GetGameplayTagParents().FilterExact(Other.GetGameplayTagParents()).Num();
	}
	FGameplayTagContainer GetSingleTagContainer() const { return FGameplayTagContainer(*this); }
	FGameplayTag RequestDirectParent() const
	{
		const FString Name = ToString();
		int32 Dot = Name.Len() - 1;
		while (Dot > 0 && Name[Dot] != '.')
			--Dot;
		return RequestGameplayTag(FName(Name.Left(Dot)));
	}
	// The tag itself comes first.
	FGameplayTagContainer GetGameplayTagParents() const
	{
		FGameplayTagContainer Parents;
		for (FGameplayTag Tag = *this; Tag.IsValid(); Tag = Tag.RequestDirectParent())
			Parents.AddTag(Tag);
		return Parents;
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
	template<class A> static FGameplayTagContainer CreateFromArray(const A& Tags)
	{
		FGameplayTagContainer Made;
		for (const FGameplayTag& Tag : Tags)
			Made.AddTagFast(Tag);
		return Made;
	}
	void AddTagFast(const FGameplayTag& Tag) { GameplayTags.Add(Tag); }
	bool AddLeafTag(const FGameplayTag& Tag)
	{
		if (HasTag(Tag)) return HasTagExact(Tag);
		RemoveTags(Tag.GetGameplayTagParents());
		AddTag(Tag);
		return true;
	}
	void AppendMatchingTags(const FGameplayTagContainer& From, const FGameplayTagContainer& Wanted)
	{
		AppendTags(From.Filter(Wanted));
	}
	bool RemoveTag(const FGameplayTag& Tag, bool bDeferParentTags = false)
	{
		return GameplayTags.RemoveSingle(Tag) > 0;
	}
	void RemoveTags(const FGameplayTagContainer& Other)
	{
		for (const FGameplayTag& Tag : TArray<FGameplayTag>(Other.GameplayTags))
			RemoveTag(Tag);
	}
	bool HasTagExact(const FGameplayTag& Tag) const { return Tag.IsValid() && GameplayTags.Contains(Tag); }
	bool HasTag(const FGameplayTag& Tag) const
	{
		return GameplayTags.ContainsByPredicate([&](const FGameplayTag& Held) { return Held.MatchesTag(Tag); });
	}
	bool HasAny(const FGameplayTagContainer& Other) const { return !Filter(Other).IsEmpty(); }
	bool HasAnyExact(const FGameplayTagContainer& Other) const { return !FilterExact(Other).IsEmpty(); }
	bool HasAll(const FGameplayTagContainer& Other) const { return GetGameplayTagParents().HasAllExact(Other); }
	bool HasAllExact(const FGameplayTagContainer& Other) const
	{
		return !Other.GameplayTags.ContainsByPredicate([&](const FGameplayTag& Tag) { return !HasTagExact(Tag); });
	}
	FGameplayTagContainer Filter(const FGameplayTagContainer& Other) const
	{
		return CreateFromArray(GameplayTags.FilterByPredicate(
			[&](const FGameplayTag& Held) { return Held.GetGameplayTagParents().HasAnyExact(Other); }));
	}
	FGameplayTagContainer FilterExact(const FGameplayTagContainer& Other) const
	{
		return CreateFromArray(
			GameplayTags.FilterByPredicate([&](const FGameplayTag& Held) { return Other.HasTagExact(Held); }));
	}
	FGameplayTagContainer GetGameplayTagParents() const
	{
		FGameplayTagContainer All = *this;
		for (const FGameplayTag& Tag : GameplayTags)
			All.AppendTags(Tag.GetGameplayTagParents());
		return All;
	}
	bool IsValidIndex(int32 Index) const { return GameplayTags.IsValidIndex(Index); }
	FGameplayTag GetByIndex(int32 Index) const { return IsValidIndex(Index) ? GameplayTags[Index] : FGameplayTag(); }
	FGameplayTag First() const { return GetByIndex(0); }
	FGameplayTag Last() const { return GetByIndex(Num() - 1); }
	const TArray<FGameplayTag>& GetGameplayTagArray() const { return GameplayTags; }
	void GetGameplayTagArray(TArray<FGameplayTag>& Out) const { Out = GameplayTags; }
	auto CreateConstIterator() const { return GameplayTags.CreateConstIterator(); }
	FString ToStringSimple(bool bQuoted = false) const
	{
		FString Text;
		const FString Quote = bQuoted ? "\"" : "";
		for (const FGameplayTag& Tag : GameplayTags)
			Text += FString(Text.IsEmpty() ? "" : ", ") + Quote + Tag.ToString() + Quote;
		return Text;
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
__NET_SERIALIZED_AND_COMPARED(FGameplayTagContainer)
