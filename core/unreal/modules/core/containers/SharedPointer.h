// Shared pointers. Nothing is counted, as the interpreter frees what nothing points to.

enum class ESPMode
{
	NotThreadSafe,
	ThreadSafe
};

template<class T, ESPMode Mode = ESPMode::ThreadSafe> struct TSharedPtr
{
	using __emptiedByMove = void;
	TSharedPtr() {}
	TSharedPtr(TYPE_OF_NULLPTR) {}
	explicit TSharedPtr(T* Object) : __Value(Object) {}
	// Nothing is ever deleted, so the deleter never runs.
	template<class D> TSharedPtr(T* Object, D Deleter) : __Value(Object) {}
	template<class U, ESPMode M> TSharedPtr(const TSharedPtr<U, M>& Other) : __Value(Other.Get()) {}
	T* Get() const { return __Value; }
	T* operator->() const { return __Value; }
	T& operator*() const { return *__Value; }
	bool IsValid() const { return __Value != nullptr; }
	explicit operator bool() const { return IsValid(); }
	TSharedRef<T, Mode> ToSharedRef() const
	{
		check(IsValid());
		return *this;
	}
	void Reset() { __Value = nullptr; }
	bool operator==(const TSharedPtr& Other) const { return __Value == Other.Get(); }
	T* __Value;
};
template<class T, ESPMode Mode, class... A> TSharedPtr<T, Mode> MakeShared(A&&... Arguments)
{
	return TSharedPtr<T, Mode>(new T(Forward<A>(Arguments)...));
}
template<class T, class... A> TSharedPtr<T> MakeShared(A&&... Arguments)
{
	return TSharedPtr<T>(new T(Forward<A>(Arguments)...));
}
template<class T> TSharedPtr<T> MakeShareable(T* Object) { return TSharedPtr<T>(Object); }

template<class T, ESPMode Mode = ESPMode::ThreadSafe> struct TSharedRef : TSharedPtr<T, Mode>
{
	TSharedRef() {}
	explicit TSharedRef(T* Object) : TSharedPtr<T, Mode>(Object) {}
	template<class U, ESPMode M> TSharedRef(const TSharedPtr<U, M>& Other) : TSharedRef(Other.Get()) {}
	T& Get() const { return **this; }
	TSharedPtr<T, Mode> ToSharedPtr() const { return *this; }
};
