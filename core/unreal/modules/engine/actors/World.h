// UWorld: spawning, and finding actors. A static variable is per machine, so one serves as a world's own state.

enum class ESpawnActorCollisionHandlingMethod : uint8
{
	Undefined,
	AlwaysSpawn,
	AdjustIfPossibleButAlwaysSpawn
};
struct FActorSpawnParameters
{
	FName Name;
	AActor* Owner;
	APawn* Instigator;
	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride;
};
template<class T> T* __Spawn(const UClass* Class, FName Name);
template<class T> TArray<T*> __ActorsOf();
UWorld* __CurrentWorld();

template<class T> struct TActorIterator
{
	TArray<T*> __Found = __ActorsOf<T>();
	int32 __Index;
	explicit TActorIterator(const UWorld* World) {}
	explicit operator bool() const { return __Index < __Found.Num(); }
	void operator++() { ++__Index; }
	T* operator*() const { return __Found[__Index]; }
	T* operator->() const { return __Found[__Index]; }
};
template<class T> TArray<T*> TActorRange(const UWorld* World) { return __ActorsOf<T>(); }

template<class T> struct __TWeakIterator
{
	TActorIterator<T> __Actors{nullptr};
	mutable TWeakObjectPtr<T> __Current;
	explicit operator bool() const { return bool(__Actors); }
	void operator++() { ++__Actors; }
	void operator++(int) { ++__Actors; }
	const TWeakObjectPtr<T>& operator*() const { return __Current = *__Actors; }
	const TWeakObjectPtr<T>* operator->() const { return &**this; }
};
using FConstPlayerControllerIterator = __TWeakIterator<APlayerController>;
using FConstControllerIterator = __TWeakIterator<AController>;

UCLASS()
class UWorld : public UObject
{
	GENERATED_BODY()
public:
	ENetMode GetNetMode() const;
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	double GetTimeSeconds() const;
	float GetDeltaSeconds() const { return 1.f / 30; }
	template<class T> static T* __First()
	{
		TActorIterator<T> It(nullptr);
		return It ? *It : nullptr;
	}
	template<class T = AGameStateBase> T* GetGameState() const { return __First<T>(); }
	template<class T = AGameModeBase> T* GetAuthGameMode() const { return __First<T>(); }
	template<class T = APlayerController> T* GetFirstPlayerController() const { return __First<T>(); }
	FConstPlayerControllerIterator GetPlayerControllerIterator() const { return {}; }
	FConstControllerIterator GetControllerIterator() const { return {}; }
	static FTimerManager& GetTimerManager()
	{
		static FTimerManager Timers;
		return Timers;
	}
	template<class T> static T* GetSubsystem()
	{
		static T* Subsystem = NewObject<T>(__CurrentWorld());
		return Subsystem;
	}
	static void __Tick(float DeltaSeconds) { GetTimerManager().__Tick(DeltaSeconds); }

	template<class T>
	T* SpawnActorDeferred(const UClass* Class, const FTransform& Transform, AActor* Owner = nullptr,
		APawn* Instigator = nullptr, ESpawnActorCollisionHandlingMethod = {}, FName Name = NAME_None)
	{
		if (!Class)
		{
			UE_LOG(LogSpawn, Warning, "SpawnActor failed because no class was specified");
			return nullptr;
		}
		T* Actor = __Spawn<T>(Class, Name);
		Actor->SetActorLocation(Transform.GetLocation());
		Actor->SetOwner(Owner);
		Actor->SetInstigator(Instigator);
		return Actor;
	}
	template<class T = AActor>
	T* SpawnActor(const UClass* Class, const FTransform& Transform, const FActorSpawnParameters& Params = {})
	{
		T* Actor = SpawnActorDeferred<T>(Class, Transform, Params.Owner, Params.Instigator, {}, Params.Name);
		if (Actor) Actor->FinishSpawning(Transform);
		return Actor;
	}
	template<class T = AActor>
	T* SpawnActor(const UClass* Class, const FVector& Location, const FRotator& Rotation,
		const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(Class, FTransform(Rotation, Location), Params);
	}
	template<class T = AActor> T* SpawnActor(const UClass* Class, const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(Class, FTransform(), Params);
	}
	template<class T>
	T* SpawnActor(const FVector& Location, const FRotator& Rotation, const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(T::StaticClass(), Location, Rotation, Params);
	}
	template<class T> T* SpawnActor(const FActorSpawnParameters& Params = {})
	{
		return SpawnActor<T>(T::StaticClass(), Params);
	}
};
inline UWorld* GetWorld() { return __CurrentWorld(); }
inline bool IsRunningDedicatedServer() { return GetWorld()->IsNetMode(NM_DedicatedServer); }
