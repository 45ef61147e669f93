// TArray, written over the growable __list that the interpreter provides.

template<class T> int32 __Length(const __list<T>& List);
template<class T> void __Insert(__list<T>& List, int32 Index, T Item);
template<class T> void __Erase(__list<T>& List, int32 Index, int32 Count);
template<class T> void __Exchange(__list<T>& List, int32 First, int32 Second);
template<class T> void __Sort(__list<T>& List, TUniqueFunction<bool(const T&, const T&)> IsBefore);
template<class T> void __Resize(__list<T>& List, int32 Count);
template<class T> void __Reserve(__list<T>& List, int32 Count);

struct FDefaultAllocator
{
};
template<int32 Count> struct TInlineAllocator
{
};
template<int32 Count> struct TFixedAllocator
{
};
enum class EAllowShrinking : uint8
{
	No,
	Yes,
	Default = Yes
};
struct __FShrinking
{
	__FShrinking(bool) {}
	__FShrinking(EAllowShrinking) {}
};

template<class T, class Allocator = FDefaultAllocator> class TArray
{
public:
	using ElementType = T;
	using SizeType = int32;
	TArray() {}
	TArray(__list<T> Items) : __Value(Items) {}
	template<class U, class A> TArray(const TArray<U, A>& Other) { Append(Other); }
	template<class U> TArray(const U* Items, int32 Count) { Append(Items, Count); }
	int32 Num() const { return __Length(__Value); }
	bool IsEmpty() const { return Num() == 0; }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
	T& operator[](int32 Index) { return __Value[Index]; }
	const T& operator[](int32 Index) const { return __Value[Index]; }
	T& Last(int32 FromEnd = 0) { return __Value[Num() - 1 - FromEnd]; }
	const T& Last(int32 FromEnd = 0) const { return __Value[Num() - 1 - FromEnd]; }
	T& Top() { return Last(); }
	const T& Top() const { return Last(); }
	T* GetData() { return IsEmpty() ? nullptr : &__Value[0]; }
	const T* GetData() const { return IsEmpty() ? nullptr : &__Value[0]; }
	__list<T>& __Items() { return __Value; }
	const __list<T>& __Items() const { return __Value; }

	int32 Insert(const T& Item, int32 Index)
	{
		__Insert<T>(__Value, Index, Item);
		return Index;
	}
	int32 Insert(const TArray& Items, int32 Index)
	{
		const TArray Copy = Items;
		for (int32 Offset = 0; Offset < Copy.Num(); ++Offset)
			Insert(Copy[Offset], Index + Offset);
		return Index;
	}
	int32 Add(const T& Item) { return Insert(Item, Num()); }
	void Push(const T& Item) { Add(Item); }
	T& Add_GetRef(const T& Item) { return __Value[Add(Item)]; }
	template<class... A> int32 Emplace(A&&... Arguments) { return Add(T(Forward<A>(Arguments)...)); }
	template<class... A> T& Emplace_GetRef(A&&... Arguments) { return Add_GetRef(T(Forward<A>(Arguments)...)); }
	int32 AddUnique(const T& Item)
	{
		int32 Index = Find(Item);
		return Index != INDEX_NONE ? Index : Add(Item);
	}
	int32 AddDefaulted(int32 Count = 1)
	{
		check(Count >= 0);
		int32 First = Num();
		SetNum(First + Count);
		return First;
	}
	int32 AddZeroed(int32 Count = 1)
	{
		int32 First = AddDefaulted(Count);
		for (int32 Index = First; Index < Num(); ++Index)
			__Zero(__Value[Index]);
		return First;
	}
	int32 AddUninitialized(int32 Count = 1) { return AddZeroed(Count); }
	T& AddDefaulted_GetRef() { return __Value[AddDefaulted()]; }
	void Append(const TArray& Other)
	{
		TArray Copy = Other;
		for (const T& Item : Copy)
			Add(Item);
	}
	template<class U, class A> void Append(const TArray<U, A>& Other)
	{
		for (const U& Item : Other)
			Add(T(Item));
	}
	TArray& operator+=(const TArray& Other)
	{
		Append(Other);
		return *this;
	}
	void Init(const T& Item, int32 Count)
	{
		T Copy = Item;
		Empty(Count);
		for (int32 Index = 0; Index < Count; ++Index)
			Add(Copy);
	}
	void SetNum(int32 Count, __FShrinking = true) { __Resize(__Value, Count); }
	void SetNumZeroed(int32 Count, __FShrinking = true)
	{
		if (Count > Num())
			AddZeroed(Count - Num());
		else
			SetNum(Count);
	}
	void SetNumUninitialized(int32 Count, __FShrinking = true) { SetNumZeroed(Count); }
	void Reserve(int32 Count) { __Reserve(__Value, Count); }
	void Empty(int32 Slack = 0)
	{
		__Erase(__Value, 0, Num());
		Reserve(Slack);
	}
	void Reset(int32 Slack = 0) { Empty(Slack); }
	void Shrink() {}

	void RemoveAt(int32 Index, int32 Count = 1, __FShrinking = true) { __Erase(__Value, Index, Count); }
	void RemoveAtSwap(int32 Index, int32 Count = 1, __FShrinking = true)
	{
		check(Index >= 0 && Count >= 0 && Index + Count <= Num());
		const int32 Moved = FMath::Min(Count, Num() - Index - Count);
		for (int32 Offset = 0; Offset < Moved; ++Offset)
			Swap(Index + Offset, Num() - Moved + Offset);
		RemoveAt(Num() - Count, Count);
	}
	void RemoveAt(int32 Index, EAllowShrinking) { RemoveAt(Index); }
	void RemoveAtSwap(int32 Index, EAllowShrinking) { RemoveAtSwap(Index); }
	template<class P> int32 RemoveAllSwap(P Matches, __FShrinking = true)
	{
		int32 Before = Num();
		for (int32 Index = 0; Index < Num();)
		{
			if (Matches(__Value[Index]))
				RemoveAtSwap(Index);
			else
				++Index;
		}
		return Before - Num();
	}
	int32 RemoveSwap(const T& Item, __FShrinking = true)
	{
		T Copy = Item;
		return RemoveAllSwap([&](const T& Other) { return Other == Copy; });
	}
	int32 RemoveSingleSwap(const T& Item, __FShrinking = true)
	{
		int32 Index = Find(Item);
		if (Index == INDEX_NONE) return 0;
		RemoveAtSwap(Index);
		return 1;
	}
	T Pop(__FShrinking = true)
	{
		T Item = Last();
		RemoveAt(Num() - 1);
		return Item;
	}
	template<class P> int32 RemoveAll(P Matches)
	{
		int32 Before = Num();
		for (int32 Index = 0; Index < Num();)
		{
			if (Matches(__Value[Index]))
				RemoveAt(Index);
			else
				++Index;
		}
		return Before - Num();
	}
	int32 Remove(const T& Item)
	{
		T Copy = Item;
		return RemoveAll([&](const T& Other) { return Other == Copy; });
	}
	int32 RemoveSingle(const T& Item)
	{
		int32 Index = Find(Item);
		if (Index == INDEX_NONE) return 0;
		RemoveAt(Index);
		return 1;
	}
	void Swap(int32 First, int32 Second) { __Exchange(__Value, First, Second); }
	template<class P> void Sort(P IsBefore)
	{
		__Sort<T>(__Value, [&](const T& A, const T& B) -> bool { return IsBefore(__Sorted(A), __Sorted(B)); });
	}
	template<class P> void StableSort(P IsBefore) { Sort(IsBefore); }
	void StableSort() { Sort(); }
	void Sort()
	{
		Sort([](const auto& A, const auto& B) { return A < B; });
	}
	template<class U, int32 Count> void Append(const U (&Items)[Count])
	{
		for (const U& Item : Items)
			Add(Item);
	}
	template<class U> void Append(const U* Items, int32 Count)
	{
		for (int32 Index = 0; Index < Count; ++Index)
			Add(Items[Index]);
	}

	template<class P> int32 IndexOfByPredicate(P Matches) const
	{
		for (int32 Index = 0; Index < Num(); ++Index)
			if (Matches(__Value[Index])) return Index;
		return INDEX_NONE;
	}
	template<class K> int32 IndexOfByKey(const K& Key) const
	{
		return IndexOfByPredicate([&](const T& Item) { return Item == Key; });
	}
	int32 Find(const T& Item) const { return IndexOfByKey(Item); }
	template<class K> bool Contains(const K& Key) const { return IndexOfByKey(Key) != INDEX_NONE; }
	template<class P> bool ContainsByPredicate(P Matches) const { return IndexOfByPredicate(Matches) != INDEX_NONE; }
	template<class P> T* FindByPredicate(P Matches)
	{
		int32 Index = IndexOfByPredicate(Matches);
		return Index < 0 ? nullptr : &__Value[Index];
	}
	template<class P> const T* FindByPredicate(P Matches) const
	{
		int32 Index = IndexOfByPredicate(Matches);
		return Index < 0 ? nullptr : &__Value[Index];
	}
	bool Find(const T& Item, int32& Index) const
	{
		Index = Find(Item);
		return Index != INDEX_NONE;
	}
	template<class K> T* FindByKey(const K& Key)
	{
		int32 Index = IndexOfByKey(Key);
		return Index < 0 ? nullptr : &__Value[Index];
	}
	template<class K> const T* FindByKey(const K& Key) const { return const_cast<TArray*>(this)->FindByKey(Key); }
	template<class P> TArray FilterByPredicate(P Matches) const
	{
		TArray Kept;
		for (const T& Item : *this)
			if (Matches(Item)) Kept.Add(Item);
		return Kept;
	}
	bool operator==(const TArray& Other) const
	{
		if (Num() != Other.Num()) return false;
		for (int32 Index = 0; Index < Num(); ++Index)
			if (!(__Value[Index] == Other[Index])) return false;
		return true;
	}

	friend FArchive& operator<<(FArchive& Ar, TArray& Array)
	{
		Ar.__Recalled("<< on an array");
		int32 Num = Array.Num();
		Ar << Num;
		if (Ar.IsLoading())
		{
			if (!Ar.__HasRoomFor(Num)) return Ar;
			Array.Empty();
			Array.SetNum(Num);
		}
		for (int32 Index = 0; Index < Num; ++Index)
			Ar << Array[Index];
		return Ar;
	}
	__list<T> __Value;
};
template<class T> void __Zero(T& Value);

// The engine's Sort hands a predicate the objects, not the pointers.
template<class T> const T& __Sorted(const T& Item) { return Item; }
template<class T> T& __Sorted(T* const& Item) { return *Item; }
template<class T> T& __Sorted(const TObjectPtr<T>& Item) { return *Item; }
