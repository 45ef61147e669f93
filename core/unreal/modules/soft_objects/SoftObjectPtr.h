// Soft references and primary asset ids, which name an asset by its path. There are no assets, so none is ever loaded.

USTRUCT()
struct FPrimaryAssetType
{
	UPROPERTY()
	FName Name;
	FPrimaryAssetType() {}
	FPrimaryAssetType(FName InName) : Name(InName) {}
	FPrimaryAssetType(const TCHAR* InName) : Name(InName) {}
	operator FName() const { return Name; }
	FName GetName() const { return Name; }
	bool IsValid() const { return !Name.IsNone(); }
	__DEFAULT_EQUALITY(FPrimaryAssetType)
	friend FArchive& operator<<(FArchive& Ar, FPrimaryAssetType& Type) { return Ar << Type.Name; }
};

USTRUCT()
struct FPrimaryAssetId
{
	UPROPERTY()
	FPrimaryAssetType PrimaryAssetType;
	UPROPERTY()
	FName PrimaryAssetName;
	FPrimaryAssetId() {}
	FPrimaryAssetId(FPrimaryAssetType Type, FName Name) : PrimaryAssetType(Type), PrimaryAssetName(Name) {}
	explicit FPrimaryAssetId(const FString& TypeAndName)
	{
		FString Type = TypeAndName;
		PrimaryAssetName = FName(__TakeAfter(Type, ":"));
		if (!PrimaryAssetName.IsNone()) PrimaryAssetType = FName(Type);
	}
	static FPrimaryAssetId FromString(const FString& TypeAndName) { return FPrimaryAssetId(TypeAndName); }
	FString ToString() const
	{
		return IsValid() ? PrimaryAssetType.Name.ToString() + ":" + PrimaryAssetName.ToString() : FString();
	}
	bool IsValid() const { return PrimaryAssetType.IsValid() && !PrimaryAssetName.IsNone(); }
	__DEFAULT_EQUALITY(FPrimaryAssetId)
	friend FArchive& operator<<(FArchive& Ar, FPrimaryAssetId& Id)
	{
		Ar.__Recalled("a primary asset id");
		return Ar << Id.PrimaryAssetType << Id.PrimaryAssetName;
	}
};

// A soft reference is held as its path: /Game/Package.Asset:SubPath.
#define __SOFT_MEMBERS(T) \
	const TCHAR* __Value; \
	T() {} \
	T(TYPE_OF_NULLPTR) {} \
	bool IsNull() const { return FString(__Value).IsEmpty(); } \
	void Reset() { __Value = ""; } \
	FString ToString() const { return __Value; } \
	bool operator==(const T& Other) const { return ToString() == Other.ToString(); } \
	bool __NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) \
	{ \
		__SerializeSoftPath(Ar, __Value); \
		return true; \
	} \
	friend FArchive& operator<<(FArchive& Ar, T& Soft) \
	{ \
		__SerializeSoftPath(Ar, Soft.__Value); \
		return Ar; \
	}
inline FString __TakeAfter(FString& Text, const FString& Mark)
{
	int32 Index = Text.Find(Mark);
	if (Index < 0) return "";
	FString Rest = Text.Mid(Index + 1);
	Text.LeftInline(Index);
	return Rest;
}
inline void __SerializeSoftPath(FArchive& Ar, const TCHAR*& Path)
{
	Ar.__Recalled("a soft reference");
	FString Rest = Path, SubPath = __TakeAfter(Rest, ":");
	FName AssetName(__TakeAfter(Rest, ".")), PackageName(Rest);
	Ar << PackageName << AssetName << SubPath;
	FString Loaded = PackageName.IsNone() ? FString() : PackageName.ToString();
	if (!AssetName.IsNone()) Loaded += "." + AssetName.ToString();
	if (!SubPath.IsEmpty()) Loaded += ":" + SubPath;
	if (Ar.IsLoading()) Path = *Loaded;
}
struct FSoftObjectPath
{
	__SOFT_MEMBERS(FSoftObjectPath)
	FSoftObjectPath(const FString& Path) : __Value(*Path) {}
	FSoftObjectPath(const TCHAR* Path) : __Value(Path) {}
	FSoftObjectPath(const UObject* Object) : __Value(__PathOf(Object)) {}
	template<class T> FSoftObjectPath(const TObjectPtr<T>& Object) : __Value(__PathOf(Object.Get())) {}
	bool IsValid() const { return !IsNull(); }
	FString GetLongPackageName() const
	{
		FString Rest = __Value;
		__TakeAfter(Rest, ".");
		return Rest;
	}
	FString GetAssetName() const
	{
		FString Rest = __Value;
		__TakeAfter(Rest, ":");
		return __TakeAfter(Rest, ".");
	}
	UObject* ResolveObject() const { return __Resolve(__Value); }
	UObject* TryLoad() const { return __Resolve(__Value); }
};
using FSoftClassPath = FSoftObjectPath;

const TCHAR* __ClassPath(const UClass* Class);
UClass* __ClassAt(const TCHAR* Path);
// Only a C++ class can be found by its path.
inline UObject* __Resolve(const TCHAR* Path)
{
	if (FString(Path).IsEmpty()) return nullptr;
	UClass* Class = __ClassAt(Path);
	if (!Class) __Unsupported("loading an asset or asking whether it is loaded, as it has no assets");
	return Class;
}
inline const TCHAR* __PathOf(const UObject* Object)
{
	if (Object && !Object->IsA<UClass>()) __Unsupported("a soft reference to an object that is not a class");
	return Object ? __ClassPath(Cast<UClass>(Object)) : "";
}
#define __SOFT_POINTER(Pointer, Target) \
	template<class T = UObject> struct Pointer \
	{ \
		__SOFT_MEMBERS(Pointer) \
		explicit Pointer(const FSoftObjectPath& Path) : __Value(Path.__Value) {} \
		Pointer(const Target* Object) : __Value(__PathOf(Object)) {} \
		template<class U> Pointer(const Pointer<U>& Other) : __Value(Other.__Value) {} \
		template<class U> Pointer(const TSubclassOf<U>& Class) : __Value(__PathOf(Class.Get())) {} \
		Pointer& operator=(TYPE_OF_NULLPTR) \
		{ \
			Reset(); \
			return *this; \
		} \
		Pointer& operator=(const Target* Object) { return *this = FSoftObjectPath(Object); } \
		Pointer& operator=(const FSoftObjectPath& Path) \
		{ \
			__Value = Path.__Value; \
			return *this; \
		} \
		FSoftObjectPath ToSoftObjectPath() const { return ToString(); } \
		FString GetLongPackageName() const { return ToSoftObjectPath().GetLongPackageName(); } \
		FString GetAssetName() const { return ToSoftObjectPath().GetAssetName(); } \
		Target* Get() const { return Cast<Target>(__Resolve(__Value)); } \
		Target* LoadSynchronous() const { return Get(); } \
		Target* operator->() const { return Get(); } \
		bool IsValid() const { return __Resolve(__Value) != nullptr; } \
		bool IsPending() const { return !IsNull() && !IsValid(); } \
		explicit operator bool() const { return IsValid(); } \
	};
__SOFT_POINTER(TSoftObjectPtr, T)
__SOFT_POINTER(TSoftClassPtr, UClass)
