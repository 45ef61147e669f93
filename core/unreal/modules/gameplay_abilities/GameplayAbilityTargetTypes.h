// Target data, which games derive from, and its handle.

USTRUCT()
struct FGameplayAbilityTargetData
{
	GENERATED_BODY()
	virtual UScriptStruct* GetScriptStruct() const { return StaticStruct(); }
	virtual ~FGameplayAbilityTargetData() {}
	virtual TArray<TWeakObjectPtr<AActor>> GetActors() const { return {}; }
	virtual bool SetActors(TArray<TWeakObjectPtr<AActor>> NewActors) { return false; }
	virtual bool HasOrigin() const { return false; }
	virtual FTransform GetOrigin() const { return FTransform::Identity; }
	virtual bool HasEndPoint() const { return false; }
	virtual FVector GetEndPoint() const { return FVector::ZeroVector; }
	virtual FTransform GetEndPointTransform() const { return FTransform(GetEndPoint()); }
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
	virtual TArray<TWeakObjectPtr<AActor>> GetActors() const override
	{
		TArray<TWeakObjectPtr<AActor>> Actors;
		if (HitResult.GetActor()) Actors.Add(HitResult.GetActor());
		return Actors;
	}
	virtual bool HasOrigin() const override { return true; }
	virtual FTransform GetOrigin() const override
	{
		return FTransform((HitResult.TraceEnd - HitResult.TraceStart).Rotation(), HitResult.TraceStart);
	}
	virtual bool HasEndPoint() const override { return true; }
	virtual FVector GetEndPoint() const override { return HitResult.Location; }
	virtual bool HasHitResult() const override { return true; }
	virtual const FHitResult* GetHitResult() const override { return &HitResult; }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		return HitResult.NetSerialize(Ar, Map, bOutSuccess);
	}
};
__NET_SERIALIZED(FGameplayAbilityTargetData_SingleTargetHit)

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
	void Append(const FGameplayAbilityTargetDataHandle& Other) { Data.Append(Other.Data); }
	void Clear() { Data.Reset(); }
	// A change inside an entry is not seen, so it is not sent.
	bool operator==(const FGameplayAbilityTargetDataHandle& Other) const { return Data == Other.Data; }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a target data handle");
		uint8 Num = FMath::Min(Data.Num(), 255);
		Ar << UniqueId << Num;
		if (Ar.IsLoading()) Data.SetNum(Num);
		bOutSuccess = true;
		for (int32 Index = 0; Index < Num && !Ar.IsError(); ++Index)
			__NetSerializeDerived(Data[Index], Ar, bOutSuccess);
		return true;
	}
};
__NET_SERIALIZED_AND_COMPARED(FGameplayAbilityTargetDataHandle)
