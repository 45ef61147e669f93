// One machine's game, and the steps by which the simulator drives it (see core/unreal/world/game.ts).

// The next actor of this class that is spawned without a name gets this one, unless a live actor has it.
void __NameNext(const UClass* Class, const FString& Name);
void __ForgetNames();
// Exchanges the names of two actors. Neither may have been sent to a client yet.
void __SwapNames(AActor* First, AActor* Second);
void __BeginWorld();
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

UCLASS()
class AWorldSettings : public AInfo
{
	GENERATED_BODY()
public:
	virtual void NotifyBeginPlay()
	{
		if (__FGame::Get().Mode) __FGame::Get().State->__bAwaitsPlay = false;
		__BeginWorld();
	}
	virtual float GetEffectiveTimeDilation() const { return 1; }
};

struct __FGame
{
	static __FGame& Get()
	{
		static __FGame Game;
		return Game;
	}
	AGameModeBase* Mode;
	AGameStateBase* State;
	UGameInstance* Instance;
	FSubsystemCollectionBase EngineSubsystems, WorldSubsystems;
	ULocalPlayer* LocalPlayer;
	APlayerController* LocalController() const
	{
		return LocalPlayer ? GetValid(LocalPlayer->PlayerController.Get()) : nullptr;
	}
	__FPlayerInput Input;
	UInputComponent* NewInputComponent(AActor* Owner, FName Name) const
	{
		UInputComponent* Component = NewObject<UInputComponent>(Owner, InputComponentClass, Name);
		Component->RegisterComponent();
		return Component;
	}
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

	// For AutoPossessPlayer and AutoReceiveInput. If that player is not there yet, only a local one takes the actor
	// later.
	void GiveToPlayer(AActor* Actor, int32 Index)
	{
		APlayerController* Player = PlayerAt(Index);
		if (!Player && Index == 0) Waiting.Add(Actor);
		if (!Player) return;
		if (APawn* Pawn = Cast<APawn>(Actor))
			Player->Possess(Pawn);
		else
			Actor->EnableInput(Player);
	}
	void HandOverWaitingActors()
	{
		for (AActor* Actor : TArray<AActor*>(MoveTemp(Waiting)))
			if (IsValid(Actor)) GiveToPlayer(Actor, 0);
	}

	// The classes that a scenario's PC1, Pawn1 and PlayerState1 point to.
	UClass *ControllerClass, *PawnClass, *PlayerStateClass;
	int32 NumberLoggingIn;
	bool bIsHostLoggingIn;

