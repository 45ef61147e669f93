// Making, casting and naming objects.

template<class T> T* __CreateSubobject(UObject* Outer, FName Name, bool bIsRequired);

// What a constructor tells its bases' constructors about their default subobjects. The most derived class decides.
class FObjectInitializer
{
public:
	static FObjectInitializer& Get();
	UObject* GetObj() const { return __Object; }
	UClass* GetClass() const { return __Object->GetClass(); }

	template<class T, class Made = T>
	T* CreateDefaultSubobject(UObject* Outer, FName Name, bool bTransient = false) const
	{
		return __CreateSubobject<Made>(Outer, Name, true);
	}
	template<class T> T* CreateOptionalDefaultSubobject(UObject* Outer, FName Name, bool bTransient = false) const
	{
		return __CreateSubobject<T>(Outer, Name, false);
	}
	template<class T> T* CreateEditorOnlyDefaultSubobject(UObject* Outer, FName Name, bool bTransient = false) const
	{
		return nullptr;
	}

	const FObjectInitializer& SetDefaultSubobjectClass(FName Name, const UClass* Class) const;
	template<class T> const FObjectInitializer& SetDefaultSubobjectClass(FName Name) const
	{
		return SetDefaultSubobjectClass(Name, T::StaticClass());
	}
	const FObjectInitializer& DoNotCreateDefaultSubobject(FName Name) const
	{
		return SetDefaultSubobjectClass(Name, nullptr);
	}

	UObject* __Object;
};

UPackage* GetTransientPackage();
template<class T> T* __NewObject(UObject* Outer, const UClass* Class, FName Name);
template<class T>
T* NewObject(UObject* Outer, const UClass* Class, FName Name = NAME_None, EObjectFlags Flags = RF_NoFlags,
	UObject* Template = nullptr)
{
	if (Template) __Unsupported("making an object from a template");
	T* Object = __NewObject<T>(Outer ? Outer : GetTransientPackage(), Class, Name);
	if (Flags != RF_NoFlags) Object->SetFlags(Flags);
	return Object;
}
template<class T> T* NewObject(UObject* Outer, FName Name, EObjectFlags Flags = RF_NoFlags, UObject* Template = nullptr)
{
	return NewObject<T>(Outer, static_cast<UClass*>(nullptr), Name, Flags, Template);
}
template<class T> T* NewObject(UObject* Outer = nullptr) { return NewObject<T>(Outer, FName()); }

template<class T> T* GetMutableDefault(UClass* Class = T::StaticClass()) { return Class->GetDefaultObject<T>(); }
template<class T> const T* GetDefault(UClass* Class = T::StaticClass()) { return Class->GetDefaultObject<T>(); }

bool IsValid(const UObject* Object);
inline bool IsValidChecked(const UObject* Object)
{
	check(Object);
	return IsValid(Object);
}
template<class T> T* GetValid(T* Object) { return IsValid(Object) ? Object : nullptr; }
inline FString GetNameSafe(const UObject* Object) { return Object ? Object->GetName() : FString("None"); }
inline FName GetFNameSafe(const UObject* Object) { return FName(GetNameSafe(Object)); }
inline FString GetPathNameSafe(const UObject* Object) { return Object ? Object->GetPathName() : FString("None"); }
inline FString GetFullNameSafe(const UObject* Object) { return Object ? Object->GetFullName() : FString("None"); }

namespace ECastCheckedType
{
	enum Type
	{
		NullAllowed,
		NullChecked
	};
}
template<class T> T* Cast(UObject* Object);
template<class T> const T* Cast(const UObject* Object) { return Cast<T>(const_cast<UObject*>(Object)); }
template<class T, __interface I> T* Cast(const I* Interface);
template<class T, __interface I> T* CastChecked(const I* Interface) { return CastChecked<T>(Cast<UObject>(Interface)); }
template<class T> T* CastChecked(UObject* Object, ECastCheckedType::Type Check = ECastCheckedType::NullChecked)
{
	T* Result = Cast<T>(Object);
	if (!Result && (Object || Check == ECastCheckedType::NullChecked)) __Fail("CastChecked failed.");
	return Result;
}
template<class T>
const T* CastChecked(const UObject* Object, ECastCheckedType::Type Check = ECastCheckedType::NullChecked)
{
	return CastChecked<T>(const_cast<UObject*>(Object), Check);
}
template<class T> T* ExactCast(UObject* Object)
{
	return Object && Object->GetClass() == T::StaticClass() ? Cast<T>(Object) : nullptr;
}
template<class T> FArchive& operator<<(FArchive& Ar, T*& Object);
