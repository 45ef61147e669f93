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
	template<class U, ESPMode M> TSharedPtr(const TSharedPtr<U, M>& Other) : __Value(Other.Get()) {}
	T* Get() const { return __Value; }
	T* operator->() const { return __Value; }
	T& operator*() const { return *__Value; }
	bool IsValid() const { return __Value != nullptr; }
	explicit operator bool() const { return IsValid(); }
	void Reset() { __Value = nullptr; }
	bool operator==(const TSharedPtr& Other) const { return __Value == Other.Get(); }
	T* __Value;
};
template<class T, class... A> TSharedPtr<T> MakeShared(A&&... Arguments)
{
	return TSharedPtr<T>(new T(Forward<A>(Arguments)...));
}
template<class T> TSharedPtr<T> MakeShareable(T* Object) { return TSharedPtr<T>(Object); }
#define TSharedRef TSharedPtr
