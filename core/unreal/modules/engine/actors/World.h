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

template<class T> TArray<T*> TActorRange(const UWorld* World, const UClass* Class = nullptr)
{
	TArray<T*> Found = __ActorsOf<T>();
	if (Class) Found.RemoveAll([Class](T* Actor) { return !Actor->IsA(Class); });
	return Found;
}
template<class T> struct TActorIterator
{
	TArray<T*> __Found;
	int32 __Index;
	explicit TActorIterator(const UWorld* World, const UClass* Class = nullptr) : __Found(TActorRange<T>(World, Class))
	{
	}
	explicit operator bool() const { return __Index < __Found.Num(); }
	// An actor that was destroyed during the loop is passed over.
	void operator++()
	{
		do
			++__Index;
		while (*this && !IsValid(__Found[__Index]));
	}
	T* operator*() const { return __Found[__Index]; }
	T* operator->() const { return __Found[__Index]; }
};
using FActorIterator = TActorIterator<AActor>;

UCLASS()
class UWorld : public UObject
{
	GENERATED_BODY()
public:
	ENetMode GetNetMode() const;
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	double GetTimeSeconds() const;
	float GetDeltaSeconds() const { return 1.f / 30; }
	template<class T = AGameStateBase> T* GetGameState() const { return Cast<T>(__FGame::Get().State); }
	template<class T = AGameModeBase> T* GetAuthGameMode() const { return Cast<T>(__FGame::Get().Mode); }
	template<class T = APlayerController> T* GetFirstPlayerController() const
	{
		return Cast<T>(__FGame::Get().PlayerAt(0));
	}
	int32 GetNumPlayerControllers() const { return __FGame::Get().ControllersOf<APlayerController>().Num(); }
	AWorldSettings* GetWorldSettings() const { return __FGame::Get().Settings(); }
	FConstPlayerControllerIterator GetPlayerControllerIterator() const { return {}; }
	FConstControllerIterator GetControllerIterator() const { return {}; }
	static FTimerManager& GetTimerManager()
	{
		static FTimerManager Timers;
		return Timers;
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
