// TArrayView, a stretch of an array.

template<class T> struct TArrayView
{
	using ElementType = typename TRemoveConst<T>::Type;
	TArray<ElementType>* __Array;
	int32 __First, __Count;
	TArrayView() {}
	TArrayView(const TArray<ElementType>& Array, int32 First = 0, int32 Count = -1)
		: __Array(const_cast<TArray<ElementType>*>(&Array)), __First(First), __Count(Count < 0 ? Array.Num() : Count)
	{
	}
	TArrayView(__list<ElementType> Items) : TArrayView(*new TArray<ElementType>(Items)) {}
	template<class U>
	TArrayView(const TArrayView<U>& Other) : __Array(Other.__Array), __First(Other.__First), __Count(Other.__Count)
	{
	}
	int32 Num() const { return __Count; }
	bool IsEmpty() const { return __Count == 0; }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < __Count; }
	T& operator[](int32 Index) const
	{
		check(Index >= 0 && Index < __Count);
		return (*__Array)[__First + Index];
	}
	T& Last(int32 FromEnd = 0) const { return (*this)[__Count - 1 - FromEnd]; }
	T* GetData() const { return IsEmpty() ? nullptr : &(*this)[0]; }
	TArrayView Slice(int32 Start, int32 Count) const
	{
		check(Start >= 0 && Count >= 0 && Start + Count <= __Count);
		return Count == 0 ? TArrayView() : TArrayView(*__Array, __First + Start, Count);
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
template<class T> TArrayView<T> MakeArrayView(TArray<T>& Array) { return TArrayView<T>(Array); }
template<class T> TArrayView<const T> MakeArrayView(const TArray<T>& Array) { return TArrayView<const T>(Array); }
template<class T> TArrayView<const T> MakeConstArrayView(const TArray<T>& Array) { return TArrayView<const T>(Array); }

template<class T> struct TRemoveConst
{
	using Type = T;
};
template<class T> struct TRemoveConst<const T>
{
	using Type = T;
};
