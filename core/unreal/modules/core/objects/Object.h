// UObject, and the classes that describe types.

enum EObjectFlags : int32
{
	RF_NoFlags = 0,
	RF_Public = 1,
	RF_Standalone = 2,
	RF_Transactional = 8,
	RF_ClassDefaultObject = 0x10,
	RF_ArchetypeObject = 0x20,
	RF_Transient = 0x40,
	RF_MarkAsRootSet = 0x80,
	RF_BeginDestroyed = 0x8000,
	RF_FinishDestroyed = 0x10000,
	RF_DefaultSubObject = 0x40000
};
ENUM_CLASS_FLAGS(EObjectFlags)

UCLASS()
class UObject
{
	GENERATED_BODY()
public:
	UObject() {}
	UObject(const FObjectInitializer&) {}
	UObject(const UObject&) = delete;
	virtual void PostInitProperties() {}

	// The object must be under construction. Only an optional subobject can be left out by a derived class.
	template<class T, class Made = T> T* CreateDefaultSubobject(FName Name, bool bTransient = false)
	{
		return __CreateSubobject<Made>(this, Name, true);
	}
	template<class T, class Made = T> T* CreateOptionalDefaultSubobject(FName Name, bool bTransient = false)
	{
		return __CreateSubobject<Made>(this, Name, false);
	}
	template<class T> T* CreateEditorOnlyDefaultSubobject(FName Name, bool bTransient = false) { return nullptr; }
	UObject* GetDefaultSubobjectByName(FName Name);

	FString GetName() const;
	void GetName(FString& Out) const { Out = GetName(); }
	FName GetFName() const { return FName(GetName()); }
	FString GetPathName() const { return GetOuter() ? GetOuter()->GetPathName() + "." + GetName() : GetName(); }
	FString GetFullName() const { return GetClass()->GetName() + " " + GetPathName(); }
	uint32 GetUniqueID() const
	{
		static uint32 Last;
		return __UniqueId ? __UniqueId : __UniqueId = ++Last;
	}

	UClass* GetClass() const;
	bool IsA(const UClass* Class) const { return GetClass()->IsChildOf(Class); }
	template<class T> bool IsA() const { return Cast<T>(this) != nullptr; }
	template<class T> bool Implements() const;

	UObject* GetOuter() const;
	UObject* GetTypedOuter(UClass* Class) const
	{
		UObject* Outer = GetOuter();
		return !Outer || Outer->IsA(Class) ? Outer : Outer->GetTypedOuter(Class);
	}
	template<class T> T* GetTypedOuter() const
	{
		for (UObject* Outer = GetOuter(); Outer; Outer = Outer->GetOuter())
			if (T* Found = Cast<T>(Outer)) return Found;
		return nullptr;
	}
	bool IsIn(const UObject* Other) const { return GetOuter() && (GetOuter() == Other || GetOuter()->IsIn(Other)); }
	// The outer's world. A class default object has none, and nor has anything in the transient package.
	virtual UWorld* GetWorld() const;

	EObjectFlags GetFlags() const;
	void __SetFlags(EObjectFlags Flags);
	void SetFlags(EObjectFlags Flags) { __SetFlags(GetFlags() | Flags); }
	void ClearFlags(EObjectFlags Flags) { __SetFlags(EObjectFlags(int32(GetFlags()) & ~int32(Flags))); }
	bool HasAnyFlags(EObjectFlags Flags) const { return EnumHasAnyFlags(GetFlags(), Flags); }
	bool HasAllFlags(EObjectFlags Flags) const { return EnumHasAllFlags(GetFlags(), Flags); }
	bool IsTemplate(EObjectFlags Flags = RF_ArchetypeObject | RF_ClassDefaultObject) const
	{
		return HasAnyFlags(Flags) || (GetOuter() && GetOuter()->IsTemplate(Flags));
	}
	bool IsDefaultSubobject() const { return HasAnyFlags(RF_DefaultSubObject); }

	// There is no garbage collector, so an object that is marked stays in memory.
	void AddToRoot() { SetFlags(RF_MarkAsRootSet); }
	void RemoveFromRoot() { ClearFlags(RF_MarkAsRootSet); }
	bool IsRooted() const { return HasAnyFlags(RF_MarkAsRootSet); }
	void MarkAsGarbage();
	bool ConditionalBeginDestroy()
	{
		if (HasAnyFlags(RF_BeginDestroyed)) return false;
		SetFlags(RF_BeginDestroyed);
		BeginDestroy();
		MarkAsGarbage();
		return true;
	}
	virtual void BeginDestroy() {}
	void MarkPendingKill() { MarkAsGarbage(); }
	bool IsPendingKill() const { return !::IsValid(this); }
	bool IsPendingKillOrUnreachable() const { return IsPendingKill(); }
	bool IsUnreachable() const { return false; }
	bool IsValidLowLevel() const { return true; }
	bool IsValidLowLevelFast(bool bRecursive = true) const { return true; }

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {}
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

UCLASS()
class UStruct : public UObject
{
	GENERATED_BODY()
public:
	bool IsChildOf(const UStruct* Other) const;
	template<class T> bool IsChildOf() const { return IsChildOf(T::StaticClass()); }
	UStruct* GetSuperStruct() const;
};

enum EClassFlags
{
	CLASS_Abstract = 1
};

UCLASS()
class UClass : public UStruct
{
	GENERATED_BODY()
public:
	UClass* GetSuperClass() const { return static_cast<UClass*>(GetSuperStruct()); }
	bool ImplementsInterface(const UClass* Interface) const;
	bool HasAnyClassFlags(EClassFlags Flags) const;
	UObject* GetDefaultObject(bool bCreateIfNeeded = true) const;
	template<class T> T* GetDefaultObject() const { return CastChecked<T>(GetDefaultObject()); }
};

__OBJECT_CLASS(UScriptStruct, UStruct)
__OBJECT_CLASS(UInterface, UObject)
__OBJECT_CLASS(UPackage, UObject)
