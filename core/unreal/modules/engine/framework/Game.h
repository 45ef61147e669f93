// One machine's game, and the steps by which the simulator drives it (see core/unreal/game.ts).

// The next actor of this class that is spawned without a name gets this one, unless a live actor has it.
void __NameNext(const UClass* Class, const FString& Name);
void __ForgetNames();
void __BeginWorld();
bool __HasWorldBegun();
// Warns that the result from here on differs from Unreal's.
void __Simplified(const TCHAR* How);
// An actor that is in no list, and so is never ticked or replicated.
AActor* __Unlisted(const UClass* Class, const FString& Name);

namespace EAutoReceiveInput
{
	enum Type
	{
		Disabled,
		Player0,
		Player1,
		Player2,
		Player3,
		Player4,
		Player5,
		Player6,
		Player7
	};
}

__OBJECT_CLASS(AWorldSettings, AInfo)

struct __FGame
{
	static __FGame& Get()
	{
		static __FGame Game;
		return Game;
	}
	AGameModeBase* Mode;
	AGameStateBase* State;
	ULocalPlayer* LocalPlayer;
	// A controller stays listed until its Logout is over.
	TArray<AController*> Controllers;
	template<class T> TArray<T*> ControllersOf() const
	{
		TArray<T*> Found;
		for (AController* Controller : Controllers)
			if (T* Wanted = Cast<T>(Controller)) Found.Add(Wanted);
		return Found;
	}
	APlayerController* PlayerAt(int32 Index) const
	{
		TArray<APlayerController*> Players = ControllersOf<APlayerController>();
		return Players.IsValidIndex(Index) ? Players[Index] : nullptr;
	}
	AWorldSettings* Settings()
	{
		if (!WorldSettings)
			WorldSettings = Cast<AWorldSettings>(__Unlisted(AWorldSettings::StaticClass(), "WorldSettings"));
		return WorldSettings;
	}

	// For AutoPossessPlayer. If that player is not there yet, only a local one takes the pawn later.
	void GiveToPlayer(APawn* Pawn, int32 Index)
	{
		if (APlayerController* Player = PlayerAt(Index))
			Player->Possess(Pawn);
		else if (Index == 0)
			Waiting.Add(Pawn);
	}
	void HandOverWaitingActors(APlayerController* Player)
	{
		for (APawn* Pawn : TArray<APawn*>(MoveTemp(Waiting)))
			if (IsValid(Pawn)) Player->Possess(Pawn);
	}

	// The classes that a scenario's PC1, Pawn1 and PlayerState1 point to.
	UClass *ControllerClass, *PawnClass, *PlayerStateClass;
	int32 NumberLoggingIn;
	bool bIsHostLoggingIn;

	static void StartMachine(bool bHasLocalPlayer)
	{
		if (bHasLocalPlayer) Get().LocalPlayer = NewObject<ULocalPlayer>(GetWorld());
	}
	static void InitGame(AGameModeBase* Mode, UClass* Controller, UClass* Pawn, UClass* PlayerState)
	{
		__FGame& Game = Get();
		Game.Mode = Mode;
		Game.ControllerClass = Controller;
		Game.PawnClass = Pawn;
		Game.PlayerStateClass = PlayerState;
		FString Error;
		Mode->InitGame("Level", "", Error);
	}
	static void StartPlay()
	{
		Get().Mode->StartPlay();
		if (!__HasWorldBegun())
			__Unsupported(
				"a game mode that leaves out a Super call on the way from StartPlay, so that play does not begin");
	}
	// Player 0 is the host of a listen server. Returns null, and says why, if the game mode turns the player away.
	static APlayerController* Login(int32 Number, FString& Error)
	{
		__FGame& Game = Get();
		const FUniqueNetIdRepl Id;
		if (Number > 0) Game.Mode->PreLogin("", "client" + FString::FromInt(Number), Id, Error);
		if (!Error.IsEmpty()) return nullptr;
		Game.NumberLoggingIn = Number;
		Game.bIsHostLoggingIn = Number == 0;
		__NameNext(Game.ControllerClass, "PC" + FString::FromInt(Number));
		__NameNext(Game.PlayerStateClass, "PlayerState" + FString::FromInt(Number));
		Game.Arriving = Number == 0 ? Game.LocalPlayer : NewObject<UPlayer>(GetWorld());
		const ENetRole RemoteRole = Number == 0 ? ROLE_SimulatedProxy : ROLE_AutonomousProxy;
		APlayerController* Player = Game.Mode->Login(Game.Arriving, RemoteRole, "", "", Id, Error);
		__ForgetNames();
		Game.bIsHostLoggingIn = false;
		if (Player && Number > 0) Player->SetAutonomousProxy(true);
		return Player;
	}
	static void Welcome(APlayerController* Player)
	{
		Player->SetPlayer(Get().Arriving);
		Get().Mode->PostLogin(Player);
	}
	static void ReceiveController(APlayerController* Player) { Player->SetPlayer(Get().LocalPlayer); }
	static void Tick(float DeltaSeconds)
	{
		APlayerController* Player = Get().LocalPlayer ? Get().LocalPlayer->PlayerController.Get() : nullptr;
		if (IsValid(Player)) Player->__TickLocally(DeltaSeconds);
	}

private:
	AWorldSettings* WorldSettings;
	UPlayer* Arriving;
	TArray<APawn*> Waiting;
};

template<class T> struct __TControllerIterator
{
	TArray<T*> __Found = __FGame::Get().ControllersOf<T>();
	int32 __Index;
	mutable TWeakObjectPtr<T> __Current;
	explicit operator bool() const { return __Index < __Found.Num(); }
	void operator++() { ++__Index; }
	void operator++(int) { ++__Index; }
	int32 GetIndex() const { return __Index; }
	const TWeakObjectPtr<T>& operator*() const { return __Current = __Found[__Index]; }
	const TWeakObjectPtr<T>* operator->() const { return &**this; }
};
using FConstPlayerControllerIterator = __TControllerIterator<APlayerController>;
using FConstControllerIterator = __TControllerIterator<AController>;
