// AGameModeBase: logging players in, and giving them pawns.

UCLASS()
class APlayerStart : public AActor
{
	GENERATED_BODY()
public:
	FName PlayerStartTag;
};

UCLASS()
class AGameModeBase : public AInfo
{
	GENERATED_BODY()
public:
	TSubclassOf<APawn> DefaultPawnClass = APawn::StaticClass();
	TSubclassOf<APlayerController> PlayerControllerClass = APlayerController::StaticClass();
	TSubclassOf<APlayerState> PlayerStateClass = APlayerState::StaticClass();
	TSubclassOf<AGameStateBase> GameStateClass = AGameStateBase::StaticClass();
	// No HUD and no spectator pawn is spawned, and nothing travels.
	TSubclassOf<AHUD> HUDClass = AHUD::StaticClass();
	TSubclassOf<ASpectatorPawn> SpectatorClass = ASpectatorPawn::StaticClass();
	bool bUseSeamlessTravel;

	FString OptionsString;
	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage)
	{
		OptionsString = Options;
	}
	virtual void PreInitializeComponents() override
	{
		Super::PreInitializeComponents();
		if (!GameStateClass) GameStateClass = AGameStateBase::StaticClass();
		__NameNext(GameStateClass, "GameState");
		GameState = GetWorld()->SpawnActor<AGameStateBase>(GameStateClass);
		GameState->AuthorityGameMode = this;
		InitGameState();
	}
	TObjectPtr<AGameStateBase> GameState;
	template<class T = AGameStateBase> T* GetGameState() const { return Cast<T>(GameState); }
	virtual void InitGameState()
	{
		GameState->GameModeClass = GetClass();
		GameState->ReceivedGameModeClass();
	}
	virtual void StartPlay() { GameState->HandleBeginPlay(); }
	virtual bool HasMatchStarted() const { return GameState && GameState->HasMatchStarted(); }
	virtual bool HasMatchEnded() const { return GameState && GameState->HasMatchEnded(); }

	virtual int32 GetNumPlayers() { return __CountPlayers(false); }
	virtual int32 GetNumSpectators() { return __CountPlayers(true); }

	// An error message from PreLogin or Login turns the player away.
	virtual void PreLogin(
		const FString& Options, const FString& Address, const FUniqueNetIdRepl& UniqueId, FString& ErrorMessage)
	{
	}
	virtual APlayerController* Login(UPlayer* NewPlayer, ENetRole InRemoteRole, const FString& Portal,
		const FString& Options, const FUniqueNetIdRepl& UniqueId, FString& ErrorMessage)
	{
		APlayerController* Player = SpawnPlayerController(InRemoteRole, Options);
		ErrorMessage =
			Player ? InitNewPlayer(Player, UniqueId, Options, Portal) : FString("Failed to spawn player controller");
		if (ErrorMessage.IsEmpty()) return Player;
		if (Player) Player->Destroy();
		return nullptr;
	}
	virtual APlayerController* SpawnPlayerController(ENetRole InRemoteRole, const FString& Options)
	{
		return SpawnPlayerControllerCommon(
			InRemoteRole, FVector::ZeroVector, FRotator::ZeroRotator, PlayerControllerClass);
	}
	virtual APlayerController* SpawnPlayerControllerCommon(ENetRole InRemoteRole, const FVector& SpawnLocation,
		const FRotator& SpawnRotation, TSubclassOf<APlayerController> InPlayerControllerClass)
	{
		return GetWorld()->SpawnActor<APlayerController>(InPlayerControllerClass, SpawnLocation, SpawnRotation);
	}
	virtual FString InitNewPlayer(APlayerController* NewPlayerController, const FUniqueNetIdRepl& UniqueId,
		const FString& Options, const FString& Portal = "")
	{
		if (!NewPlayerController->PlayerState) return "PlayerState is null";
		NewPlayerController->PlayerState->SetPlayerId(__NextPlayerId++);
		if (AActor* Start = FindPlayerStart(NewPlayerController, Portal))
		{
			NewPlayerController->StartSpot = Start;
			NewPlayerController->SetActorLocation(Start->GetActorLocation());
		}
		return "";
	}
	virtual void PostLogin(APlayerController* NewPlayer)
	{
		GenericPlayerInitialization(NewPlayer);
		if (MustSpectate(NewPlayer)) NewPlayer->ClientGotoState(NAME_Spectating);
		OnPostLogin(NewPlayer);
		FGameModeEvents::OnGameModePostLoginEvent().Broadcast(this, NewPlayer);
		HandleStartingNewPlayer(NewPlayer);
	}
	virtual void GenericPlayerInitialization(AController* C) {}
	virtual void OnPostLogin(AController* NewPlayer) {}
	virtual void Logout(AController* Exiting)
	{
		if (Exiting->IsPlayerController()) FGameModeEvents::OnGameModeLogoutEvent().Broadcast(this, Exiting);
	}
	virtual void ChangeName(AController* Controller, const FString& NewName, bool bNameChange)
	{
		if (Controller && !NewName.IsEmpty()) Controller->PlayerState->SetPlayerName(NewName);
	}

	bool bStartPlayersAsSpectators;
	UFUNCTION(BlueprintNativeEvent)
	void HandleStartingNewPlayer(APlayerController* NewPlayer);
	virtual void HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer)
	{
		if (!bStartPlayersAsSpectators && !MustSpectate(NewPlayer) && PlayerCanRestart(NewPlayer))
			RestartPlayer(NewPlayer);
	}
	UFUNCTION(BlueprintNativeEvent)
	bool MustSpectate(APlayerController* Player) const;
	virtual bool MustSpectate_Implementation(APlayerController* Player) const
	{
		return Player && Player->PlayerState && Player->PlayerState->IsOnlyASpectator();
	}
	UFUNCTION(BlueprintNativeEvent)
	bool PlayerCanRestart(APlayerController* Player);
	virtual bool PlayerCanRestart_Implementation(APlayerController* Player)
	{
		return IsValid(Player) && Player->CanRestartPlayer();
	}

	// In a level with no player start, players start at the world's settings, which stand at the origin.
	UFUNCTION(BlueprintNativeEvent)
	AActor* FindPlayerStart(AController* Player, const FString& IncomingName = "");
	virtual AActor* FindPlayerStart_Implementation(AController* Player, const FString& IncomingName = "")
	{
		if (!IncomingName.IsEmpty())
			for (APlayerStart* Start : TActorRange<APlayerStart>(GetWorld()))
				if (Start->PlayerStartTag == FName(IncomingName)) return Start;
		if (ShouldSpawnAtStartSpot(Player) && Player->StartSpot.IsValid()) return Player->StartSpot.Get();
		AActor* Chosen = ChoosePlayerStart(Player);
		return Chosen ? Chosen : GetWorld()->GetWorldSettings();
	}
	virtual bool ShouldSpawnAtStartSpot(AController* Player) { return Player && Player->StartSpot.IsValid(); }
	UFUNCTION(BlueprintNativeEvent)
	AActor* ChoosePlayerStart(AController* Player);
	virtual AActor* ChoosePlayerStart_Implementation(AController* Player)
	{
		TArray<APlayerStart*> Free, Taken;
		for (APlayerStart* Start : TActorRange<APlayerStart>(GetWorld()))
			(__IsOccupied(Start) ? Taken : Free).Add(Start);
		const TArray<APlayerStart*>& Choices = Free.Num() > 0 ? Free : Taken;
		return Choices.Num() > 0 ? Choices[FMath::RandRange(0, Choices.Num() - 1)] : nullptr;
	}

	virtual void RestartPlayer(AController* NewPlayer)
	{
		if (!IsValid(NewPlayer)) return;
		AActor* Start = FindPlayerStart(NewPlayer);
		RestartPlayerAtPlayerStart(NewPlayer, Start ? Start : NewPlayer->StartSpot.Get());
	}
	virtual void RestartPlayerAtPlayerStart(AController* NewPlayer, AActor* StartSpot)
	{
		if (!IsValid(NewPlayer) || MustSpectate(Cast<APlayerController>(NewPlayer))) return;
		if (!StartSpot)
		{
			UE_LOG(LogGameMode, Warning, "RestartPlayerAtPlayerStart: Player start not found");
			return;
		}
		const FRotator Rotation =
			NewPlayer->GetPawn() ? NewPlayer->GetPawn()->GetActorRotation() : StartSpot->GetActorRotation();
		if (!__ProvidePawn(NewPlayer, [&] { return SpawnDefaultPawnFor(NewPlayer, StartSpot); })) return;
		InitStartSpot(StartSpot, NewPlayer);
		FinishRestartPlayer(NewPlayer, Rotation);
	}
	virtual void RestartPlayerAtTransform(AController* NewPlayer, const FTransform& SpawnTransform)
	{
		if (!IsValid(NewPlayer) || MustSpectate(Cast<APlayerController>(NewPlayer))) return;
		const FRotator Rotation =
			NewPlayer->GetPawn() ? NewPlayer->GetPawn()->GetActorRotation() : SpawnTransform.Rotator();
		if (__ProvidePawn(NewPlayer, [&] { return SpawnDefaultPawnAtTransform(NewPlayer, SpawnTransform); }))
			FinishRestartPlayer(NewPlayer, Rotation);
	}
	UFUNCTION(BlueprintNativeEvent)
	UClass* GetDefaultPawnClassForController(AController* InController);
	virtual UClass* GetDefaultPawnClassForController_Implementation(AController* InController)
	{
		return DefaultPawnClass;
	}
	UFUNCTION(BlueprintNativeEvent)
	APawn* SpawnDefaultPawnFor(AController* NewPlayer, AActor* StartSpot);
	virtual APawn* SpawnDefaultPawnFor_Implementation(AController* NewPlayer, AActor* StartSpot)
	{
		const FRotator Upright(0, StartSpot->GetActorRotation().Yaw, 0);
		return SpawnDefaultPawnAtTransform(NewPlayer, FTransform(Upright, StartSpot->GetActorLocation()));
	}
	UFUNCTION(BlueprintNativeEvent)
	APawn* SpawnDefaultPawnAtTransform(AController* NewPlayer, const FTransform& SpawnTransform);
	virtual APawn* SpawnDefaultPawnAtTransform_Implementation(AController* NewPlayer, const FTransform& SpawnTransform)
	{
		return GetWorld()->SpawnActor<APawn>(GetDefaultPawnClassForController(NewPlayer), SpawnTransform);
	}
	UFUNCTION(BlueprintNativeEvent)
	void InitStartSpot(AActor* StartSpot, AController* NewPlayer);
	virtual void InitStartSpot_Implementation(AActor* StartSpot, AController* NewPlayer) {}
	virtual void FinishRestartPlayer(AController* NewPlayer, const FRotator& StartRotation)
	{
		NewPlayer->Possess(NewPlayer->GetPawn());
		if (!IsValid(NewPlayer->GetPawn())) return FailedToRestartPlayer(NewPlayer);
		NewPlayer->ClientSetRotation(NewPlayer->GetPawn()->GetActorRotation(), true);
		NewPlayer->SetControlRotation(FRotator(StartRotation.Pitch, StartRotation.Yaw, 0));
		SetPlayerDefaults(NewPlayer->GetPawn());
	}
	virtual void FailedToRestartPlayer(AController* NewPlayer) { NewPlayer->FailedToSpawnPawn(); }
	virtual void SetPlayerDefaults(APawn* PlayerPawn) { PlayerPawn->SetPlayerDefaults(); }

