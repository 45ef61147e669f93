/** Gameplay tags, and the ability system's structs that games derive from. */
export const ABILITIES: string = String.raw`
USTRUCT() struct FGameplayTag {
  GENERATED_BODY()
  UPROPERTY() FName TagName;
  static inline const FGameplayTag EmptyTag{};
  static FGameplayTag RequestGameplayTag(FName Name, bool bMustExist = true) { FGameplayTag Tag; Tag.TagName = Name; return Tag; }
  bool IsValid() const { return !TagName.IsNone(); }
  FName GetTagName() const { return TagName; }
  FString ToString() const { return TagName.ToString(); }
  bool MatchesTagExact(const FGameplayTag& Other) const { return Other.IsValid() && *this == Other; }
  bool MatchesTag(const FGameplayTag& Other) const { return MatchesTagExact(Other) || ToString().StartsWith(Other.ToString() + "."); }
  __DEFAULT_EQUALITY(FGameplayTag)
  friend FArchive& operator<<(FArchive& Ar, FGameplayTag& Tag) { Ar.__Recalled("<< on a gameplay tag"); return Ar << Tag.TagName; }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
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

USTRUCT() struct FGameplayTagContainer {
  GENERATED_BODY()
  UPROPERTY() TArray<FGameplayTag> GameplayTags;
  FGameplayTagContainer() {}
  explicit FGameplayTagContainer(const FGameplayTag& Tag) { AddTag(Tag); }
  static inline const FGameplayTagContainer EmptyContainer{};
  int32 Num() const { return GameplayTags.Num(); }
  bool IsEmpty() const { return Num() == 0; }
  bool IsValid() const { return Num() > 0; }
  void Reset(int32 Slack = 0) { GameplayTags.Reset(); }
  void AddTag(const FGameplayTag& Tag) { if (Tag.IsValid()) GameplayTags.AddUnique(Tag); }
  void AppendTags(const FGameplayTagContainer& Other) { for (const FGameplayTag& Tag : Other.GameplayTags) AddTag(Tag); }
  bool RemoveTag(const FGameplayTag& Tag) { return GameplayTags.Remove(Tag) > 0; }
  bool HasTagExact(const FGameplayTag& Tag) const { return Tag.IsValid() && GameplayTags.Contains(Tag); }
  bool HasTag(const FGameplayTag& Tag) const { return GameplayTags.ContainsByPredicate([&](const FGameplayTag& Held) { return Held.MatchesTag(Tag); }); }
  const __list<FGameplayTag>& __Items() const { return GameplayTags.__Items(); }
  bool operator==(const FGameplayTagContainer& Other) const {
    return Num() == Other.Num() && !GameplayTags.ContainsByPredicate([&](const FGameplayTag& Held) { return !Other.GameplayTags.Contains(Held); });
  }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
    __FLAG(IsEmpty, GameplayTags.IsEmpty())
    uint8 Num = IsEmpty ? 0 : FMath::Min(GameplayTags.Num(), 63);
    Ar.__Recalled("a tag container's 6-bit count, which is a project setting,");
    if (!IsEmpty) Ar.SerializeBits(&Num, 6);
    if (Ar.IsLoading()) GameplayTags.SetNum(Num);
    bOutSuccess = true;
    for (int32 Index = 0; Index < Num; ++Index) GameplayTags[Index].NetSerialize(Ar, Map, bOutSuccess);
    return true;
  }
};
__NET_SERIALIZED(FGameplayTagContainer)

USTRUCT() struct FGameplayEffectContext {
  GENERATED_BODY()
  FGameplayEffectContext() {}
  virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
  virtual FGameplayEffectContext* Duplicate() const { return new FGameplayEffectContext(*this); }
  virtual void AddInstigator(AActor* InInstigator, AActor* InEffectCauser) { Instigator = InInstigator; EffectCauser = InEffectCauser; }
  virtual void AddHitResult(const FHitResult& InHitResult, bool bReset = false) { HitResult = MakeShared<FHitResult>(InHitResult); }
  virtual const FHitResult* GetHitResult() const { return HitResult.Get(); }
  virtual FHitResult* GetHitResult() { return HitResult.Get(); }
  virtual AActor* GetInstigator() const { return Instigator.Get(); }
  virtual AActor* GetEffectCauser() const { return EffectCauser.Get(); }
  virtual UObject* GetSourceObject() const { return SourceObject.Get(); }
  virtual bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
    Ar.__Recalled("an effect context");
    __FLAG(HasInstigator, bReplicateInstigator && Instigator.IsValid())
    __FLAG(HasEffectCauser, bReplicateEffectCauser && EffectCauser.IsValid())
    __FLAG(HasAbility, AbilityCDO.IsValid())
    __FLAG(HasSourceObject, bReplicateSourceObject && SourceObject.IsValid())
    __FLAG(HasActors, Actors.Num() > 0)
    __FLAG(HasHitResult, HitResult.IsValid())
    __FLAG(HasWorldOrigin, bHasWorldOrigin)
    if (HasInstigator) Ar << Instigator;
    if (HasEffectCauser) Ar << EffectCauser;
    if (HasAbility) Ar << AbilityCDO;
    if (HasSourceObject) Ar << SourceObject;
    if (HasActors) SafeNetSerializeTArray_Default<31>(Ar, Actors);
    if (HasHitResult && !HitResult.IsValid()) HitResult = MakeShared<FHitResult>();
    if (HasHitResult) HitResult->NetSerialize(Ar, Map, bOutSuccess);
    if (HasWorldOrigin) Ar << WorldOrigin;
    bHasWorldOrigin = HasWorldOrigin;
    bOutSuccess = true;
    return true;
  }

protected:
  UPROPERTY() TWeakObjectPtr<AActor> Instigator;
  UPROPERTY() TWeakObjectPtr<AActor> EffectCauser;
  UPROPERTY() TWeakObjectPtr<UGameplayAbility> AbilityCDO;
  UPROPERTY(NotReplicated) TWeakObjectPtr<UGameplayAbility> AbilityInstanceNotReplicated;
  UPROPERTY() int32 AbilityLevel = 1;
  UPROPERTY() TWeakObjectPtr<UObject> SourceObject;
  UPROPERTY(NotReplicated) TWeakObjectPtr<UAbilitySystemComponent> InstigatorAbilitySystemComponent;
  UPROPERTY() TArray<TWeakObjectPtr<AActor>> Actors;
  TSharedPtr<FHitResult> HitResult;
  UPROPERTY() FVector WorldOrigin;
  UPROPERTY() uint8 bHasWorldOrigin : 1;
  // The engine sets these when it is given an object that can be addressed, as every object is here.
  UPROPERTY(NotReplicated) uint8 bReplicateSourceObject : 1 = true;
  UPROPERTY(NotReplicated) uint8 bReplicateInstigator : 1 = true;
  UPROPERTY(NotReplicated) uint8 bReplicateEffectCauser : 1 = true;
};
__NET_SERIALIZED(FGameplayEffectContext)

USTRUCT() struct FGameplayAbilityTargetData {
  GENERATED_BODY()
  virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
  virtual bool HasHitResult() const { return false; }
  virtual const FHitResult* GetHitResult() const { return nullptr; }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { return true; }
};
USTRUCT() struct FGameplayAbilityTargetData_SingleTargetHit : FGameplayAbilityTargetData {
  GENERATED_BODY()
  UPROPERTY() FHitResult HitResult;
  UPROPERTY() bool bHitReplaced;
  FGameplayAbilityTargetData_SingleTargetHit() {}
  FGameplayAbilityTargetData_SingleTargetHit(const FHitResult& InHitResult) : HitResult(InHitResult) {}
  virtual UScriptStruct* GetScriptStruct() const override { return StaticStruct(); }
  virtual bool HasHitResult() const override { return true; }
  virtual const FHitResult* GetHitResult() const override { return &HitResult; }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { return HitResult.NetSerialize(Ar, Map, bOutSuccess); }
};
__NET_SERIALIZED(FGameplayAbilityTargetData_SingleTargetHit)

template<class Base> Base* __NewStruct(UScriptStruct* Type);
template<class Base> void __NetSerializeAs(Base& Value, FArchive& Ar, UScriptStruct* Type, bool& bOutSuccess);
USTRUCT() struct FGameplayAbilityTargetDataHandle {
  GENERATED_BODY()
  TArray<TSharedPtr<FGameplayAbilityTargetData>> Data;
  uint8 UniqueId;
  FGameplayAbilityTargetDataHandle() {}
  FGameplayAbilityTargetDataHandle(FGameplayAbilityTargetData* First) { Add(First); }
  int32 Num() const { return Data.Num(); }
  bool IsValid(int32 Index) const { return Data.IsValidIndex(Index) && Data[Index].IsValid(); }
  FGameplayAbilityTargetData* Get(int32 Index) const { return IsValid(Index) ? Data[Index].Get() : nullptr; }
  void Add(FGameplayAbilityTargetData* Entry) { Data.Add(MakeShareable(Entry)); }
  void Clear() { Data.Reset(); }
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
    Ar.__Recalled("a target data handle");
    uint8 Num = FMath::Min(Data.Num(), 255);
    Ar << UniqueId << Num;
    if (Ar.IsLoading()) Data.SetNum(Num);
    bOutSuccess = true;
    for (int32 Index = 0; Index < Num && !Ar.IsError(); ++Index) {
      UScriptStruct* Type = Data[Index].IsValid() ? Data[Index]->GetScriptStruct() : nullptr;
      Ar << Type;
      if (Ar.IsLoading()) Data[Index] = MakeShareable(__NewStruct<FGameplayAbilityTargetData>(Type));
      if (Data[Index].IsValid()) __NetSerializeAs(*Data[Index], Ar, Type, bOutSuccess);
    }
    return true;
  }
};
__NET_SERIALIZED(FGameplayAbilityTargetDataHandle)
`;
