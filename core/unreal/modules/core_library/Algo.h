// Unreal's algorithms over ranges. Unlike TArray::Sort, these hand a predicate the pointers themselves.

struct FIdentityFunctor
{
	template<class T> const T& operator()(const T& Value) const { return Value; }
};

namespace Algo
{
	template<class T, class A, class F, class P = TLess<>> void SortBy(TArray<T, A>& Items, F Project, P IsBefore = P())
	{
		__Sort<T>(Items.__Value,
			[&](const T& First, const T& Second) -> bool { return IsBefore(Project(First), Project(Second)); });
	}
	template<class C, class P = TLess<>> void Sort(C& Items, P IsBefore = P())
	{
		SortBy(Items, FIdentityFunctor(), IsBefore);
	}
	template<class C, class P = TLess<>> void StableSort(C& Items, P IsBefore = P()) { Sort(Items, IsBefore); }
	template<class C, class F, class P = TLess<>> void StableSortBy(C& Items, F Project, P IsBefore = P())
	{
		SortBy(Items, Project, IsBefore);
	}
	template<class C, class P = TLess<>> bool IsSorted(const C& Items, P IsBefore = P())
	{
		for (int32 Index = 1; Index < Items.Num(); ++Index)
			if (IsBefore(Items[Index], Items[Index - 1])) return false;
		return true;
	}
	template<class C> void Reverse(C& Items)
	{
		for (int32 Index = 0; Index < Items.Num() / 2; ++Index)
			Swap(Items[Index], Items[Items.Num() - 1 - Index]);
	}
	template<class C> void RandomShuffle(C& Items)
	{
		for (int32 Index = 0; Index < Items.Num() - 1; ++Index)
			Items.Swap(Index, FMath::RandRange(Index, Items.Num() - 1));
	}

	template<class C, class P> auto FindByPredicate(C&& Items, P Matches)
	{
		decltype(&Items.__Value[0]) Found = nullptr;
		for (auto& Item : Items)
			if (Matches(Item)) return &Item;
		return Found;
	}
	template<class C, class V, class F> auto FindBy(C&& Items, const V& Value, F Project)
	{
		return FindByPredicate(Items, [&](const auto& Item) { return Project(Item) == Value; });
	}
	template<class C, class V> auto Find(C&& Items, const V& Value) { return FindBy(Items, Value, FIdentityFunctor()); }
	template<class C, class F, class P = TLess<>> auto MinElementBy(C&& Items, F Project, P IsBefore = P())
	{
		decltype(&Items.__Value[0]) Best = nullptr;
		for (auto& Item : Items)
			if (!Best || IsBefore(Project(Item), Project(*Best))) Best = &Item;
		return Best;
	}
	template<class C, class F, class P = TLess<>> auto MaxElementBy(C&& Items, F Project, P IsBefore = P())
	{
		return MinElementBy(
			Items, Project, [&](const auto& First, const auto& Second) { return IsBefore(Second, First); });
	}
	template<class C, class P = TLess<>> auto MinElement(C&& Items, P IsBefore = P())
	{
		return MinElementBy(Items, FIdentityFunctor(), IsBefore);
	}
	template<class C, class P = TLess<>> auto MaxElement(C&& Items, P IsBefore = P())
	{
		return MaxElementBy(Items, FIdentityFunctor(), IsBefore);
	}
	template<class C, class V, class P = TLess<>> int32 LowerBound(const C& Items, const V& Value, P IsBefore = P())
	{
		int32 Index = 0;
		while (Index < Items.Num() && IsBefore(Items[Index], Value))
			++Index;
		return Index;
	}
	template<class C, class V, class P = TLess<>> int32 UpperBound(const C& Items, const V& Value, P IsBefore = P())
	{
		int32 Index = 0;
		while (Index < Items.Num() && !IsBefore(Value, Items[Index]))
			++Index;
		return Index;
	}
	template<class C, class V, class P = TLess<>> int32 BinarySearch(const C& Items, const V& Value, P IsBefore = P())
	{
		const int32 Index = LowerBound(Items, Value, IsBefore);
		return Index < UpperBound(Items, Value, IsBefore) ? Index : INDEX_NONE;
	}

	template<class C, class P = FIdentityFunctor> bool AnyOf(const C& Items, P Matches = P())
	{
		for (const auto& Item : Items)
			if (Matches(Item)) return true;
		return false;
	}
	template<class C, class P = FIdentityFunctor> bool NoneOf(const C& Items, P Matches = P())
	{
		return !AnyOf(Items, Matches);
	}
	template<class C, class P = FIdentityFunctor> bool AllOf(const C& Items, P Matches = P())
	{
		return NoneOf(Items, [&](const auto& Item) { return !Matches(Item); });
	}
	template<class C, class P> SIZE_T CountIf(const C& Items, P Matches)
	{
		SIZE_T Total = 0;
		for (const auto& Item : Items)
			if (Matches(Item)) ++Total;
		return Total;
	}
	template<class C, class V> SIZE_T Count(const C& Items, const V& Value)
	{
		return CountIf(Items, [&](const auto& Item) { return Item == Value; });
	}
	template<class T, class C, class F> T Accumulate(const C& Items, T Total, F Combine)
	{
		for (const auto& Item : Items)
			Total = Combine(Total, Item);
		return Total;
	}
	template<class T, class C> T Accumulate(const C& Items, T Total)
	{
		for (const auto& Item : Items)
			Total = Total + Item;
		return Total;
	}
	template<class T, class C, class F> T TransformAccumulate(const C& Items, F Project, T Total)
	{
		for (const auto& Item : Items)
			Total = Total + Project(Item);
		return Total;
	}

	template<class C, class P, class F> void ForEachIf(C& Items, P Matches, F Visit)
	{
		for (auto& Item : Items)
			if (Matches(Item)) Visit(Item);
	}
	template<class C, class F> void ForEach(C& Items, F Visit)
	{
		for (auto& Item : Items)
			Visit(Item);
	}
	template<class C, class O, class P, class F> void TransformIf(const C& Items, O& Out, P Matches, F Project)
	{
		for (const auto& Item : Items)
			if (Matches(Item)) Out.Add(Project(Item));
	}
	template<class C, class O, class F> void Transform(const C& Items, O& Out, F Project)
	{
		for (const auto& Item : Items)
			Out.Add(Project(Item));
	}
	template<class C, class O, class P> void CopyIf(const C& Items, O& Out, P Matches)
	{
		TransformIf(Items, Out, Matches, FIdentityFunctor());
	}
	template<class C, class O> void Copy(const C& Items, O& Out) { Transform(Items, Out, FIdentityFunctor()); }
}

template<class T, class A> TArrayView<T> ReverseIterate(TArray<T, A>& Items)
{
	TArrayView<T> Reversed;
	Reversed.__Count = Items.Num();
	Reversed.__Find = [&Items](int32 Index) -> T& { return Items.Last(Index); };
	return Reversed;
}
template<class T, class A> TArrayView<const T> ReverseIterate(const TArray<T, A>& Items)
{
	return ReverseIterate(const_cast<TArray<T, A>&>(Items));
}
