// A prediction key, for the structs that carry one. Nothing is predicted.

USTRUCT()
struct FPredictionKey
{
	GENERATED_BODY()
	using KeyType = int16;
	UPROPERTY()
	int16 Current;
	UPROPERTY()
	bool bIsServerInitiated;
	bool IsValidKey() const { return Current > 0; }
	bool IsServerInitiatedKey() const { return bIsServerInitiated; }
	bool operator==(const FPredictionKey& Other) const
	{
		return Current == Other.Current && bIsServerInitiated == Other.bIsServerInitiated;
	}
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		if (Ar.IsSaving() && __bIsRemote)
			__Unsupported("passing on a prediction key, which only its maker may get back");
		__FLAG(IsValid, IsValidKey())
		Ar.SerializeBits(&bIsServerInitiated, 1);
		if (IsValid) Ar << Current;
		if (Ar.IsLoading()) __bIsRemote = IsValidKey() && !bIsServerInitiated;
		bOutSuccess = true;
		return true;
	}
	bool __bIsRemote;
};
__NET_SERIALIZED_AND_COMPARED(FPredictionKey)
