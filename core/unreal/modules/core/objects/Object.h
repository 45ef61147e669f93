// UObject, its class, and the making and casting of objects.

class FObjectInitializer
{
public:
	static FObjectInitializer Get() { return {}; }
};

UCLASS()
class UObject
{
	GENERATED_BODY()
public:
	UObject() {}
	UObject(const FObjectInitializer&) {}
	UObject(const UObject&) = delete;
	UClass* GetClass() const;
	FString GetName() const;
	FName GetFName() const { return FName(GetName()); }
	uint32 GetUniqueID() const
	{
		static uint32 Last;
		return __UniqueId ? __UniqueId : __UniqueId = ++Last;
	}
	UWorld* GetWorld() const;
	bool IsA(const UClass* Class) const { return GetClass()->IsChildOf(Class); }
	template<class T> bool IsA() const { return Cast<T>(this) != nullptr; }
	template<class T> T* CreateDefaultSubobject(FName Name);
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {}
	UObject* GetOuter() const;
	template<class T> T* GetTypedOuter() const
	{
		for (UObject* Outer = GetOuter(); Outer; Outer = Outer->GetOuter())
			if (T* Found = Cast<T>(Outer)) return Found;
		return nullptr;
	}
	template<class T> bool Implements() const;
	void MarkAsGarbage();
	virtual bool IsSupportedForNetworking() const { return false; }
	virtual void GetReplicatedCustomConditionState(FCustomPropertyConditionState& OutActiveState) const {}
	virtual void PreNetReceive() {}
	virtual void PostNetReceive() {}
	virtual void PostRepNotifies() {}
	__handle __Handle;
	mutable uint32 __UniqueId;
};
#define __OBJECT_CLASS(Name, Base) \
	UCLASS() \
	class Name : public Base \
	{ \
		GENERATED_BODY() \
	};
#define __CONSTRUCTORS(Name) \
	Name(const FObjectInitializer&) : Name() {} \
	Name()

UCLASS()
class UStruct : public UObject
{
	GENERATED_BODY()
public:
	bool IsChildOf(const UStruct* Other) const;
};
__OBJECT_CLASS(UClass, UStruct)
__OBJECT_CLASS(UScriptStruct, UStruct)
__OBJECT_CLASS(UInterface, UObject)

template<class T> T* __NewObject(UObject* Outer, const UClass* Class, FName Name);
template<class T> T* NewObject(UObject* Outer = nullptr, FName Name = NAME_None)
{
	return __NewObject<T>(Outer, nullptr, Name);
}
template<class T> T* NewObject(UObject* Outer, const UClass* Class, FName Name = NAME_None)
{
	return __NewObject<T>(Outer, Class, Name);
}
template<class T> const T* GetDefault();
bool IsValid(const UObject* Object);
inline FString GetNameSafe(const UObject* Object) { return Object ? Object->GetName() : FString("None"); }
template<class T> T* Cast(UObject* Object);
template<class T> const T* Cast(const UObject* Object) { return Cast<T>(const_cast<UObject*>(Object)); }
template<class T> T* CastChecked(UObject* Object)
{
	T* Result = Cast<T>(Object);
	if (!Result) __Fail("CastChecked failed.");
	return Result;
}
template<class T> FArchive& operator<<(FArchive& Ar, T*& Object);