private:
	// A controller that has a pawn keeps it.
	template<class F> bool __ProvidePawn(AController* Controller, F Spawn)
	{
		if (!Controller->GetPawn() && GetDefaultPawnClassForController(Controller))
		{
			if (APlayerController* Player = Cast<APlayerController>(Controller))
				__NameNext(__FGame::Get().PawnClass, "Pawn" + FString::FromInt(Player->__Number));
			APawn* Spawned = Spawn();
			__ForgetNames();
			if (IsValid(Spawned)) Controller->SetPawn(Spawned);
		}
		if (IsValid(Controller->GetPawn())) return true;
		FailedToRestartPlayer(Controller);
		return false;
	}
	// Whether a pawn stands at Start. Both are taken as capsules of a character's default width.
	bool __IsOccupied(const AActor* Start) const
	{
		for (APawn* Pawn : TActorRange<APawn>(GetWorld()))
			if (Pawn->GetDistanceTo(Start) < 68) return true;
		return false;
	}
	int32 __CountPlayers(bool bSpectators)
	{
		int32 Count = 0;
		for (APlayerController* Player : __FGame::Get().ControllersOf<APlayerController>())
			Count += Player->PlayerState && MustSpectate(Player) == bSpectators;
		return Count;
	}
	int32 __NextPlayerId = 256;
};

struct FGameModeEvents
{
	static TMulticastDelegate<void(AGameModeBase*, APlayerController*)>& OnGameModePostLoginEvent()
	{
		return GameModePostLoginEvent;
	}
	static TMulticastDelegate<void(AGameModeBase*, AController*)>& OnGameModeLogoutEvent()
	{
		return GameModeLogoutEvent;
	}
	static inline TMulticastDelegate<void(AGameModeBase*, APlayerController*)> GameModePostLoginEvent;
	static inline TMulticastDelegate<void(AGameModeBase*, AController*)> GameModeLogoutEvent;
};