	static void StartMachine(bool bHasLocalPlayer, UClass* GameInstance, UClass* InputComponent)
	{
		__FGame& Game = Get();
		Game.InputComponentClass = InputComponent;
		Game.EngineSubsystems.__Start(GetWorld(), UEngineSubsystem::StaticClass());
		Game.Instance = NewObject<UGameInstance>(GetWorld(), GameInstance);
		Game.Instance->Init();
		if (bHasLocalPlayer)
		{
			Game.Instance->LocalPlayers.Add(Game.LocalPlayer = NewObject<ULocalPlayer>(Game.Instance));
			Game.LocalPlayer->__Subsystems.__Start(Game.LocalPlayer, ULocalPlayerSubsystem::StaticClass());
		}
		Game.WorldSubsystems.__Start(GetWorld(), UWorldSubsystem::StaticClass());
		for (UWorldSubsystem* Subsystem : Game.WorldSubsystems.__AllOf<UWorldSubsystem>())
			Subsystem->PostInitialize();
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
	// Runs once the level is loaded. A client's actors begin play later, when the game state arrives.
	static void StartPlay()
	{
		__FGame& Game = Get();
		for (UWorldSubsystem* Subsystem : Game.WorldSubsystems.__AllOf<UWorldSubsystem>())
			Subsystem->OnWorldBeginPlay(*GetWorld());
		if (Game.Mode) Game.Mode->StartPlay();
		if (Game.State) Game.State->__bAwaitsPlay = !GetWorld()->HasBegunPlay();
		Game.Instance->OnStart();
	}
	// Player 0 is the host of a listen server. Returns null, and says why, if the game mode turns the player away.
	static APlayerController* Login(int32 Number, FString& Error)
	{
		__FGame& Game = Get();
		const FUniqueNetIdRepl Id;
		if (Number > 0) Game.Mode->PreLogin("", "client" + FString::FromInt(Number), Id, Error);
		if (!Error.IsEmpty())
		{
			UE_LOG(LogNet, Log, "PreLogin failure: %s", *Error);
			return nullptr;
		}
		Game.NumberLoggingIn = Number;
		Game.bIsHostLoggingIn = Number == 0;
		__NameNext(Game.ControllerClass, "PC" + FString::FromInt(Number));
		__NameNext(Game.PlayerStateClass, "PlayerState" + FString::FromInt(Number));
		Game.Arriving = Number == 0 ? Game.LocalPlayer : NewObject<UPlayer>(GetWorld());
		const ENetRole RemoteRole = Number == 0 ? ROLE_SimulatedProxy : ROLE_AutonomousProxy;
		APlayerController* Player = Game.Mode->Login(Game.Arriving, RemoteRole, "", "", Id, Error);
		__ForgetNames();
		Game.bIsHostLoggingIn = false;
		if (!Player) UE_LOG(LogSpawn, Warning, "Login failed: %s", *Error);
		if (Player && Number > 0) Player->SetAutonomousProxy(true);
		return Player;
	}
	static void Welcome(APlayerController* Player)
	{
		Player->SetPlayer(Get().Arriving);
		Get().Mode->PostLogin(Player);
	}
	static void ReceiveController(APlayerController* Player) { Player->SetPlayer(Get().LocalPlayer); }
	static void UpdatePing(APlayerController* Player, float Seconds) { Player->UpdatePing(Seconds); }
	static void Tick(float DeltaSeconds)
	{
		if (APlayerController* Player = Get().LocalController()) Player->__TickLocally(DeltaSeconds);
	}
	static void TickSubsystems(float DeltaSeconds)
	{
		if (Get().WorldSubsystems.__All.IsEmpty()) return;
		for (UTickableWorldSubsystem* Subsystem : Get().WorldSubsystems.__AllOf<UTickableWorldSubsystem>())
			if (Subsystem->IsInitialized() && Subsystem->IsTickable()) Subsystem->Tick(DeltaSeconds);
	}
	// What this machine's player can press. Disabled input is listed too.
	static TArray<FName> ListInputs()
	{
		TArray<FName> Names;
		if (APlayerController* Player = Get().LocalController())
			for (UInputComponent* Component : Player->__InputStack(true))
				Component->__ListInputs(Names);
		for (FName Key : Get().Input.Polled)
			Names.AddUnique(Key);
		return Names;
	}
	static TArray<FName> ListAxes()
	{
		TArray<FName> Names;
		if (APlayerController* Player = Get().LocalController())
			for (UInputComponent* Component : Player->__InputStack(true))
				for (const FInputAxisBinding& Binding : Component->AxisBindings)
					Names.AddUnique(Binding.AxisName);
		return Names;
	}
	static APawn* LocalPawn()
	{
		APlayerController* Player = Get().LocalController();
		return Player && IsValid(Player->GetPawn()) ? Player->GetPawn() : nullptr;
	}
	static void QueueInput(const FString& Name, int32 Axes, double X, double Y, double Z)
	{
		const FVector Value(X, Y, Z);
		Get().Input.Queued.Add({FName(Name), Value, Axes, !Value.IsZero()});
	}

private:
	AWorldSettings* WorldSettings;
	UClass* InputComponentClass;
	UPlayer* Arriving;
	TArray<AActor*> Waiting;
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
