// UWorld: time, finding actors, and the game's mode and state. Each machine has its own static variables, so they serve
// as a world's state.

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
	double GetRealTimeSeconds() const { return GetTimeSeconds(); }
	double GetUnpausedTimeSeconds() const { return GetTimeSeconds(); }
	double TimeSince(double Time) const { return GetTimeSeconds() - Time; }
	float GetDeltaSeconds() const { return DeltaTimeSeconds; }
	// The engine keeps these four up to date.
	double TimeSeconds, RealTimeSeconds, UnpausedTimeSeconds;
	float DeltaTimeSeconds;
	float GetGravityZ() const { return -980; }
	bool HasBegunPlay() const;
	bool IsGameWorld() const { return true; }
	bool IsServer() const { return !IsNetMode(NM_Client); }
	bool IsClient() const { return IsNetMode(NM_Client); }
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
};
inline UWorld* GetWorld() { return __CurrentWorld(); }
inline bool IsRunningDedicatedServer() { return GetWorld()->IsNetMode(NM_DedicatedServer); }
