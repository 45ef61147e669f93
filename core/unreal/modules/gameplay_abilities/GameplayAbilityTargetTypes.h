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
__NET_SERIALIZED(FGameplayAbilityTargetData)

namespace EGameplayAbilityTargetingLocationType
{
	enum Type : int32
	{
		LiteralTransform,
		ActorTransform,
		SocketTransform
	};
}

USTRUCT()
struct FGameplayAbilityTargetingLocationInfo
{
	GENERATED_BODY()
	UPROPERTY()
	TEnumAsByte<EGameplayAbilityTargetingLocationType::Type> LocationType;
	UPROPERTY()
	FTransform LiteralTransform;
	UPROPERTY()
	TObjectPtr<AActor> SourceActor;
	UPROPERTY()
	TObjectPtr<UMeshComponent> SourceComponent;
	UPROPERTY()
	FName SourceSocketName;
	FTransform GetTargetingTransform() const
	{
		if (LocationType == EGameplayAbilityTargetingLocationType::ActorTransform)
			return SourceActor ? SourceActor->GetActorTransform() : FTransform::Identity;
		if (LocationType == EGameplayAbilityTargetingLocationType::SocketTransform)
			return SourceComponent ? SourceComponent->GetSocketTransform(SourceSocketName) : FTransform::Identity;
		return LiteralTransform;
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("a targeting location");
		Ar << LocationType;
		if (LocationType == EGameplayAbilityTargetingLocationType::LiteralTransform) Ar << LiteralTransform;
		if (LocationType == EGameplayAbilityTargetingLocationType::ActorTransform) Ar << SourceActor;
		if (LocationType == EGameplayAbilityTargetingLocationType::SocketTransform)
			Ar << SourceComponent << SourceSocketName;
		bOutSuccess = true;
		return true;
	}
};
__NET_SERIALIZED(FGameplayAbilityTargetingLocationInfo)

USTRUCT()
struct FGameplayAbilityTargetData_LocationInfo : FGameplayAbilityTargetData
{
	GENERATED_BODY()
	UPROPERTY()
	FGameplayAbilityTargetingLocationInfo SourceLocation;
	UPROPERTY()
	FGameplayAbilityTargetingLocationInfo TargetLocation;
	virtual UScriptStruct* GetScriptStruct() const override { return StaticStruct(); }
	virtual bool HasOrigin() const override { return true; }
	virtual FTransform GetOrigin() const override { return SourceLocation.GetTargetingTransform(); }
	virtual bool HasEndPoint() const override { return true; }
	virtual FVector GetEndPoint() const override { return TargetLocation.GetTargetingTransform().GetLocation(); }
	virtual FTransform GetEndPointTransform() const override { return TargetLocation.GetTargetingTransform(); }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		SourceLocation.NetSerialize(Ar, Map, bOutSuccess);
		return TargetLocation.NetSerialize(Ar, Map, bOutSuccess);
	}
};
__NET_SERIALIZED(FGameplayAbilityTargetData_LocationInfo)

USTRUCT()
struct FGameplayAbilityTargetData_ActorArray : FGameplayAbilityTargetData
{
	GENERATED_BODY()
	UPROPERTY()
	FGameplayAbilityTargetingLocationInfo SourceLocation;
	UPROPERTY()
	TArray<TWeakObjectPtr<AActor>> TargetActorArray;
	virtual UScriptStruct* GetScriptStruct() const override { return StaticStruct(); }
	virtual TArray<TWeakObjectPtr<AActor>> GetActors() const override { return TargetActorArray; }
	virtual bool SetActors(TArray<TWeakObjectPtr<AActor>> NewActors) override
	{
		TargetActorArray = NewActors;
		return true;
	}
	AActor* __FirstActor() const
	{
		for (const TWeakObjectPtr<AActor>& Actor : TargetActorArray)
			if (Actor.IsValid()) return Actor.Get();
		return nullptr;
	}
	virtual bool HasOrigin() const override { return true; }
	// The origin faces the first actor.
	virtual FTransform GetOrigin() const override
	{
		FTransform Origin = SourceLocation.GetTargetingTransform();
		const FVector Direction = HasEndPoint() ? GetEndPoint() - Origin.GetLocation() : FVector::ZeroVector;
		if (!Direction.IsNearlyZero()) Origin.SetRotation(Direction.Rotation().Quaternion());
		return Origin;
	}
	virtual bool HasEndPoint() const override { return __FirstActor() != nullptr; }
	virtual FVector GetEndPoint() const override
	{
		return HasEndPoint() ? __FirstActor()->GetActorLocation() : FVector::ZeroVector;
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		SourceLocation.NetSerialize(Ar, Map, bOutSuccess);
		SafeNetSerializeTArray_Default<31>(Ar, TargetActorArray);
		return true;
	}
};
__NET_SERIALIZED(FGameplayAbilityTargetData_ActorArray)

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
