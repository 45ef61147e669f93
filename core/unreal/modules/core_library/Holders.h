// Queues, longer tuples, owning pointers and guarded values.

enum class EQueueMode
{
	Mpsc,
	Spsc
};
template<class T, EQueueMode Mode = EQueueMode::Spsc> class TQueue
{
public:
	bool Enqueue(const T& Item)
	{
		__Queued.Add(Item);
		return true;
	}
	bool Dequeue(T& OutItem) { return Peek(OutItem) && Pop(); }
	bool Peek(T& OutItem) const
	{
		if (!IsEmpty()) OutItem = __Queued[0];
		return !IsEmpty();
	}
	T* Peek() { return __Queued.GetData(); }
	const T* Peek() const { return __Queued.GetData(); }
	bool Pop()
	{
		if (IsEmpty()) return false;
		__Queued.RemoveAt(0);
		return true;
	}
	bool IsEmpty() const { return __Queued.IsEmpty(); }
	void Empty() { __Queued.Empty(); }
	TArray<T> __Queued;
};

template<class A, class B, class C, class... More> struct TTuple<A, B, C, More...>
{
	TTuple() {}
	TTuple(const A& First, const B& Second, const C& Third, const More&... Rest)
		: __First(First), __Rest(Second, Third, Rest...)
	{
	}
	template<int32 Index> auto& Get()
	{
		if constexpr (Index == 0)
			return __First;
		else
			return __Rest.template Get<Index - 1>();
	}
	template<int32 Index> const auto& Get() const { return const_cast<TTuple*>(this)->template Get<Index>(); }
	bool operator==(const TTuple& Other) const { return __First == Other.__First && __Rest == Other.__Rest; }
	A __First;
	TTuple<B, C, More...> __Rest;
};

template<class T> void __RequireNoDestructor();
// This TUniquePtr has no destructor, so that containers can hold it. Pointing it at a type that has one is refused.
template<class T> struct TUniquePtr
{
	using __emptiedByMove = void;
	TUniquePtr() {}
	TUniquePtr(TYPE_OF_NULLPTR) {}
	template<class U> explicit TUniquePtr(U* Object) { Reset(Object); }
	template<class U> TUniquePtr(TUniquePtr<U>&& Other) : __Value(Other.Release()) {}
	T* Get() const { return __Value; }
	T* operator->() const { return __Value; }
	T& operator*() const { return *__Value; }
	bool IsValid() const { return __Value != nullptr; }
	explicit operator bool() const { return IsValid(); }
	bool operator==(const TUniquePtr& Other) const { return __Value == Other.__Value; }
	void Reset(TYPE_OF_NULLPTR = nullptr) { __Value = nullptr; }
	template<class U> void Reset(U* Object)
	{
		__RequireNoDestructor<U>();
		__Value = Object;
	}
	T* Release()
	{
		T* Object = __Value;
		Reset();
		return Object;
	}
	T* __Value;
};
template<class T, class... A> TUniquePtr<T> MakeUnique(A&&... Arguments)
{
	return TUniquePtr<T>(new T(Forward<A>(Arguments)...));
}

template<class T, ESPMode Mode = ESPMode::ThreadSafe> struct TSharedFromThis
{
	TSharedRef<T> AsShared() { return TSharedPtr<T>(static_cast<T*>(this)); }
	TSharedRef<const T> AsShared() const { return TSharedPtr<const T>(static_cast<const T*>(this)); }
	template<class U> static TSharedRef<U> SharedThis(U* Object) { return TSharedPtr<U>(Object); }
};
template<class T, class U> TSharedPtr<T> StaticCastSharedPtr(const TSharedPtr<U>& Pointer)
{
	return TSharedPtr<T>(static_cast<T*>(Pointer.Get()));
}
template<class T, class U> TSharedRef<T> StaticCastSharedRef(const TSharedRef<U>& Pointer)
{
	return TSharedPtr<T>(static_cast<T*>(&Pointer.Get()));
}

template<class T> struct TGuardValue
{
	TGuardValue(T& Variable, const T& Value) : __Variable(Variable), __Original(Variable) { Variable = Value; }
	~TGuardValue() { __Variable = __Original; }
	const T& GetOriginalValue() const { return __Original; }
	T& __Variable;
	T __Original;
};
