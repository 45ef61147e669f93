// The pointer types that refer to objects.

#define __POINTER_MEMBERS(Pointer, Target) \
	Pointer() {} \
	Pointer(TYPE_OF_NULLPTR) {} \
	Target* operator->() const { return Get(); } \
	Target& operator*() const { return *Get(); } \
	void Reset() { __Value = nullptr; } \
	friend FArchive& operator<<(FArchive& Ar, Pointer& Object) \
	{ \
		Target* __Moved = Object.Get(); \
		Ar << __Moved; \
		if (Ar.IsLoading()) Object.__Value = __Moved; \
		return Ar; \
	} \
	Target* __Value;

template<class T> struct TObjectPtr
{
	__POINTER_MEMBERS(TObjectPtr, T)
	TObjectPtr(T* Object) : __Value(Object) {}
	template<class U> TObjectPtr(const TObjectPtr<U>& Other) : __Value(Other.Get()) {}
	T* Get() const { return __Value; }
	operator T*() const { return __Value; }
};
template<class T> T* ToRawPtr(const TObjectPtr<T>& Object) { return Object.Get(); }

template<class T> struct TWeakObjectPtr
{
	__POINTER_MEMBERS(TWeakObjectPtr, T)
	TWeakObjectPtr(T* Object) : __Value(Object) {}
	template<class U> TWeakObjectPtr(const TObjectPtr<U>& Other) : __Value(Other.Get()) {}
	template<class U> TWeakObjectPtr(const TWeakObjectPtr<U>& Other) : __Value(Other.Get()) {}
	T* Get() const { return IsValid() ? __Value : nullptr; }
	bool IsValid() const { return ::IsValid(__Value); }
	bool IsStale() const { return __Value && !IsValid(); }
	bool IsExplicitlyNull() const { return !__Value; }
	bool operator==(const TWeakObjectPtr& Other) const { return Get() == Other.Get(); }
};

template<class T> struct TSubclassOf
{
	__POINTER_MEMBERS(TSubclassOf, UClass)
	TSubclassOf(UClass* Class) : __Value(Class) {}
	template<class U> TSubclassOf(const TSubclassOf<U>& Other) : __Value(Other.Get()) {}
	UClass* Get() const { return __Value; }
	operator UClass*() const { return __Value; }
};
