// UEngine and GEngine: finding the world and the local player, and messages on the screen.

enum class EGetWorldErrorMode
{
	ReturnNull,
	LogAndReturnNull,
	Assert
};

class UEngine
{
public:
	UWorld* GetWorldFromContextObject(const UObject* Object, EGetWorldErrorMode Mode = EGetWorldErrorMode::Assert) const
	{
		UWorld* World = Object ? Object->GetWorld() : nullptr;
		if (World || Mode == EGetWorldErrorMode::ReturnNull) return World;
		if (Mode == EGetWorldErrorMode::Assert) __Fail("The world context object has no world.");
		const FString Problem = Object ? "No world was found for object (" + Object->GetPathName() + ") passed in"
									   : FString("A null object was passed as a world context object");
		UE_LOG(LogScript, Warning, "Script Msg: %s to UEngine::GetWorldFromContextObject().", *Problem);
		return nullptr;
	}
	UWorld* GetWorldFromContextObjectChecked(const UObject* Object) const { return GetWorldFromContextObject(Object); }
	ENetMode GetNetMode(const UWorld* World) const { return World->GetNetMode(); }
	APlayerController* GetFirstLocalPlayerController(const UWorld* World) const
	{
		return __FGame::Get().LocalController();
	}
	ULocalPlayer* GetFirstGamePlayer(const UWorld* World) const { return __FGame::Get().LocalPlayer; }
	template<class T> T* GetEngineSubsystem() const { return __FGame::Get().EngineSubsystems.__Get<T>(); }
	void AddOnScreenDebugMessage(int64 Key, float Seconds, FColor Colour, const FString& Text, bool bNewerOnTop = true,
		const FVector2D& TextScale = FVector2D(1, 1))
	{
		UE_LOG(OnScreen, Log, "%s", *Text);
	}
};
inline UEngine* const GEngine = new UEngine;
