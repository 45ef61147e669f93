// A struct of any reflected type, held by value.

struct __FAnyStruct
{
};

USTRUCT()
struct FInstancedStruct
{
	GENERATED_BODY()
	FInstancedStruct() {}
	explicit FInstancedStruct(const UScriptStruct* Type) { InitializeAs(Type); }
	FInstancedStruct(const FInstancedStruct& Other) { __CopyFrom(Other); }
	FInstancedStruct& operator=(const FInstancedStruct& Other)
	{
		__CopyFrom(Other);
		return *this;
	}
	template<class T> static FInstancedStruct Make(const T& Value)
	{
		FInstancedStruct Made;
		Made.__Hold<T>(Value);
		return Made;
	}
	template<class T> static FInstancedStruct Make() { return Make<T>(T()); }
	template<class T, class A, class B, class... R> static FInstancedStruct Make(A First, B Second, R... Rest)
	{
		return Make<T>(T(First, Second, Rest...));
	}
	void InitializeAs(const UScriptStruct* Type);
	template<class T, class... A> T& InitializeAs(A&&... Arguments)
	{
		__Hold<T>(T(Forward<A>(Arguments)...));
		return GetMutable<T>();
	}
	void Reset() { InitializeAs(static_cast<const UScriptStruct*>(nullptr)); }
	const UScriptStruct* GetScriptStruct() const;
	bool IsValid() const { return GetScriptStruct() != nullptr; }
	template<class T> const T* GetPtr() const { return __As<T>(); }
	template<class T> T* GetMutablePtr() { return __As<T>(); }
	template<class T> const T& Get() const { return *__Checked<T>(); }
	template<class T> T& GetMutable() { return *__Checked<T>(); }
	bool operator==(const FInstancedStruct& Other) const;
	bool Identical(const FInstancedStruct* Other, uint32 PortFlags) const { return Other && *this == *Other; }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar.__Recalled("an instanced struct");
		__FLAG(IsValid, GetScriptStruct() != nullptr)
		UScriptStruct* Type = IsValid ? const_cast<UScriptStruct*>(GetScriptStruct()) : nullptr;
		if (IsValid) Ar << Type;
		if (Ar.IsLoading() && Type != GetScriptStruct()) InitializeAs(Type);
		if (IsValid && !Type) Ar.SetError();
		if (Type) __SerializeContents(Ar);
		bOutSuccess = !Ar.IsError();
		return true;
	}

	void __CopyFrom(const FInstancedStruct& Other);
	template<class T> void __Hold(const T& Value);
	template<class T> T* __As() const;
	template<class T> T* __Checked() const
	{
		checkf(__As<T>(), "The instanced struct holds %s, not %s.", *GetNameSafe(GetScriptStruct()), __NameOf<T>());
		return __As<T>();
	}
	template<class T> static const TCHAR* __NameOf();
	void __SerializeContents(FArchive& Ar);
	__FAnyStruct* __Memory;
};
__NET_SERIALIZED_AND_COMPARED(FInstancedStruct)

template<class Base> struct TInstancedStruct : FInstancedStruct
{
	template<class T = Base, class... A> static TInstancedStruct Make(A&&... Arguments)
	{
		TInstancedStruct Made;
		Made.template InitializeAs<T>(Forward<A>(Arguments)...);
		return Made;
	}
	template<class T = Base, class... A> T& InitializeAs(A&&... Arguments)
	{
		__Hold<T>(T(Forward<A>(Arguments)...));
		return GetMutable<T>();
	}
	void InitializeAsScriptStruct(const UScriptStruct* Type) { FInstancedStruct::InitializeAs(Type); }
	template<class T = Base> const T* GetPtr() const { return __As<T>(); }
	template<class T = Base> T* GetMutablePtr() { return __As<T>(); }
	template<class T = Base> const T& Get() const { return *__Checked<T>(); }
	template<class T = Base> T& GetMutable() { return *__Checked<T>(); }
};
