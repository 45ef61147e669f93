// TOptional, TTuple, TSet, TMap and TStaticArray.

struct FNullOpt
{
};
inline const FNullOpt NullOpt;

template<class T> struct TOptional
{
	TOptional() {}
	TOptional(FNullOpt) {}
	TOptional(const T& Value) { Emplace(Value); }
	// A template, so that assigning {} is not ambiguous.
	template<int32 = 0> TOptional& operator=(const T& Value)
	{
		Emplace(Value);
		return *this;
	}
	bool IsSet() const { return __Length(__Value) > 0; }
	explicit operator bool() const { return IsSet(); }
	void Reset() { __Erase(__Value, 0, __Length(__Value)); }
	template<class... A> T& Emplace(A&&... Arguments)
	{
		T Made = T(Forward<A>(Arguments)...);
		Reset();
		__Insert<T>(__Value, 0, Made);
		return __Value[0];
	}
	T& GetValue()
	{
		__Require();
		return __Value[0];
	}
	const T& GetValue() const
	{
		__Require();
		return __Value[0];
	}
	T Get(const T& Fallback) const { return IsSet() ? __Value[0] : Fallback; }
	T* GetPtrOrNull() { return IsSet() ? &__Value[0] : nullptr; }
	const T* GetPtrOrNull() const { return IsSet() ? &__Value[0] : nullptr; }
	T& operator*() { return GetValue(); }
	const T& operator*() const { return GetValue(); }
	T* operator->() { return &GetValue(); }
	const T* operator->() const { return &GetValue(); }
	bool operator==(const TOptional& Other) const
	{
		return IsSet() == Other.IsSet() && (!IsSet() || __Value[0] == *Other);
	}
	void __Require() const
	{
		if (!IsSet()) __Fail("This TOptional is not set. Check IsSet() first.");
	}
	friend FArchive& operator<<(FArchive& Ar, TOptional& Optional)
	{
		Ar.__Recalled("<< on a TOptional");
		bool IsSet = Optional.IsSet();
		Ar << IsSet;
		if (!IsSet)
			Optional.Reset();
		else
		{
			if (!Optional.IsSet()) Optional.Emplace();
			Ar << Optional.GetValue();
		}
		return Ar;
	}
	__list<T> __Value;
};

template<class K, class V, class... More> struct TTuple
{
	TTuple() {}
	TTuple(const K& InKey, const V& InValue) : Key(InKey), Value(InValue) {}
	template<int32 Index> auto& Get()
	{
		if constexpr (Index == 0)
			return Key;
		else
			return Value;
	}
	template<int32 Index> const auto& Get() const
	{
		if constexpr (Index == 0)
			return Key;
		else
			return Value;
	}
	bool operator==(const TTuple& Other) const { return Key == Other.Key && Value == Other.Value; }
	friend FArchive& operator<<(FArchive& Ar, TTuple& Pair) { return Ar << Pair.Key << Pair.Value; }
	K Key;
	V Value;
};
#define TPair TTuple
template<class... T> TTuple<T...> MakeTuple(T... Values) { return TTuple<T...>(Values...); }

// The next element after the index After that has the hash of Key, or INDEX_NONE.
template<class C, class K> int32 __NextCandidate(const C& Table, const K& Key, int32 After);
template<class C, class T> int32 __AddHashed(C& Table, T Item);
template<class C> void __RemoveHashed(C& Table, int32 Index);
double __NewVersion();

// The engine's sets and maps iterate in slot order, and refill the slot that was freed last.
#define __SPARSE_MEMBERS(Container, Item, ToKey) \
	__list<Item> __Value; \
	__list<int32> __FreeSlots; \
	double __Version; \
	Container() {} \
	Container(__list<Item> Items) \
	{ \
		for (const Item& Each : Items) \
			Add(Each); \
	} \
	int32 Num() const { return __Length(__Value); } \
	bool IsEmpty() const { return Num() == 0; } \
	void Empty(int32 Slack = 0) \
	{ \
		__Erase(__Value, 0, Num()); \
		CompactStable(); \
		Reserve(Slack); \
	} \
	void Reset() { Empty(); } \
	void Reserve(int32 Count) { __Reserve(__Value, Count); } \
	__list<Item>& __Items() { return __Value; } \
	const __list<Item>& __Items() const { return __Value; } \
	bool Contains(const K& Key) const { return __IndexOf(Key) >= 0; } \
	int32 __IndexOf(const K& Key) const \
	{ \
		int32 Index = INDEX_NONE; \
		do \
			Index = __NextCandidate<Container, K>(*this, Key, Index); \
		while (Index >= 0 && !(__Value[Index] ToKey == Key)); \
		return Index; \
	} \
	int32 __Put(const K& Key, const Item& Added) \
	{ \
		const int32 Index = __IndexOf(Key); \
		if (Index < 0) return __AddHashed<Container, Item>(*this, Added); \
		__Value[Index] = Added; \
		return Index; \
	} \
	void Shrink() {} \
	void CompactStable() \
	{ \
		__Erase(__FreeSlots, 0, __Length(__FreeSlots)); \
		__Version = __NewVersion(); \
	} \
	int32 Remove(const K& Key) { return __RemoveAt(__IndexOf(Key)); } \
	int32 __RemoveAt(int32 Index) \
	{ \
		if (Index >= 0) __RemoveHashed(*this, Index); \
		return Index >= 0; \
	}

