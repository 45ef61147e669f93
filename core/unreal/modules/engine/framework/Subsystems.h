// Subsystems: objects that the engine makes, one of each class, for a world, a game instance or a local player.

// The game's classes below Base that start with their owner.
TArray<UClass*> __SubsystemClasses(const UClass* Base);
// Returns T's class. When the checker reaches a call of this, RepLab notes that the run needs subsystem T.
template<class T> UClass* __WantedSubsystem();
UObject* __NewSubsystem(UObject* Outer, const UClass* Class);

UCLASS()
class USubsystem : public UObject
{
	GENERATED_BODY()
public:
	virtual bool ShouldCreateSubsystem(UObject* Outer) const { return true; }
	virtual void Initialize(FSubsystemCollectionBase& Collection) {}
};

class FSubsystemCollectionBase
{
public:
	USubsystem* InitializeDependency(TSubclassOf<USubsystem> Class) { return Cast<USubsystem>(__Get(Class)); }
	template<class T> T* InitializeDependency() { return __Get<T>(); }

	void __Start(UObject* Outer, const UClass* Base)
	{
		__Outer = Outer;
		for (UClass* Class : __SubsystemClasses(Base))
			__Create(Class);
	}
	template<class T> T* __Get() { return Cast<T>(__Get(__WantedSubsystem<T>())); }
	// A class that has no subsystem of its own gives that of a derived class.
	UObject* __Get(UClass* Class)
	{
		if (!Class || !__Outer) return nullptr;
		__Create(Class);
		UObject* Derived = nullptr;
		for (UObject* Each : __All)
		{
			if (Each->GetClass() == Class) return Each;
			if (!Derived && Each->IsA(Class)) Derived = Each;
		}
		return Derived;
	}
	template<class T> TArray<T*> __AllOf() const
	{
		TArray<T*> Found;
		for (UObject* Each : __All)
			if (T* Wanted = Cast<T>(Each)) Found.Add(Wanted);
		return Found;
	}
	TArray<UObject*> __All;

private:
	void __Create(UClass* Class)
	{
		if (__Tried.Contains(Class) || Class->HasAnyClassFlags(CLASS_Abstract)) return;
		__Tried.Add(Class);
		if (Class->IsChildOf<USubsystem>() && !Class->GetDefaultObject<USubsystem>()->ShouldCreateSubsystem(__Outer))
			return;
		UObject* Made = __NewSubsystem(__Outer, Class);
		__All.Add(Made);
		if (USubsystem* Subsystem = Cast<USubsystem>(Made)) Subsystem->Initialize(*this);
	}
	UObject* __Outer;
	TArray<UClass*> __Tried;
};

__OBJECT_CLASS(UEngineSubsystem, USubsystem)

UCLASS()
class UGameInstanceSubsystem : public USubsystem
{
	GENERATED_BODY()
public:
	UGameInstance* GetGameInstance() const { return Cast<UGameInstance>(GetOuter()); }
};

UCLASS()
class ULocalPlayerSubsystem : public USubsystem
{
	GENERATED_BODY()
public:
	template<class T = ULocalPlayer> T* GetLocalPlayer() const { return Cast<T>(GetOuter()); }
	template<class T = ULocalPlayer> T* GetLocalPlayerChecked() const { return CastChecked<T>(GetOuter()); }
	virtual void PlayerControllerChanged(APlayerController* NewPlayerController) {}
};

namespace EWorldType
{
	enum Type
	{
		None,
		Game,
		Editor,
		PIE,
		EditorPreview,
		GamePreview,
		GameRPC,
		Inactive
	};
}

UCLASS()
class UWorldSubsystem : public USubsystem
{
	GENERATED_BODY()
public:
	UWorld& GetWorldRef() const { return *GetWorld(); }
	virtual bool ShouldCreateSubsystem(UObject* Outer) const override { return DoesSupportWorldType(EWorldType::Game); }
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const
	{
		return WorldType == EWorldType::Game || WorldType == EWorldType::Editor || WorldType == EWorldType::PIE;
	}
	virtual void PostInitialize() {}
	virtual void OnWorldBeginPlay(UWorld& InWorld) {}
};

UCLASS()
class UTickableWorldSubsystem : public UWorldSubsystem
{
	GENERATED_BODY()
public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override { __bInitialized = true; }
	bool IsInitialized() const { return __bInitialized; }
	virtual bool IsTickable() const { return true; }
	virtual void Tick(float DeltaTime) {}

private:
	bool __bInitialized;
};
