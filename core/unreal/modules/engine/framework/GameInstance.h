// UGameInstance. Each machine has one, and it is never replicated.

UCLASS()
class UGameInstance : public UObject
{
	GENERATED_BODY()
public:
	virtual void Init() { __Subsystems.__Start(this, UGameInstanceSubsystem::StaticClass()); }
	virtual void OnStart() {}
	template<class T> T* GetSubsystem() const { return __Subsystems.__Get<T>(); }
	template<class T> static T* GetSubsystem(const UGameInstance* Instance)
	{
		return Instance ? Instance->GetSubsystem<T>() : nullptr;
	}
	UGameInstanceSubsystem* GetSubsystemBase(TSubclassOf<UGameInstanceSubsystem> Class) const
	{
		return Cast<UGameInstanceSubsystem>(__Subsystems.__Get(Class));
	}

	UEngine* GetEngine() const { return GEngine; }
	FTimerManager& GetTimerManager() const { return GetWorld()->GetTimerManager(); }
	bool IsDedicatedServerInstance() const { return GetWorld()->IsNetMode(NM_DedicatedServer); }

	TArray<ULocalPlayer*> LocalPlayers;
	const TArray<ULocalPlayer*>& GetLocalPlayers() const { return LocalPlayers; }
	int32 GetNumLocalPlayers() const { return LocalPlayers.Num(); }
	ULocalPlayer* GetLocalPlayerByIndex(int32 Index) const
	{
		return LocalPlayers.IsValidIndex(Index) ? LocalPlayers[Index] : nullptr;
	}
	ULocalPlayer* GetFirstGamePlayer() const { return GetLocalPlayerByIndex(0); }
	APlayerController* GetFirstLocalPlayerController(const UWorld* World = nullptr) const
	{
		return __FGame::Get().LocalController();
	}
	APlayerController* GetPrimaryPlayerController(bool bRequiresValidUniqueId = true) const
	{
		return GetFirstLocalPlayerController();
	}

private:
	mutable FSubsystemCollectionBase __Subsystems;
};