template<class K> class TSet
{
public:
	__SPARSE_MEMBERS(TSet, K, )
	explicit TSet(const TArray<K>& Keys) { Append(Keys); }
	void Add(const K& Key, bool* bOutWasThere = nullptr)
	{
		if (bOutWasThere) *bOutWasThere = Contains(Key);
		__Put(Key, Key);
	}
	K* Find(const K& Key) { return Contains(Key) ? &__Value[__IndexOf(Key)] : nullptr; }
	const K* Find(const K& Key) const { return const_cast<TSet*>(this)->Find(Key); }
	template<class P> void Sort(P IsBefore)
	{
		TArray<K> Keys = Array();
		Keys.Sort(IsBefore);
		*this = TSet(Keys);
	}
	void Append(const TSet& Keys) { Append(Keys.Array()); }
	void Append(__list<K> Keys) { Append(TArray<K>(Keys)); }
	void Append(const TArray<K>& Keys)
	{
		for (const K& Key : Keys)
			Add(Key);
	}
	TArray<K> Array() const { return TArray<K>(__Value); }
	friend FArchive& operator<<(FArchive& Ar, TSet& Set)
	{
		__Unsupported("<< on a TSet, whose layout it has no source for; send a count and the elements");
		return Ar;
	}
};

template<class K, class V> class TMap
{
public:
	using ElementType = TTuple<K, V>;
	__SPARSE_MEMBERS(TMap, ElementType, .Key)
	V& Add(const ElementType& Pair) { return __Value[__Put(Pair.Key, Pair)].Value; }
	V& Add(const K& Key, const V& Value) { return Add(ElementType(Key, Value)); }
	V& Add(const K& Key) { return Add(Key, V()); }
	template<class... A> V& Emplace(const K& Key, A&&... Value) { return Add(Key, V(Forward<A>(Value)...)); }
	V& Emplace(const K& Key, const V& Value) { return Add(Key, Value); }
	void Append(const TMap& Other)
	{
		for (const ElementType& Pair : Other)
			Add(Pair);
	}
	TArray<ElementType> Array() const { return TArray<ElementType>(__Value); }
	template<class P> TMap FilterByPredicate(P Matches) const
	{
		return TMap(Array().FilterByPredicate(Matches).__Value);
	}
	V FindRef(const K& Key, const V& Fallback) const { return Contains(Key) ? *Find(Key) : Fallback; }
	V& FindOrAdd(const K& Key, const V& Value) { return Contains(Key) ? *Find(Key) : Add(Key, Value); }
	V* Find(const K& Key)
	{
		int32 Index = __IndexOf(Key);
		return Index < 0 ? nullptr : &__Value[Index].Value;
	}
	const V* Find(const K& Key) const
	{
		int32 Index = __IndexOf(Key);
		return Index < 0 ? nullptr : &__Value[Index].Value;
	}
	V FindRef(const K& Key) const
	{
		const V* Found = Find(Key);
		return Found ? *Found : V();
	}
	V& FindOrAdd(const K& Key)
	{
		V* Found = Find(Key);
		return Found ? *Found : Add(Key);
	}
	V& FindChecked(const K& Key)
	{
		if (!Contains(Key)) __Fail("The map has no such key.");
		return *Find(Key);
	}
	const V& FindChecked(const K& Key) const
	{
		if (!Contains(Key)) __Fail("The map has no such key.");
		return *Find(Key);
	}
	V& operator[](const K& Key) { return FindChecked(Key); }
	const V& operator[](const K& Key) const { return FindChecked(Key); }
	void GenerateKeyArray(TArray<K>& Keys) const
	{
		Keys.Empty();
		for (const ElementType& Pair : __Value)
			Keys.Add(Pair.Key);
	}
	void GenerateValueArray(TArray<V>& Values) const
	{
		Values.Empty();
		for (const ElementType& Pair : __Value)
			Values.Add(Pair.Value);
	}
	int32 GetKeys(TArray<K>& Keys) const
	{
		GenerateKeyArray(Keys);
		return Num();
	}
	int32 GetKeys(TSet<K>& Keys) const
	{
		Keys.Reset();
		for (const ElementType& Pair : __Value)
			Keys.Add(Pair.Key);
		return Num();
	}
	friend FArchive& operator<<(FArchive& Ar, TMap& Map)
	{
		__Unsupported("<< on a TMap, whose layout it has no source for; send a count and the pairs");
		return Ar;
	}
};

template<class T, uint32 Count> struct TStaticArray
{
	int32 Num() const { return Count; }
	T& operator[](int32 Index) { return __Value[Index]; }
	const T& operator[](int32 Index) const { return __Value[Index]; }
	auto& __Items() { return __Value; }
	const auto& __Items() const { return __Value; }
	T __Value[Count];
};
