// AGameMode: a game mode with a match, in which players get their pawns only once it has started.

UCLASS()
class AGameMode : public AGameModeBase
{
	GENERATED_BODY()
public:
	AGameMode()
	{
		PrimaryActorTick.bCanEverTick = true;
		GameStateClass = AGameState::StaticClass();
	}
	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage) override
	{
		Super::InitGame(MapName, Options, ErrorMessage);
		if (GameStateClass && !GameStateClass->IsChildOf<AGameState>())
			UE_LOG(LogGameMode, Error,
				"Mixing AGameStateBase with AGameMode is not compatible. Change AGameStateBase subclass (%s) to derive "
				"from AGameState, or make both derive from Base",
				*GameStateClass->GetName());
	}
	virtual void StartPlay() override
	{
		if (MatchState == ::MatchState::EnteringMap) SetMatchState(::MatchState::WaitingToStart);
		__StartIfReady();
	}
	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		__StartIfReady();
		if (MatchState == ::MatchState::InProgress && ReadyToEndMatch()) EndMatch();
	}

	int32 NumPlayers, NumSpectators, NumBots, NumTravellingPlayers;
	virtual int32 GetNumPlayers() override { return NumPlayers + NumTravellingPlayers; }
	virtual int32 GetNumSpectators() override { return NumSpectators; }
	virtual void PostLogin(APlayerController* NewPlayer) override
	{
		++(MustSpectate(NewPlayer) ? NumSpectators : NumPlayers);
		FindInactivePlayer(NewPlayer);
		Super::PostLogin(NewPlayer);
	}
	virtual void Logout(AController* Exiting) override
	{
		if (APlayerController* Player = Cast<APlayerController>(Exiting))
		{
			--(MustSpectate(Player) ? NumSpectators : NumPlayers);
			AddInactivePlayer(Player->PlayerState, Player);
		}
		Super::Logout(Exiting);
	}

	// When a player leaves, a copy of their player state is kept for a while. They get it back if they return.
	TArray<TObjectPtr<APlayerState>> InactivePlayerArray;
	float InactivePlayerStateLifeSpan = 300;
	virtual void AddInactivePlayer(APlayerState* PlayerState, APlayerController* PC)
	{
		APlayerState* Kept = MustSpectate(PC) ? nullptr : PlayerState->Duplicate();
		if (!Kept) return;
		GameState->RemovePlayerState(Kept);
		Kept->SetReplicates(false);
		Kept->SetLifeSpan(InactivePlayerStateLifeSpan);
		Kept->__Number = PC->__Number;
		InactivePlayerArray.Add(Kept);
	}
	virtual bool FindInactivePlayer(APlayerController* PC)
	{
		InactivePlayerArray.RemoveAll([](APlayerState* State) { return !IsValid(State); });
		const int32 Index = InactivePlayerArray.IndexOfByPredicate(
			[PC](APlayerState* State) { return State->__Number == PC->__Number; });
		if (Index == INDEX_NONE || MustSpectate(PC)) return false;
		APlayerState *Fresh = PC->PlayerState, *Kept = InactivePlayerArray[Index];
		InactivePlayerArray.RemoveAt(Index);
		__SwapNames(Fresh, Kept);
		PC->PlayerState = Kept;
		Kept->SetOwner(PC);
		Kept->SetReplicates(true);
		Kept->SetLifeSpan(0);
		OverridePlayerState(PC, Fresh);
		GameState->AddPlayerState(Kept);
		Fresh->Destroy();
		Kept->OnReactivated();
		return true;
	}
	virtual void OverridePlayerState(APlayerController* PC, APlayerState* OldPlayerState)
	{
		PC->PlayerState->DispatchOverrideWith(OldPlayerState);
	}

	virtual void HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer) override
	{
		if (bStartPlayersAsSpectators || MustSpectate(NewPlayer)) return;
		if (IsMatchInProgress() && PlayerCanRestart(NewPlayer))
			RestartPlayer(NewPlayer);
		else
			__StartIfReady();
	}
	virtual bool PlayerCanRestart_Implementation(APlayerController* Player) override
	{
		return IsMatchInProgress() && Super::PlayerCanRestart_Implementation(Player);
	}

	bool bDelayedStart;
	FName MatchState = ::MatchState::EnteringMap;
	__MATCH_STATE_QUERIES
	UFUNCTION(BlueprintNativeEvent)
	bool ReadyToStartMatch();
	virtual bool ReadyToStartMatch_Implementation()
	{
		return !bDelayedStart && MatchState == ::MatchState::WaitingToStart && NumPlayers + NumBots > 0;
	}
	UFUNCTION(BlueprintNativeEvent)
	bool ReadyToEndMatch();
	virtual bool ReadyToEndMatch_Implementation() { return false; }
	virtual void StartMatch()
	{
		if (!HasMatchStarted()) SetMatchState(::MatchState::InProgress);
	}
	virtual void EndMatch()
	{
		if (IsMatchInProgress()) SetMatchState(::MatchState::WaitingPostMatch);
	}
	virtual void StartToLeaveMap() { SetMatchState(::MatchState::LeavingMap); }
	virtual void AbortMatch() { SetMatchState(::MatchState::Aborted); }
	virtual void SetMatchState(FName NewState)
	{
		if (MatchState == NewState) return;
		MatchState = NewState;
		OnMatchStateSet();
		if (AGameState* State = GetGameState<AGameState>()) State->SetMatchState(NewState);
	}
	virtual void OnMatchStateSet()
	{
		const FName State = MatchState;
		if (State == ::MatchState::WaitingToStart) HandleMatchIsWaitingToStart();
		if (State == ::MatchState::InProgress) HandleMatchHasStarted();
		if (State == ::MatchState::WaitingPostMatch) HandleMatchHasEnded();
		if (State == ::MatchState::LeavingMap) HandleLeavingMap();
		if (State == ::MatchState::Aborted) HandleMatchAborted();
	}
	// If the match is about to start, play begins only after the waiting players have their pawns.
	virtual void HandleMatchIsWaitingToStart()
	{
		if (!ReadyToStartMatch()) GetWorldSettings()->NotifyBeginPlay();
	}
	virtual void HandleMatchHasStarted()
	{
		for (APlayerController* Player : __FGame::Get().ControllersOf<APlayerController>())
			if (!Player->GetPawn() && PlayerCanRestart(Player)) RestartPlayer(Player);
		GetWorldSettings()->NotifyBeginPlay();
	}
	virtual void HandleMatchHasEnded() {}
	virtual void HandleLeavingMap() {}
	virtual void HandleMatchAborted() {}

private:
	void __StartIfReady()
	{
		if (MatchState == ::MatchState::WaitingToStart && ReadyToStartMatch()) StartMatch();
	}
};
