// The pointer types that refer to objects.

#define __POINTER_MEMBERS(Pointer, Target) \
	Pointer() {} \
	Pointer(TYPE_OF_NULLPTR) {} \
	Target* operator->() const { return Get(); } \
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
	using __unboxedInObjects = void;
	__POINTER_MEMBERS(TObjectPtr, T)
	TObjectPtr(T* Object) : __Value(Object) {}
	template<class U> TObjectPtr(const TObjectPtr<U>& Other) : __Value(Other.Get()) {}
	T* Get() const { return __Value; }
	T& operator*() const { return *__Value; }
	operator T*() const { return __Value; }
	bool IsNull() const { return !__Value; }
};
template<class T> T* ToRawPtr(const TObjectPtr<T>& Object) { return Object.Get(); }

template<class T = UObject> struct TWeakObjectPtr
{
	__POINTER_MEMBERS(TWeakObjectPtr, T)
	TWeakObjectPtr(const T* Object) : __Value(const_cast<T*>(Object)) {}
	template<class U> TWeakObjectPtr(const TObjectPtr<U>& Other) : __Value(Other.Get()) {}
	template<class U> TWeakObjectPtr(const TWeakObjectPtr<U>& Other) : __Value(Other.Get()) {}
	T* Get(bool bEvenIfGarbage = false) const { return IsValid(bEvenIfGarbage) ? __Value : nullptr; }
	T& operator*() const { return *Get(); }
	bool IsValid(bool bEvenIfGarbage = false, bool bThreadsafeTest = false) const
	{
		return bEvenIfGarbage ? __Value != nullptr : ::IsValid(__Value);
	}
	bool HasSameIndexAndSerialNumber(const TWeakObjectPtr& Other) const { return __Value == Other.__Value; }
	bool IsStale() const { return __Value && !IsValid(); }
	bool IsExplicitlyNull() const { return !__Value; }
	bool operator==(const TWeakObjectPtr& Other) const { return Get() == Other.Get(); }
	template<class U> bool operator==(const TWeakObjectPtr<U>& Other) const { return Get() == Other.Get(); }
	template<class U> bool operator==(U* Other) const { return *this == TWeakObjectPtr<U>(Other); }
};
template<class T> TWeakObjectPtr<T> MakeWeakObjectPtr(T* Object) { return Object; }
template<class T, class U> T* Cast(const TWeakObjectPtr<U>& Object) { return Cast<T>(Object.Get()); }
template<class T, class U> T* CastChecked(const TWeakObjectPtr<U>& Object) { return CastChecked<T>(Object.Get()); }

template<class T> bool __IsClassOf(const UClass* Class);
template<class T> struct TSubclassOf
{
	__POINTER_MEMBERS(TSubclassOf, UClass)
	TSubclassOf(UClass* Class) : __Value(Class) {}
	template<class U> TSubclassOf(const TSubclassOf<U>& Other) : __Value(Other.Get()) {}
	// A class that is not a T reads as null.
	UClass* Get() const { return __Value && __IsClassOf<T>(__Value) ? __Value : nullptr; }
	UClass* operator*() const { return Get(); }
	operator UClass*() const { return Get(); }
	T* GetDefaultObject() const { return Get() ? Cast<T>(Get()->GetDefaultObject()) : nullptr; }
};

template<class T> struct TScriptInterface
{
	UObject* __Value;
	TScriptInterface() {}
	TScriptInterface(TYPE_OF_NULLPTR) {}
	template<class U> TScriptInterface(U* Object) : __Value(Object) {}
	template<class U> TScriptInterface(const TObjectPtr<U>& Object) : __Value(Object.Get()) {}
	UObject* GetObject() const { return __Value; }
	void SetObject(UObject* Object) { __Value = Object; }
	// The interface is found from the object, so there is nothing else to set.
	T* GetInterface() const { return Cast<T>(__Value); }
	void SetInterface(T* Interface) {}
	T* operator->() const { return GetInterface(); }
	T& operator*() const { return *GetInterface(); }
	explicit operator bool() const { return GetInterface() != nullptr; }
	bool operator==(const TScriptInterface& Other) const { return GetInterface() == Other.GetInterface(); }
	friend FArchive& operator<<(FArchive& Ar, TScriptInterface& Interface) { return Ar << Interface.__Value; }
};
template<class T, class U> T* Cast(const TScriptInterface<U>& Interface) { return Cast<T>(Interface.GetObject()); }
