// The members of TSet and TMap that gameplay uses.

template<class K> class TSet : __extension
{
public:
	void Emplace(const K& Key, bool* bOutWasThere = nullptr) { Add(Key, bOutWasThere); }
	K& FindOrAdd(const K& Key, bool* bOutWasThere = nullptr)
	{
		if (bOutWasThere) *bOutWasThere = Contains(Key);
		return __Value[Contains(Key) ? __IndexOf(Key) : __Put(Key, Key)];
	}
	TSet Union(const TSet& Other) const
	{
		TSet Both(Array());
		Both.Append(Other);
		return Both;
	}
	TSet Intersect(const TSet& Other) const
	{
		if (Num() > Other.Num()) return Other.Intersect(*this);
		return TSet(Array().FilterByPredicate([&](const K& Key) { return Other.Contains(Key); }));
	}
	TSet Difference(const TSet& Other) const
	{
		return TSet(Array().FilterByPredicate([&](const K& Key) { return !Other.Contains(Key); }));
	}
	bool Includes(const TSet& Other) const { return Other.Difference(*this).IsEmpty(); }

	using TIterator = __TSparseIterator<TSet, K>;
	using TConstIterator = __TSparseIterator<const TSet, const K>;
	TIterator CreateIterator() { return TIterator(*this); }
	TConstIterator CreateConstIterator() const { return TConstIterator(*this); }
};

template<class K, class V> class TMap : __extension
{
public:
	const K* FindKey(const V& Value) const
	{
		for (const ElementType& Pair : __Value)
			if (Pair.Value == Value) return &Pair.Key;
		return nullptr;
	}
	bool RemoveAndCopyValue(const K& Key, V& OutValue)
	{
		if (Contains(Key)) OutValue = FindChecked(Key);
		return Remove(Key) > 0;
	}
	V FindAndRemoveChecked(const K& Key)
	{
		V Value = FindChecked(Key);
		Remove(Key);
		return Value;
	}
	bool OrderIndependentCompareEqual(const TMap& Other) const
	{
		for (const ElementType& Pair : __Value)
			if (!Other.Contains(Pair.Key) || !(Other[Pair.Key] == Pair.Value)) return false;
		return Num() == Other.Num();
	}
	template<class P> void KeySort(P IsBefore)
	{
		__Sort<ElementType>(__Value, [&](const ElementType& A, const ElementType& B) -> bool {
			return IsBefore(__Sorted(A.Key), __Sorted(B.Key));
		});
		CompactStable();
	}
	template<class P> void ValueSort(P IsBefore)
	{
		__Sort<ElementType>(__Value, [&](const ElementType& A, const ElementType& B) -> bool {
			return IsBefore(__Sorted(A.Value), __Sorted(B.Value));
		});
		CompactStable();
	}
	template<class P> void KeyStableSort(P IsBefore) { KeySort(IsBefore); }
	template<class P> void ValueStableSort(P IsBefore) { ValueSort(IsBefore); }

	using TIterator = __TSparseIterator<TMap, ElementType>;
	using TConstIterator = __TSparseIterator<const TMap, const ElementType>;
	TIterator CreateIterator() { return TIterator(*this); }
	TConstIterator CreateConstIterator() const { return TConstIterator(*this); }
};
