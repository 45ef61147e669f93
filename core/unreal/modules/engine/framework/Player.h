// UPlayer and ULocalPlayer, which outlive their controllers, and a player's unique id.

// There is no online subsystem, so an id holds nothing.
USTRUCT()
struct FUniqueNetIdRepl
{
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)
	{
		Ar << *this;
		return true;
	}
	friend FArchive& operator<<(FArchive& Ar, FUniqueNetIdRepl& Id)
	{
		__Unsupported("sending an FUniqueNetIdRepl");
		return Ar;
	}
};
__NET_SERIALIZED(FUniqueNetIdRepl)

UCLASS()
class UPlayer : public UObject
{
	GENERATED_BODY()
public:
	TObjectPtr<APlayerController> PlayerController;
	APlayerController* GetPlayerController(const UWorld* InWorld) const { return PlayerController; }
};

UCLASS()
class ULocalPlayer : public UPlayer
{
	GENERATED_BODY()
public:
	int32 GetControllerId() const { return 0; }
	int32 GetLocalPlayerIndex() const { return 0; }
	bool IsPrimaryPlayer() const { return true; }
	UGameInstance* GetGameInstance() const { return __FGame::Get().Instance; }
	template<class T> T* GetSubsystem() const { return __Subsystems.__Get<T>(); }
	template<class T> static T* GetSubsystem(const ULocalPlayer* Player)
	{
		return Player ? Player->GetSubsystem<T>() : nullptr;
	}
	template<class T> static T* GetSubsystemFromController(const APlayerController* Controller)
	{
		return Controller ? GetSubsystem<T>(Controller->GetLocalPlayer()) : nullptr;
	}
	mutable FSubsystemCollectionBase __Subsystems;
};
