// The members of TArray that gameplay uses.

template<class T, class Allocator> class TArray : __extension
{
public:
	template<class P> int32 FindLastByPredicate(P Matches, int32 Count) const
	{
		for (int32 Index = Count - 1; Index >= 0; --Index)
			if (Matches(__Value[Index])) return Index;
		return INDEX_NONE;
	}
	template<class P> int32 FindLastByPredicate(P Matches) const { return FindLastByPredicate(Matches, Num()); }
	int32 FindLast(const T& Item) const
	{
		return FindLastByPredicate([&](const T& Other) { return Other == Item; });
	}
	bool FindLast(const T& Item, int32& OutIndex) const { return (OutIndex = FindLast(Item)) != INDEX_NONE; }
	template<class U> bool FindItemByClass(U** OutItem = nullptr, int32* OutIndex = nullptr, int32 Start = 0) const
	{
		for (int32 Index = Start; Index < Num(); ++Index)
		{
			if (!Cast<U>(__Value[Index])) continue;
			if (OutItem) *OutItem = Cast<U>(__Value[Index]);
			if (OutIndex) *OutIndex = Index;
			return true;
		}
		return false;
	}
	void RangeCheck(int32 Index) const { check(IsValidIndex(Index)); }
	template<class U = T> static constexpr uint32 GetTypeSize() { return sizeof(U); }
	template<class U = T> uint64 NumBytes() const { return Num() * sizeof(U); }

	T& Insert_GetRef(const T& Item, int32 Index) { return __Value[Insert(Item, Index)]; }
	template<class... A> T& EmplaceAt_GetRef(int32 Index, A&&... Arguments)
	{
		return Insert_GetRef(T(Forward<A>(Arguments)...), Index);
	}
	template<class... A> void EmplaceAt(int32 Index, A&&... Arguments)
	{
		EmplaceAt_GetRef(Index, Forward<A>(Arguments)...);
	}
	void InsertDefaulted(int32 Index, int32 Count = 1)
	{
		while (Count-- > 0)
			EmplaceAt(Index);
	}
	T& InsertDefaulted_GetRef(int32 Index) { return EmplaceAt_GetRef(Index); }
	void InsertZeroed(int32 Index, int32 Count = 1)
	{
		while (Count-- > 0)
			__Zero(EmplaceAt_GetRef(Index));
	}
	void InsertUninitialized(int32 Index, int32 Count = 1) { InsertZeroed(Index, Count); }
	T& AddZeroed_GetRef() { return __Value[AddZeroed()]; }
	void SwapMemory(int32 First, int32 Second) { Swap(First, Second); }

	template<class P> int32 __SiftUp(int32 Index, P IsBefore)
	{
		for (; Index > 0 && IsBefore(__Sorted(__Value[Index]), __Sorted(__Value[(Index - 1) / 2]));
			 Index = (Index - 1) / 2)
			Swap(Index, (Index - 1) / 2);
		return Index;
	}
	template<class P> void __SiftDown(int32 Index, P IsBefore)
	{
		for (int32 Child = 2 * Index + 1; Child < Num(); Index = Child, Child = 2 * Index + 1)
		{
			if (Child + 1 < Num() && !IsBefore(__Sorted(__Value[Child]), __Sorted(__Value[Child + 1]))) ++Child;
			if (!IsBefore(__Sorted(__Value[Child]), __Sorted(__Value[Index]))) return;
			Swap(Index, Child);
		}
	}
	template<class P = TLess<>> void Heapify(P IsBefore = P())
	{
		for (int32 Index = Num() / 2 - 1; Index >= 0; --Index)
			__SiftDown(Index, IsBefore);
	}
	template<class P = TLess<>> int32 HeapPush(const T& Item, P IsBefore = P())
	{
		return __SiftUp(Add(Item), IsBefore);
	}
	template<class P = TLess<>> void HeapRemoveAt(int32 Index, P IsBefore = P(), __FShrinking = true)
	{
		RemoveAtSwap(Index);
		if (Index == Num()) return;
		__SiftDown(Index, IsBefore);
		__SiftUp(Index, IsBefore);
	}
	template<class P = TLess<>> void HeapPopDiscard(P IsBefore = P(), __FShrinking = true)
	{
		HeapRemoveAt(0, IsBefore);
	}
	template<class P = TLess<>> void HeapPop(T& OutItem, P IsBefore = P(), __FShrinking = true)
	{
		OutItem = HeapTop();
		HeapPopDiscard(IsBefore);
	}
	void HeapPop(T& OutItem, bool bAllowShrinking) { HeapPop(OutItem); }
	void HeapPop(T& OutItem, EAllowShrinking) { HeapPop(OutItem); }
	template<class P = TLess<>> void HeapSort(P IsBefore = P()) { Sort(IsBefore); }
	T& HeapTop() { return __Value[0]; }
	const T& HeapTop() const { return __Value[0]; }

	using TIterator = __TArrayIterator<TArray, T>;
	using TConstIterator = __TArrayIterator<const TArray, const T>;
	TIterator CreateIterator() { return TIterator(*this); }
	TConstIterator CreateConstIterator() const { return TConstIterator(*this); }
	TIterator begin() { return CreateIterator(); }
	TIterator end() { return CreateIterator() + Num(); }
	TConstIterator begin() const { return CreateConstIterator(); }
	TConstIterator end() const { return CreateConstIterator() + Num(); }
};
