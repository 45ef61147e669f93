// Target data, which games derive from, and its handle.

USTRUCT()
struct FGameplayAbilityTargetData
{
	GENERATED_BODY()
	virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
	virtual bool HasHitResult() const { return false; }
	virtual const FHitResult* GetHitResult() const { return nullptr; }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { return true; }
};

USTRUCT()
struct FGameplayAbilityTargetData_SingleTargetHit : FGameplayAbilityTargetData
{
	GENERATED_BODY()
	UPROPERTY()
	FHitResult HitResult;
	UPROPERTY()
	bool bHitReplaced;
	FGameplayAbilityTargetData_SingleTargetHit() {}
	FGameplayAbilityTargetData_SingleTargetHit(const FHitResult& InHitResult) : HitResult(InHitResult) {}
	virtual UScriptStruct* GetScriptStruct() const override { return StaticStruct(); }
	virtual bool HasHitResult() const override { return true; }
	virtual const FHitResult* GetHitResult() const override { return &HitResult; }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		return HitResult.NetSerialize(Ar, Map, bOutSuccess);
	}
};
__NET_SERIALIZED(FGameplayAbilityTargetData_SingleTargetHit)

template<class Base> Base* __NewStruct(UScriptStruct* Type);
template<class Base> void __NetSerializeAs(Base& Value, FArchive& Ar, UScriptStruct* Type, bool& bOutSuccess);

USTRUCT()
struct FGameplayAbilityTargetDataHandle
{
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
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a target data handle");
		uint8 Num = FMath::Min(Data.Num(), 255);
		Ar << UniqueId << Num;
		if (Ar.IsLoading()) Data.SetNum(Num);
		bOutSuccess = true;
		for (int32 Index = 0; Index < Num && !Ar.IsError(); ++Index)
		{
			UScriptStruct* Type = Data[Index].IsValid() ? Data[Index]->GetScriptStruct() : nullptr;
			Ar << Type;
			if (Ar.IsLoading()) Data[Index] = MakeShareable(__NewStruct<FGameplayAbilityTargetData>(Type));
			if (Data[Index].IsValid()) __NetSerializeAs(*Data[Index], Ar, Type, bOutSuccess);
		}
		return true;
	}
};
__NET_SERIALIZED(FGameplayAbilityTargetDataHandle)
