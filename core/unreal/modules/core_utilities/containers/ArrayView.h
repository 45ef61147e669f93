// TArrayView, a stretch of an array.

template<class T> struct TArrayView
{
	using ElementType = typename TRemoveConst<T>::Type;
	// A view of a TArray points to the array's storage. Any other view holds a function that finds an element.
	__list<ElementType>* __Storage;
	TUniqueFunction<T&(int32)> __Find;
	int32 __First, __Count;
	TArrayView() {}
	template<class A>
	TArrayView(const TArray<ElementType, A>& Array, int32 First = 0, int32 Count = -1)
		: __Storage(&const_cast<TArray<ElementType, A>&>(Array).__Value), __First(First),
		  __Count(Count < 0 ? Array.Num() : Count)
	{
	}
	TArrayView(__list<ElementType> Items) : TArrayView(*new TArray<ElementType>(Items)) {}
	template<class U>
	TArrayView(U* Data, int32 Count) : __Find([Data](int32 Index) -> T& { return Data[Index]; }), __Count(Count)
	{
	}
	template<class U, int32 Count>
	TArrayView(U (&Items)[Count]) : __Find([&Items](int32 Index) -> T& { return Items[Index]; }), __Count(Count)
	{
	}
	template<class U>
	TArrayView(const TArrayView<U>& Other)
		: __Find([Other](int32 Index) -> T& { return Other[Index]; }), __Count(Other.Num())
	{
	}
	int32 Num() const { return __Count; }
	bool IsEmpty() const { return __Count == 0; }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < __Count; }
	T& operator[](int32 Index) const
	{
		check(Index >= 0 && Index < __Count);
		return __Storage ? (*__Storage)[__First + Index] : __Find(__First + Index);
	}
	T& Last(int32 FromEnd = 0) const { return (*this)[__Count - 1 - FromEnd]; }
	T* GetData() const { return IsEmpty() ? nullptr : &(*this)[0]; }
	TArrayView Slice(int32 Start, int32 Count) const
	{
		check(Start >= 0 && Count >= 0 && Start + Count <= __Count);
		TArrayView Part = *this;
		Part.__First += Start;
		Part.__Count = Count;
		return Part;
	}
	TArrayView Left(int32 Count) const { return Slice(0, FMath::Clamp(Count, 0, __Count)); }
	TArrayView RightChop(int32 Count) const { return Slice(Left(Count).Num(), __Count - Left(Count).Num()); }
	template<class P> int32 IndexOfByPredicate(P Matches) const
	{
		for (int32 Index = 0; Index < __Count; ++Index)
			if (Matches((*this)[Index])) return Index;
		return INDEX_NONE;
	}
	template<class P> bool ContainsByPredicate(P Matches) const { return IndexOfByPredicate(Matches) != INDEX_NONE; }
	template<class P> T* FindByPredicate(P Matches) const
	{
		const int32 Index = IndexOfByPredicate(Matches);
		return Index < 0 ? nullptr : &(*this)[Index];
	}
	template<class K> int32 Find(const K& Key) const
	{
		return IndexOfByPredicate([&](const T& Item) { return Item == Key; });
	}
	template<class K> bool Contains(const K& Key) const { return Find(Key) != INDEX_NONE; }
	operator TArray<ElementType>() const
	{
		TArray<ElementType> Copy;
		for (const T& Item : *this)
			Copy.Add(Item);
		return Copy;
	}
	struct FPosition
	{
		const TArrayView* Of;
		int32 Index;
		bool operator!=(const FPosition& Other) const { return Index != Other.Index; }
		void operator++() { ++Index; }
		T& operator*() const { return (*Of)[Index]; }
	};
	FPosition begin() const { return {this, 0}; }
	FPosition end() const { return {this, __Count}; }
};
template<class T> using TConstArrayView = TArrayView<const T>;
template<class T, class A> TArrayView<T> MakeArrayView(TArray<T, A>& Array) { return TArrayView<T>(Array); }
template<class T, class A> TArrayView<const T> MakeArrayView(const TArray<T, A>& Array)
{
	return TArrayView<const T>(Array);
}
template<class T, int32 Count> TArrayView<T> MakeArrayView(T (&Items)[Count]) { return TArrayView<T>(Items); }
template<class T> TArrayView<T> MakeArrayView(T* Data, int32 Count) { return TArrayView<T>(Data, Count); }
template<class T, class A> TArrayView<const T> MakeConstArrayView(const TArray<T, A>& Array)
{
	return TArrayView<const T>(Array);
}

template<class T> struct TRemoveConst
{
	using Type = T;
};
template<class T> struct TRemoveConst<const T>
{
	using Type = T;
};
