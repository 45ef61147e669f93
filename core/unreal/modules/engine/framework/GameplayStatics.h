// UGameplayStatics and GEngine.

class UGameplayStatics
{
public:
	static AGameStateBase* GetGameState(const UObject*) { return GetWorld()->GetGameState(); }
	static AGameModeBase* GetGameMode(const UObject*) { return GetWorld()->GetAuthGameMode(); }
	static APlayerController* GetPlayerController(const UObject*, int32 Index)
	{
		TArray<APlayerController*> All = __ActorsOf<APlayerController>();
		return All.IsValidIndex(Index) ? All[Index] : nullptr;
	}
	static APawn* GetPlayerPawn(const UObject* Context, int32 Index)
	{
		APlayerController* Player = GetPlayerController(Context, Index);
		return Player ? Player->GetPawn() : nullptr;
	}
	static void GetAllActorsOfClass(const UObject*, const UClass* Class, TArray<AActor*>& Out)
	{
		Out.Reset();
		for (AActor* Actor : __ActorsOf<AActor>())
			if (Actor->IsA(Class)) Out.Add(Actor);
	}
};
class UEngine
{
public:
	void AddOnScreenDebugMessage(int64 Key, float Seconds, FColor Colour, const FString& Text)
	{
		UE_LOG(OnScreen, Log, "%s", *Text);
	}
};
inline UEngine* const GEngine = new UEngine;
