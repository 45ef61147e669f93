// FFastArraySerializer and its items: ids, dirty marks and callbacks. core/net decides what is sent.

// An item that is copied or assigned is a new item, so it loses its id.

USTRUCT()
struct FFastArraySerializerItem
{
	GENERATED_BODY()
	UPROPERTY(NotReplicated)
	int32 ReplicationID = INDEX_NONE;
	UPROPERTY(NotReplicated)
	int32 ReplicationKey = INDEX_NONE;
	FFastArraySerializerItem() {}
	FFastArraySerializerItem(const FFastArraySerializerItem&) {}
	FFastArraySerializerItem& operator=(const FFastArraySerializerItem& Other)
	{
		if (&Other != this) ReplicationID = ReplicationKey = INDEX_NONE;
		return *this;
	}
	void PreReplicatedRemove(const FFastArraySerializer&) {}
	void PostReplicatedAdd(const FFastArraySerializer&) {}
	void PostReplicatedChange(const FFastArraySerializer&) {}
};
struct FNetDeltaSerializeInfo
{
	__handle __Handle;
};
template<class T>
bool __MoveFastArray(FNetDeltaSerializeInfo& Info, TArray<T>& Items, FFastArraySerializer& Array,
	TArray<int32>& Removed, TArray<int32>& Added, TArray<int32>& Changed);
bool __IsReceiving(FNetDeltaSerializeInfo& Info);

USTRUCT()
struct FFastArraySerializer
{
	GENERATED_BODY()
	int32 IDCounter, ArrayReplicationKey;
	bool __bSendsWholeItems, __bHasBeenSerialized;
	struct FPostReplicatedReceiveParameters
	{
		int32 OldArraySize;
		bool bHasMoreUnmappedReferences;
	};
	void SetDeltaSerializationEnabled(bool bEnabled)
	{
		if (!__bHasBeenSerialized)
			__bSendsWholeItems = !bEnabled;
		else
			UE_LOG(LogNetFastTArray, Log, "SetDeltaSerializationEnabled is ignored once the array has been serialized.");
	}
	void MarkArrayDirty() { ++ArrayReplicationKey; }
	void MarkItemDirty(FFastArraySerializerItem& Item)
	{
		if (Item.ReplicationID == INDEX_NONE) Item.ReplicationID = ++IDCounter;
		++Item.ReplicationKey;
		MarkArrayDirty();
	}
	void PreReplicatedRemove(const TArrayView<int32>&, int32) {}
	void PostReplicatedAdd(const TArrayView<int32>&, int32) {}
	void PostReplicatedChange(const TArrayView<int32>&, int32) {}
	void PostReplicatedReceive(const FPostReplicatedReceiveParameters&) {}
	template<class T, class S>
	static bool FastArrayDeltaSerialize(TArray<T>& Items, FNetDeltaSerializeInfo& Info, S& Array)
	{
		TArray<int32> Removed, Added, Changed;
		const int32 OldSize = Items.Num();
		Array.__bHasBeenSerialized = true;
		const bool bMoved = __MoveFastArray(Info, Items, Array, Removed, Added, Changed);
		if (!bMoved || !__IsReceiving(Info)) return bMoved;
		const int32 FinalSize = Items.Num() - Removed.Num();
		for (int32 Index : Removed)
			Items[Index].PreReplicatedRemove(Array);
		if (!Removed.IsEmpty()) Array.PreReplicatedRemove(Removed, FinalSize);
		for (int32 Index : Added)
			Items[Index].PostReplicatedAdd(Array);
		if (!Added.IsEmpty()) Array.PostReplicatedAdd(Added, FinalSize);
		for (int32 Index : Changed)
			Items[Index].PostReplicatedChange(Array);
		if (!Changed.IsEmpty()) Array.PostReplicatedChange(Changed, FinalSize);
		Removed.Sort();
		while (!Removed.IsEmpty())
			Items.RemoveAtSwap(Removed.Pop());
		Array.PostReplicatedReceive(FPostReplicatedReceiveParameters{OldSize, false});
		return true;
	}
};
