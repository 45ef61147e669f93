// The game mode.

UCLASS()
class AGameModeBase : public AInfo
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AGameModeBase) {}
	template<class T = AGameStateBase> T* GetGameState() const { return GetWorld()->GetGameState<T>(); }
	int32 GetNumPlayers() const
	{
		int32 Count = 0;
		for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
			++Count;
		return Count;
	}
	virtual void PostLogin(APlayerController* NewPlayer) {}
	virtual void Logout(AController* Exiting) {}
	virtual void StartPlay() {}
	void __Welcome(APlayerController* Player)
	{
		Player->PlayerState->PlayerId = 256 + __Welcomed++;
		PostLogin(Player);
	}
	int32 __Welcomed;
};

UCLASS()
class AGameMode : public AGameModeBase
{
	GENERATED_BODY()
public:
	__CONSTRUCTORS(AGameMode) {}
	__MATCH_STATE_MEMBERS
	bool bDelayedStart;
	FName MatchState = ::MatchState::EnteringMap;
	virtual void StartPlay() override
	{
		SetMatchState(::MatchState::WaitingToStart);
		if (!bDelayedStart) StartMatch();
	}
	virtual void StartMatch()
	{
		if (!HasMatchStarted()) SetMatchState(::MatchState::InProgress);
	}
	virtual void EndMatch()
	{
		if (IsMatchInProgress()) SetMatchState(::MatchState::WaitingPostMatch);
	}
	virtual void OnMatchStateSet() { __HandleMatchState(); }
	virtual void SetMatchState(FName NewState)
	{
		if (MatchState == NewState) return;
		MatchState = NewState;
		OnMatchStateSet();
		if (AGameState* State = GetGameState<AGameState>()) State->SetMatchState(NewState);
	}
};
